// C#: its files, its grammar and how its patterns are read.
import { FIELD, IN_CLASS_OR_METHOD } from '../../rules/fragment-rules.js';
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
    contexts: [...IN_CLASS_OR_METHOD, '%;'],
    lookalikes: [FIELD],
    misread: ['local_function_statement'],
    optional: [{ kinds: ['invocation_expression'], after: 'function', unless: 'type_arguments', texts: ['<$$$>'] }],
    functions: ['method_declaration', 'constructor_declaration', 'local_function_statement'],
  },
  loadRules: () => import('./symbols.js'),
});
