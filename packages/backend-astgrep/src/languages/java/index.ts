// Java: its files, its grammar and how its patterns are read.
import { ANNOTATION, BODY, FIELD, IN_CLASS_OR_METHOD } from '../../rules/fragment-rules.js';
import { defineLanguage } from '../../rules/language.js';

export const java = defineLanguage({
  name: 'java',
  files: ['.java'],
  grammar: 'bundled',
  sigil: '$',
  fragments: {
    contexts: [...IN_CLASS_OR_METHOD, BODY],
    lookalikes: [FIELD, ANNOTATION],
  },
  loadRules: () => import('./symbols.js'),
  loadBindings: () => import('./bindings.js'),
});
