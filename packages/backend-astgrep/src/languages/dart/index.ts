// Dart: its files and its grammar.
import { ANNOTATION, BODY, IN_CLASS_OR_METHOD } from '../../rules/fragment-rules.js';
import { defineLanguage } from '../../rules/language.js';

export const dart = defineLanguage({
  name: 'dart',
  files: ['.dart'],
  grammar: 'download',
  // No release of this package has a node for a call, which is a name followed by selectors. This one has every platform.
  pin: {
    version: '0.0.7',
    integrity: 'sha512-9tTkOnw10g+/cgt8jw1XqZ0AKLDXoKYP1HoY3reZPQLhk4IWs8mNAu4Yd6E80CdQ2sJ10+L7wv1C16jTt4Yirw==',
  },
  sigil: '$',
  fragments: {
    contexts: [...IN_CLASS_OR_METHOD, '%;', 'void w() { try {} % {} }', BODY],
    lookalikes: [ANNOTATION, [/[;}]$/, 'void w() { %\n}'], [/[;}]$/, 'class W {\n%\n}']],
    suffixes: ['selector', 'function_body', 'block'],
  },
  loadRules: () => import('./symbols.js'),
});
