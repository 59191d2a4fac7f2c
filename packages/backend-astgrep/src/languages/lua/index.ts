// Lua: its files and its grammar.
import { defineLanguage } from '../../rules/language.js';

export const lua = defineLanguage({
  name: 'lua',
  files: ['.lua'],
  grammar: 'download',
  pin: {
    version: '0.0.7',
    integrity: 'sha512-xGJpC06HTGSb2KPD5YEuzdj7wo4ZRCkMPWWUCzXUqP8stkoJYp2SW6VExeInSIMLnGyEMQAGdjCWttgyRzTGOQ==',
  },
  fragments: {
    contexts: ['w = %', 'w = { % }', 'if w then\n%\nend', '%\n$$$\nend|', '% then $$$ end|', '% do $$$ end|'],
  },
  loadRules: () => import('./symbols.js'),
});
