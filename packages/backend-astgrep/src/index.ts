export { astGrepBackend } from './backend.js';
export { type InstalledGrammar, installGrammar } from './grammars/install.js';
export { LANGUAGES, type Language } from './languages.js';
