// The definitions, exports and calls of Swift, by the kinds of node in its grammar.
import type { SymbolKind } from '@grepkit/core';
import { child, each, field, hasModifier, imports, within } from '../../rules/rule-builders.js';
import type { LanguageRules, SymbolFacts } from '../../rules/symbol-rules.js';
import { withoutConditionals } from '../../tree/conditionals.js';
import type { Node } from '../../tree/node.js';

const TYPE_KINDS: Record<string, SymbolKind> = { struct: 'struct', enum: 'enum', extension: 'object' };

const accessors = child('computed_property', 'protocol_property_requirements', 'willset_didset_block');

function names(node: Node): Node[] {
  return node
    .fieldChildren('name')
    .flatMap((name) => (name.is('simple_identifier') ? name : (child('simple_identifier')(name) ?? [])));
}

/** Only `public` and `open` reach beyond the module. */
function isPublic(symbol: SymbolFacts): boolean {
  const { kind, parent } = symbol;
  if (/(?:^| )(?:private|fileprivate|internal) /.test(symbol.signature.split(/[=:{]/, 1)[0] ?? '')) return false;
  if (kind === 'object' || kind === 'enumMember' || parent?.kind === 'interface') return true;
  return (
    /(?:^| )(?:public|open) /.test(symbol.signature) || (parent?.kind === 'object' && hasModifier(parent, 'public'))
  );
}

export const rules: LanguageRules = {
  symbols: {
    import_declaration: imports(child('identifier')),
    class_declaration: { kind: (node) => TYPE_KINDS[node.field('declaration_kind')?.text() ?? ''] ?? 'class' },
    protocol_declaration: { kind: 'interface' },
    ...each(['typealias_declaration', 'associatedtype_declaration'], { kind: 'struct' }),
    ...each(['function_declaration', 'protocol_function_declaration'], { kind: 'function' }),
    init_declaration: { kind: 'constructor', name: () => 'init' },
    deinit_declaration: { kind: 'method', name: () => 'deinit' },
    subscript_declaration: { kind: 'method', name: () => 'subscript', body: accessors },
    enum_entry: { kind: 'enumMember', name: names },
    ...each(['property_declaration', 'protocol_property_declaration'], {
      where: within('source_file', 'class_body', 'enum_class_body', 'protocol_body'),
      kind: (_node, parent) => (parent ? 'property' : 'variable'),
      name: names,
      body: accessors,
      value: field('value'),
    }),
  },
  exports: () => isPublic,
  mask: withoutConditionals,
  functionHead: 'func w()',
  decorators: ['attribute'],
  comments: ['comment', 'multiline_comment'],
  strings: ['key_path_string_expression', 'line_string_literal', 'multi_line_string_literal', 'raw_string_literal'],
  interpolations: ['interpolated_expression', 'raw_str_interpolation'],
  parents: { inheritance_specifier: {} },
  calls: ['call_expression', 'constructor_expression'],
  callees: ['navigation_expression', 'navigation_suffix', 'user_type', 'try_expression', 'await_expression'],
  locals: { property_declaration: 'name' },
};
