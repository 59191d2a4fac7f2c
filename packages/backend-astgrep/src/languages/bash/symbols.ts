// The definitions, exports and calls of Bash, by the kinds of node in its grammar.

import { field, imports, unquoted } from '../../rules/rule-builders.js';
import type { LanguageRules } from '../../rules/symbol-rules.js';

export const rules: LanguageRules = {
  symbols: {
    command: imports((node) => unquoted(node.field('argument')), { has: { field: 'name', regex: '^(?:source|\\.)$' } }),
    function_definition: { kind: 'function' },
    variable_assignment: {
      // `LANG=C sort` sets nothing that lasts.
      where: { not: { inside: { kind: 'command' } }, has: { field: 'name', kind: 'variable_name' } },
      kind: (_node, parent) => (parent ? undefined : 'variable'),
      value: field('value'),
    },
  },
  // Sourcing a script defines all its functions; only exported variables reach the programs that it runs.
  exports:
    () =>
    ({ kind, signature }) =>
      kind === 'function' || /^(?:export|declare -\w*x)/.test(signature),
  wrapped: /assignment/,
  wrappers: ['declaration_command'],
  hashComments: true,
  comments: ['comment'],
  strings: ['heredoc_body', 'string', 'translated_string', 'ansi_c_string', 'raw_string', 'regex'],
  interpolations: [
    'arithmetic_expansion',
    'command_substitution',
    'expansion',
    'process_substitution',
    'simple_expansion',
  ],
  calls: ['command_name'],
};
