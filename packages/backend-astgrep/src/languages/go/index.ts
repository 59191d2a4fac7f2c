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
    contexts: [
      'func w() { %\n}',
      '%\n',
      'var w = W{ % }\n',
      'func w() { switch { %\n} }',
      'func w() { select { %\n} }',
      'type W struct { %\n}\n',
      `func w() { ${BODY} }`,
    ],
    misread: ['type_conversion_expression', 'labeled_statement'],
    typeArguments: ['[$_]', '[$_, $_]'],
  },
  loadRules: () => import('./symbols.js'),
  loadBindings: () => import('./bindings.js'),
});
