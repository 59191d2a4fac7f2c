// The definitions, exports and calls of Kotlin, by the kinds of node in its grammar.

import { child, hasModifier, imports, within } from '../../rules/rule-builders.js';
import type { LanguageRules } from '../../rules/symbol-rules.js';
import { withoutGaps } from './gaps.js';

const typeName = child('type_identifier');
const name = child('simple_identifier');
const classBody = child('class_body', 'enum_class_body');

export const rules: LanguageRules = {
  symbols: {
    import_header: imports(child('identifier')),
    class_declaration: {
      kind(node) {
        if (child('enum_class_body')(node)) return 'enum';
        return node.children().some((part) => part.kind() === 'interface') ? 'interface' : 'class';
      },
      name: typeName,
      body: classBody,
    },
    object_declaration: { kind: 'object', name: typeName, body: classBody },
    // The members of a nameless companion are used, and listed, as the class's own.
    companion_object: { kind: 'object', name: typeName, body: classBody },
    type_alias: { kind: 'struct', name: typeName },
    enum_entry: { kind: 'enumMember', name, body: classBody },
    function_declaration: { kind: 'function', name, body: child('function_body') },
    secondary_constructor: {
      kind: 'constructor',
      name: () => 'constructor',
      body: (node) => node.children().find((part) => part.kind() === '{'),
    },
    property_declaration: {
      where: within('source_file', 'class_body', 'enum_class_body'),
      kind: (_node, parent) => (parent ? 'property' : 'variable'),
      name: (node) => name(child('variable_declaration')(node) ?? node),
      body: child('getter', 'setter'),
      value: (node) => node.children().find((part) => part.kind() === '=' || part.is('property_delegate')),
    },
    class_parameter: { kind: 'property', where: { has: { kind: 'binding_pattern_kind' } }, name },
  },
  exports: () => (symbol) => symbol.kind !== 'module' && !hasModifier(symbol, 'private', 'internal'),
  mask: withoutGaps,
  functionHead: 'fun w()',
  decorators: ['annotation'],
  comments: ['line_comment', 'multiline_comment'],
  strings: ['character_literal', 'string_literal'],
  interpolations: ['interpolated_expression', 'interpolated_identifier'],
  parents: { delegation_specifier: {} },
  calls: ['call_expression', 'constructor_invocation'],
  callees: ['navigation_expression', 'navigation_suffix', 'user_type'],
};
