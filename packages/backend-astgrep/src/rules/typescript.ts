import { classField, javascript, method, scriptSymbols } from './javascript.js';
import { child, each, field, type LanguageRules, type Part, unquoted, within } from './rule.js';

/** The members of an interface or a named object type, not those of a type written in a signature. */
const IN_NAMED_TYPE = {
  any: [
    within('interface_body', 'class_body'),
    { inside: { kind: 'object_type', ...within('type_alias_declaration') } },
  ],
};

const objectType: Part = child('object_type');

export const typescript: LanguageRules = {
  ...javascript,
  symbols: {
    ...scriptSymbols,
    public_field_definition: classField,
    abstract_class_declaration: { kind: 'class' },
    abstract_method_signature: method,
    function_signature: { kind: 'function', isDeclaration: () => true },
    method_signature: { ...method, where: IN_NAMED_TYPE, isDeclaration: () => true },
    property_signature: { kind: 'field', where: IN_NAMED_TYPE },
    interface_declaration: { kind: 'interface' },
    type_alias_declaration: { kind: 'struct', body: objectType, value: field('value') },
    enum_declaration: { kind: 'enum' },
    enum_assignment: { kind: 'enumMember', value: field('value') },
    property_identifier: { kind: 'enumMember', where: within('enum_body'), name: (node) => node },
    ...each(['internal_module', 'module'], {
      kind: 'module',
      name: (node) =>
        /^["']/.test(node.field('name')?.text() ?? '') ? unquoted(node.field('name')) : node.field('name'),
    }),
    // `constructor(private cart: Cart)` defines a field.
    required_parameter: {
      kind: 'field',
      where: { inside: within('method_definition'), regex: '^(?:@\\S+\\s+)*(?:private|protected|public|readonly)\\s' },
      name: field('pattern'),
      value: field('value'),
    },
  },
};
