// The package's public names.
export { type RgOptions, rgBackend } from './backend.js';
