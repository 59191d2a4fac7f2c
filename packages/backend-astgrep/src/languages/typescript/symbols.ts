// The definitions, exports and calls of TypeScript, by the kinds of node in its grammar.

import { child, each, field, unquoted, within } from '../../rules/rule-builders.js';
import type { LanguageRules, Part, SymbolFacts } from '../../rules/symbol-rules.js';
import {
  classField,
  rules as javascript,
  method,
  scriptSymbols,
  TOP_LEVEL,
  variableIn,
} from '../javascript/symbols.js';

/** The members of a named type, not those of a type written in a signature. */
const inNamedType = {
  where: {
    any: [
      within('interface_body', 'class_body'),
      { inside: { kind: 'object_type', ...within('type_alias_declaration', 'intersection_type') } },
    ],
  },
  under: (parent?: SymbolFacts) => /^(?:interface|class|struct)$/.test(parent?.kind ?? ''),
};

const objectType: Part = child('object_type');

export const rules: LanguageRules = {
  ...javascript,
  symbols: {
    ...scriptSymbols,
    variable_declarator: variableIn({
      any: [
        TOP_LEVEL,
        within('ambient_declaration'),
        { inside: { kind: 'statement_block', ...within('internal_module', 'module', 'ambient_declaration') } },
      ],
    }),
    public_field_definition: classField,
    abstract_class_declaration: { kind: 'class' },
    abstract_method_signature: method,
    function_signature: { kind: 'function', isDeclaration: () => true },
    method_signature: { ...method, ...inNamedType, isDeclaration: () => true },
    construct_signature: { kind: 'constructor', ...inNamedType, name: () => 'new' },
    property_signature: {
      kind: 'field',
      ...inNamedType,
      plain: [{ form: /^((?:readonly )?)([\w$]+)\??:[\s\S]*$/, kind: 'field' }],
    },
    interface_declaration: { kind: 'interface' },
    type_alias_declaration: { kind: 'struct', body: objectType, value: field('value') },
    enum_declaration: { kind: 'enum' },
    enum_assignment: { kind: 'enumMember', value: field('value') },
    property_identifier: {
      kind: 'enumMember',
      when: /\benum\s+[\w$]+\s*\{/,
      where: within('enum_body'),
      name: (node) => node,
    },
    ...each(['internal_module', 'module'], {
      kind: 'module',
      name: (node) =>
        /^["']/.test(node.field('name')?.text() ?? '') ? unquoted(node.field('name')) : node.field('name'),
    }),
    // `constructor(private cart: Cart)` defines a field.
    required_parameter: {
      kind: 'field',
      when: /\bconstructor\s*\(/,
      where: { any: [{ has: { kind: 'accessibility_modifier' } }, { regex: '^readonly ' }] },
      name: field('pattern'),
      value: field('value'),
    },
  },
};
