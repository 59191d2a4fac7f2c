// Java: its files, its grammar and how its patterns are read.
import { FIELD, IN_CLASS_OR_METHOD } from '../../rules/fragment-rules.js';
import { defineLanguage } from '../../rules/language.js';

export const java = defineLanguage({
  name: 'java',
  files: ['.java'],
  grammar: 'bundled',
  sigil: '$',
  fragments: {
    contexts: [...IN_CLASS_OR_METHOD, '%;', '% class W {}'],
    lookalikes: [FIELD],
    optional: [
      { kinds: ['object_creation_expression'], after: 'type', unless: 'type_arguments', texts: ['<$$$>'] },
      { kinds: ['method_invocation'], after: '.', unless: 'type_arguments', texts: ['<$$$>'] },
    ],
    functions: ['method_declaration', 'constructor_declaration'],
  },
  loadRules: () => import('./symbols.js'),
});
