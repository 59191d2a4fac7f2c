// The package's public names.
export { jsBackend } from './backend.js';
