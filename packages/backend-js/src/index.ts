export { jsBackend } from './backend.js';
