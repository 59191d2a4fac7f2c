// Kotlin: its files, its grammar and how its patterns are read.
import { ANNOTATION, BODY, inClass, within } from '../../rules/fragment-rules.js';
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
    contexts: ['%\n', ...inClass(['%']), ...within('fun w() {\n%\n}', ['%', 'try {} %', 'when (w) { %\n}']), BODY],
    lookalikes: [ANNOTATION, [/^(?:fun|class|object|interface)\b[^{=]*$/, BODY]],
  },
  loadRules: () => import('./symbols.js'),
});
