// HTML: its files and its grammar.
import { defineLanguage } from '../../rules/language.js';

export const html = defineLanguage({
  name: 'html',
  files: ['.html', '.htm', '.xhtml'],
  holds: ['javascript', 'typescript', 'tsx'],
  grammar: 'napi',
  sigil: 'z',
  ignoresCase: true,
  parsesAnything: true,
  loadParts: () => import('./parts.js'),
  loadRules: () => import('./symbols.js'),
});
