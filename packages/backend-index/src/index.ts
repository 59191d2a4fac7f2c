// The package's public names.
export { type IndexOptions, indexBackend } from './backend.js';
