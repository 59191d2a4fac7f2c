// C: its files, its grammar and how its patterns are read.
import { BODY, FIELD, FUNCTION_HEADS, IN_FUNCTION } from '../../rules/fragment-rules.js';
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
    contexts: [...IN_FUNCTION, '%\n', '%;', 'struct W { % };', BODY, ...FUNCTION_HEADS],
    misread: ['macro_type_specifier', 'declaration', 'type_identifier'],
    lookalikes: [[FIELD[0], 'struct W { % };']],
  },
  loadRules: () => import('./symbols.js'),
});
