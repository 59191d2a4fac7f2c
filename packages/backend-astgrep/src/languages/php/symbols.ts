// The definitions, exports and calls of PHP, by the kinds of node in its grammar.

import { child, children, each, hasModifier, imports, unquoted } from '../../rules/rule-builders.js';
import type { LanguageRules } from '../../rules/symbol-rules.js';

const INCLUDES = ['require_expression', 'require_once_expression', 'include_expression', 'include_once_expression'];

export const rules: LanguageRules = {
  symbols: {
    namespace_use_declaration: imports((node) => node.text().replace(/^use\s+(?:function\s+|const\s+)?|\s*;$/g, '')),
    ...each(
      INCLUDES,
      imports((node) => unquoted(node.find({ rule: { kind: 'string_content' } }) ?? node.namedChildren()[0])),
    ),
    namespace_definition: { kind: 'module' },
    class_declaration: { kind: 'class' },
    ...each(['interface_declaration', 'trait_declaration'], { kind: 'interface' }),
    enum_declaration: { kind: 'enum' },
    enum_case: { kind: 'enumMember' },
    function_definition: { kind: 'function' },
    method_declaration: { kind: (node) => (node.field('name')?.text() === '__construct' ? 'constructor' : 'method') },
    const_declaration: {
      kind: 'constant',
      name: (node) => children('const_element')(node).flatMap((element) => child('name')(element) ?? []),
      value: (node) => child('const_element')(node)?.namedChildren()[1],
    },
    property_declaration: {
      kind: 'property',
      name: (node) => children('property_element')(node).flatMap((element) => element.field('name') ?? []),
      value: (node) => child('property_element')(node)?.namedChildren()[1],
    },
    property_promotion_parameter: { kind: 'property' },
  },
  exports: () => (symbol) =>
    !/^(?:use|require|include)/.test(symbol.signature) && !hasModifier(symbol, 'private', 'protected'),
  functionHead: '<?php function w()',
  decorators: ['attribute_list'],
  comments: ['comment'],
  strings: ['encapsed_string', 'heredoc', 'nowdoc', 'string', 'text'],
  interpolations: ['member_access_expression', 'member_call_expression', 'variable_name'],
  parents: { base_clause: {}, class_interface_clause: {}, use_declaration: {} },
  calls: [
    'function_call_expression',
    'member_call_expression',
    'nullsafe_member_call_expression',
    'scoped_call_expression',
    'object_creation_expression',
  ],
  callees: ['qualified_name'],
};
