// HTML: its files and its grammar.
import { defineLanguage } from '../../rules/language.js';

export const html = defineLanguage({
  name: 'html',
  files: ['.html', '.htm', '.xhtml'],
  grammar: 'napi',
  sigil: 'z',
  ignoresCase: true,
  parsesAnything: true,
  loadRules: () => import('./symbols.js'),
});
