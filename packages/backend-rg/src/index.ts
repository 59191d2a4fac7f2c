export { type RgOptions, rgBackend } from './backend.js';
