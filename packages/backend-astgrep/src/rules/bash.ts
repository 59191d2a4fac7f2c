import { field, imports, type LanguageRules, unquoted } from './rule.js';

export const bash: LanguageRules = {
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
  calls: ['command_name'],
};
