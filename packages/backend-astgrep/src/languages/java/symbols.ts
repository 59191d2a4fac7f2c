// The definitions, exports and calls of Java, by the kinds of node in its grammar.

import { each, hasModifier, imports, textWithout, within } from '../../rules/rule-builders.js';
import type { LanguageRules, SymbolRule } from '../../rules/symbol-rules.js';
import type { Node } from '../../tree/node.js';

const variable: Omit<SymbolRule, 'kind'> = {
  name: (node: Node) => node.fieldChildren('declarator').flatMap((declarator) => declarator.field('name') ?? []),
  value: (node) => node.field('declarator')?.field('value'),
};

export const rules: LanguageRules = {
  symbols: {
    import_declaration: imports(textWithout(/^import\s+(?:static\s+)?|\s*;$/g)),
    module_declaration: { kind: 'module' },
    ...each(['class_declaration', 'record_declaration'], { kind: 'class' }),
    ...each(['interface_declaration', 'annotation_type_declaration'], { kind: 'interface' }),
    enum_declaration: { kind: 'enum' },
    enum_constant: { kind: 'enumMember' },
    ...each(['method_declaration', 'annotation_type_element_declaration'], { kind: 'method' }),
    ...each(['constructor_declaration', 'compact_constructor_declaration'], { kind: 'constructor' }),
    field_declaration: { ...variable, kind: 'field' },
    constant_declaration: { ...variable, kind: 'constant' },
    formal_parameter: { kind: 'field', where: { inside: within('record_declaration') } },
  },
  exports: () => (symbol) => {
    const isImplied =
      symbol.parent?.kind === 'interface' || symbol.kind === 'enumMember' || symbol.node.is('formal_parameter');
    return isImplied ? !hasModifier(symbol, 'private') : hasModifier(symbol, 'public', 'protected');
  },
  functionHead: 'void w()',
  decorators: ['annotation', 'marker_annotation'],
  comments: ['block_comment', 'line_comment'],
  strings: ['string_literal', 'character_literal'],
  interpolations: ['string_interpolation'],
  parents: { superclass: {}, super_interfaces: {}, extends_interfaces: {} },
  calls: ['method_invocation', 'object_creation_expression'],
  callees: ['generic_type', 'scoped_type_identifier'],
  locals: { variable_declarator: 'name' },
};
