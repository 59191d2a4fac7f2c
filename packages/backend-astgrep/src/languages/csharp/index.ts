// C#: its files, its grammar and how its patterns are read.
import { FIELD, IN_CLASS_OR_METHOD, inClass } from '../../rules/fragment-rules.js';
import { defineLanguage } from '../../rules/language.js';

export const csharp = defineLanguage({
  name: 'csharp',
  aliases: ['cs', 'c#'],
  files: ['.cs'],
  grammar: 'download',
  pin: {
    version: '0.0.6',
    integrity: 'sha512-9Aq0WvJ5wRdJ+iply7H2Aq89o2BOdxFXh3H9tLvf8DryyHgWAQA/CRKUw1HjV8Q4ABUZFl1vLq9Uv3t0gQtZdQ==',
  },
  grammarName: 'c_sharp',
  fragments: {
    contexts: [...IN_CLASS_OR_METHOD, ...inClass(['W w { % }', 'W w = w switch { % };'])],
    lookalikes: [
      FIELD,
      [/^\[/, '%\nclass W {}'],
      [/^using\s*\(|^[\w$]+\s*\(.*\)\s*\{/s, 'class W { void w() { % } }'],
      [/\}$/, 'class W {\n%\n}'],
    ],
    misread: ['local_function_statement'],
  },
  loadRules: () => import('./symbols.js'),
});
