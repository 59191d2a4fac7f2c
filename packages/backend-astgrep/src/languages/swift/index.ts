// Swift: its files, its grammar and how its patterns are read.
import { ANNOTATION, BODY, inClass } from '../../rules/fragment-rules.js';
import { defineLanguage } from '../../rules/language.js';

export const swift = defineLanguage({
  name: 'swift',
  files: ['.swift'],
  grammar: 'download',
  pin: {
    version: '0.0.8',
    integrity: 'sha512-v+pLafFzXQJ/yTgmOclSzBDX+actORUqrAL0+fJkHlvnbYARxXXKoo4bonuWlzLjp+gOLP/Liuvhb4FlWgPFXA==',
  },
  fragments: {
    contexts: [
      '%\n',
      ...inClass(['%']),
      'protocol W {\n%\n}',
      'enum W {\n%\n}',
      'do {} %',
      'switch w {\n%\n}',
      BODY,
      ...inClass([BODY]),
    ],
    lookalikes: [ANNOTATION, [/^(?:\w+ )*(?:init|deinit|subscript)\b/, 'class W {\n%\n}']],
  },
  loadRules: () => import('./symbols.js'),
});
