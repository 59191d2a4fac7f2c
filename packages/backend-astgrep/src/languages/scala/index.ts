// Scala: its files and its grammar.
import { ANNOTATION, BODY, inClass } from '../../rules/fragment-rules.js';
import { defineLanguage } from '../../rules/language.js';

export const scala = defineLanguage({
  name: 'scala',
  files: ['.scala', '.sc', '.sbt'],
  grammar: 'download',
  pin: {
    version: '0.0.7',
    integrity: 'sha512-ZORuIKsydtYB0oLaD73tjnZe7LECaam1JCqa4Mc/gzhhYA7AwCmqbPRj0S9PdSOP65orWDbwYu5wroBnGXxG1Q==',
  },
  fragments: {
    contexts: [...inClass(['%']), 'w match {\n%\n}', 'try {} %', BODY, '% = $_|'],
    lookalikes: [ANNOTATION],
  },
  loadRules: () => import('./symbols.js'),
});
