// Go: its files, its grammar and how its patterns are read.
import { BODY } from '../../rules/fragment-rules.js';
import { defineLanguage } from '../../rules/language.js';

export const go = defineLanguage({
  name: 'go',
  aliases: ['golang'],
  files: ['.go'],
  grammar: 'bundled',
  bodies: { opener: /^func .*\{\n/gm, neverInCalls: true },
  fragments: {
    contexts: ['func w() { %\n}', '%\n', `func w() { ${BODY} }`, 'var w = W{ % }\n', 'func w() { switch { %\n} }'],
    misread: ['type_conversion_expression', 'labeled_statement'],
    optional: [
      {
        kinds: ['function_declaration', 'method_declaration', 'func_literal'],
        after: 'parameters',
        unless: 'result',
        texts: [' $_'],
      },
      {
        kinds: ['function_declaration'],
        after: 'name',
        unless: 'type_parameters',
        texts: ['[$_ $_]', '[$_ $_, $_ $_]', '[$_, $_ $_]'],
      },
      { kinds: ['call_expression'], after: 'function', unless: 'type_arguments', texts: ['[$_]', '[$_, $_]'] },
    ],
  },
  loadRules: () => import('./symbols.js'),
});
