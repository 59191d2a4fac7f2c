// JSON: its files, its grammar and how its patterns are read.
import { defineLanguage } from '../../rules/language.js';

export const json = defineLanguage({
  name: 'json',
  files: ['.json'],
  data: true,
  grammar: 'download',
  pin: {
    version: '0.0.6',
    integrity: 'sha512-xb4OXtyuyY9RqUs5Af4Jb5hAJcBD0hGD1rJSQm1chJqdWOjhM6G7V2vHLx6B8M9uXuTBnaNs4U4OccMp+e95JQ==',
  },
  sigil: '$',
  fragments: { contexts: ['{ % }'] },
  loadRules: () => import('./symbols.js'),
});
