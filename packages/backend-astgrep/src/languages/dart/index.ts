// Dart: its files and its grammar.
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
});
