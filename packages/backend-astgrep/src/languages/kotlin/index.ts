// Kotlin: its files, its grammar and how its patterns are read.
import { IN_CLASS } from '../../rules/fragment-rules.js';
import { defineLanguage } from '../../rules/language.js';

export const kotlin = defineLanguage({
  name: 'kotlin',
  aliases: ['kt'],
  files: ['.kt', '.kts'],
  grammar: 'download',
  pin: {
    version: '0.0.7',
    integrity: 'sha512-+rXVbmESlE5c3QQGl/si0BRj/aC/v6P8Tw//8UxojoqlfZDISG95bHeVRZxb4NuEkt0kFFRn7Lbi9DsHXn8MbA==',
  },
  fragments: {
    contexts: IN_CLASS,
    optional: [{ kinds: ['call_expression'], unless: 'type_arguments', texts: ['<$_>', '<$_, $_>'] }],
    functions: ['function_declaration'],
  },
  loadRules: () => import('./symbols.js'),
});
