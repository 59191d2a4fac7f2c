// C: its files, its grammar and how its patterns are read.
import { BODY, IN_FUNCTION } from '../../rules/fragment-rules.js';
import { defineLanguage } from '../../rules/language.js';

export const c = defineLanguage({
  name: 'c',
  files: ['.c', '.h'],
  grammar: 'bundled',
  bodies: {
    opener: /\)\n\{\n|^\w.*\) \{\n/gm,
    keep: /\b(?:struct|union|enum) [\w ]*\{/,
    hasPreprocessor: true,
    neverInCalls: true,
  },
  fragments: {
    contexts: [...IN_FUNCTION.slice(0, 1), BODY, '%\n', ...IN_FUNCTION.slice(1)],
    misread: ['macro_type_specifier', 'declaration', 'type_identifier'],
    functions: ['function_definition'],
  },
  loadRules: () => import('./symbols.js'),
});
