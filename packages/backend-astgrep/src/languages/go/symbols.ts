// The definitions, exports and calls of Go, by the kinds of node in its grammar.
import type { SymbolKind } from '@grepkit/core';
import { each, field, imports, unquoted, within } from '../../rules/rule-builders.js';
import type { LanguageRules, SymbolRule } from '../../rules/symbol-rules.js';
import { kindOf, type Node } from '../../tree/node.js';

const TYPE_KINDS: Record<string, SymbolKind> = { interface_type: 'interface' };

const names = (node: Node): Node[] => node.fieldChildren('name').filter((name) => name.isNamed());

function baseType(node: Node | null | undefined): Node | null | undefined {
  return node?.find({ rule: { kind: 'type_identifier' } });
}

function topLevel(kind: SymbolKind): SymbolRule {
  return { kind, under: (parent) => !parent, name: names, value: field('value') };
}

export const rules: LanguageRules = {
  symbols: {
    import_spec: imports((node) => unquoted(node.field('path'))),
    function_declaration: { kind: 'function' },
    method_declaration: { kind: 'method', owner: (node) => baseType(node.field('receiver'))?.text() },
    ...each(['type_spec', 'type_alias'], {
      kind: (node, parent) => (parent ? undefined : (TYPE_KINDS[kindOf(node.field('type') ?? node)] ?? 'struct')),
      body: (node) =>
        /^(?:struct|interface)_type$/.test(kindOf(node.field('type') ?? node))
          ? node.field('type')?.child(1)
          : undefined,
    }),
    field_declaration: {
      kind: 'field',
      under: (parent) => parent?.kind === 'struct' || parent?.kind === 'field',
      plain: [{ form: /^()(\w+) +[\w*[][^\n{]*$/, kind: 'field' }],
      // An embedded field goes by its type's name.
      name: (node) => (node.field('name') ? names(node) : baseType(node)),
      body: (node) => (node.field('type')?.kind() === 'struct_type' ? node.field('type')?.child(1) : undefined),
    },
    method_elem: { kind: 'method', under: (parent) => parent?.kind === 'interface' },
    const_spec: topLevel('constant'),
    var_spec: topLevel('variable'),
  },
  exports:
    () =>
    ({ name, kind }) =>
      kind !== 'module' && /^\p{Lu}/u.test(name),
  wrappers: ['type_declaration', 'const_declaration', 'var_declaration', 'import_declaration'],
  wrapped: /_spec$|_alias$/,
  functionHead: 'func w()',
  comments: ['comment'],
  strings: ['interpreted_string_literal', 'raw_string_literal', 'rune_literal'],
  parents: {
    type_elem: { where: within('interface_type') },
    // A field with no name of its own embeds its type.
    field_declaration: { field: 'type', where: { not: { has: { kind: 'field_identifier' } } } },
  },
  calls: ['call_expression', 'type_conversion_expression'],
  callees: ['selector_expression', 'index_expression', 'generic_type', 'qualified_type'],
  locals: { var_spec: 'name', const_spec: 'name', type_spec: 'name', short_var_declaration: 'left' },
};
