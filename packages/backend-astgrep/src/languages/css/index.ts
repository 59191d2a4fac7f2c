// CSS: its files, its grammar and how its patterns are read.
import { BODY } from '../../rules/fragment-rules.js';
import { defineLanguage } from '../../rules/language.js';

export const css = defineLanguage({
  name: 'css',
  files: ['.css'],
  grammar: 'napi',
  sigil: '_',
  ignoresCase: true,
  parsesAnything: true,
  fragments: { contexts: ['w { % }', 'w { %; }', BODY] },
  loadRules: () => import('./symbols.js'),
});
