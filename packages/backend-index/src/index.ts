export { type IndexOptions, indexBackend } from './backend.js';
