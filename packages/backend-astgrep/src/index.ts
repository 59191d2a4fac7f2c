export { type AstGrepOptions, astGrepBackend } from './backend.js';
export { type CacheReport, clearFactCache, factCacheReport } from './facts/cache-admin.js';
export { type InstalledGrammar, installGrammar } from './grammars/install-command.js';
export { LANGUAGES, type Language } from './public-languages.js';
