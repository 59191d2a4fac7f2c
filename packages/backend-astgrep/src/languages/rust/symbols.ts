// The definitions, exports and calls of Rust, by the kinds of node in its grammar.

import { child, each, field, imports } from '../../rules/rule-builders.js';
import type { LanguageRules, SymbolFacts } from '../../rules/symbol-rules.js';
import type { Node } from '../../tree/node.js';
import { withMacrosOpened } from './macros.js';

function isPublic({ signature, parent, node, kind }: SymbolFacts): boolean {
  // What is in a trait, or implements one, or makes up an enum, is as public as its container.
  if (kind === 'object' || parent?.kind === 'interface' || parent?.kind === 'enum' || parent?.kind === 'enumMember')
    return true;
  if (parent?.kind === 'object' && parent.node.field('trait')) return true;
  if (signature.startsWith('macro_rules')) return hasAttribute(node, 'macro_export');
  return signature.startsWith('pub ');
}

function hasAttribute(node: Node, name: string): boolean {
  const before = node.prev();
  return (
    before !== null &&
    /attribute|comment/.test(String(before.kind())) &&
    (before.text().startsWith(`#[${name}`) || hasAttribute(before, name))
  );
}

export const rules: LanguageRules = {
  symbols: {
    use_declaration: imports((node) => node.field('argument')?.text()),
    extern_crate_declaration: imports(field('name')),
    mod_item: { kind: 'module' },
    ...each(['function_item', 'function_signature_item'], { kind: 'function' }),
    macro_definition: { kind: 'function', body: (node) => node.child(2) },
    ...each(['struct_item', 'union_item'], { kind: 'struct', body: child('field_declaration_list') }),
    ...each(['type_item', 'associated_type'], { kind: 'struct', value: field('type') }),
    field_declaration: { kind: 'field' },
    enum_item: { kind: 'enum' },
    enum_variant: { kind: 'enumMember', body: child('field_declaration_list') },
    trait_item: { kind: 'interface' },
    impl_item: { kind: 'object', name: (node) => node.field('type')?.text() },
    const_item: { kind: 'constant', value: field('value') },
    static_item: { kind: 'variable', value: field('value') },
  },
  exports: () => isPublic,
  decorators: ['attribute_item'],
  mask: withMacrosOpened,
  functionHead: 'fn w()',
  comments: ['block_comment', 'line_comment'],
  strings: ['raw_string_literal', 'string_literal', 'char_literal'],
  parents: { impl_item: { field: 'trait' }, trait_item: { field: 'bounds' } },
  calls: ['call_expression', 'macro_invocation'],
  callees: ['field_expression', 'scoped_identifier', 'generic_function'],
  locals: { let_declaration: 'pattern' },
  unparsed: ['token_tree', 'token_repetition'],
};
