// Swift: its files, its grammar and how its patterns are read.
import { BODY, IN_CLASS } from '../../rules/fragment-rules.js';
import { defineLanguage } from '../../rules/language.js';

export const swift = defineLanguage({
  name: 'swift',
  files: ['.swift'],
  grammar: 'download',
  pin: {
    version: '0.0.8',
    integrity: 'sha512-v+pLafFzXQJ/yTgmOclSzBDX+actORUqrAL0+fJkHlvnbYARxXXKoo4bonuWlzLjp+gOLP/Liuvhb4FlWgPFXA==',
  },
  fragments: { contexts: [BODY, ...IN_CLASS], functions: ['function_declaration', 'init_declaration'] },
  loadRules: () => import('./symbols.js'),
});
