// The definitions, exports and calls of C#, by the kinds of node in its grammar.

import { child, children, each, field, hasModifier, imports, textWithout, within } from '../../rules/rule-builders.js';
import type { LanguageRules, SymbolRule } from '../../rules/symbol-rules.js';
import { withoutConditionals } from '../../tree/conditionals.js';
import type { Node } from '../../tree/node.js';

const declarators = (node: Node): Node[] =>
  children('variable_declaration')(node).flatMap(children('variable_declarator'));

const variable: Omit<SymbolRule, 'kind'> = {
  name: (node) => declarators(node).flatMap((declarator) => declarator.field('name') ?? []),
  value: (node) => declarators(node)[0]?.namedChildren()[1],
};

const accessors = child('accessor_list', 'arrow_expression_clause');

export const rules: LanguageRules = {
  symbols: {
    using_directive: imports(textWithout(/^(?:global\s+)?using\s+(?:static\s+)?|\s*;$/g)),
    ...each(['namespace_declaration', 'file_scoped_namespace_declaration'], { kind: 'module' }),
    ...each(['class_declaration', 'record_declaration'], { kind: 'class' }),
    struct_declaration: { kind: 'struct' },
    interface_declaration: { kind: 'interface' },
    enum_declaration: { kind: 'enum' },
    enum_member_declaration: { kind: 'enumMember', value: field('value') },
    ...each(['method_declaration', 'destructor_declaration'], { kind: 'method' }),
    ...each(['local_function_statement', 'delegate_declaration'], { kind: 'function' }),
    constructor_declaration: { kind: 'constructor' },
    operator_declaration: { kind: 'operator', name: (node) => `operator ${node.field('operator')?.text()}` },
    conversion_operator_declaration: { kind: 'operator', name: (node) => `operator ${node.field('type')?.text()}` },
    property_declaration: { kind: 'property', body: accessors },
    indexer_declaration: { kind: 'property', name: () => 'this', body: accessors },
    event_declaration: { kind: 'event', body: accessors },
    event_field_declaration: { ...variable, kind: 'event' },
    field_declaration: { ...variable, kind: 'field' },
    parameter: { kind: 'property', where: { inside: within('record_declaration') } },
  },
  exports: () => (symbol) => {
    const { kind, parent, node } = symbol;
    if (kind === 'module') return !node.is('using_directive');
    const isImplied = parent?.kind === 'interface' || kind === 'enumMember' || node.is('parameter');
    return isImplied ? !hasModifier(symbol, 'private') : hasModifier(symbol, 'public', 'protected');
  },
  mask: withoutConditionals,
  functionHead: 'void w()',
  decorators: ['attribute_list'],
  comments: ['comment'],
  strings: [
    'character_literal',
    'interpolated_string_expression',
    'raw_string_literal',
    'string_literal',
    'verbatim_string_literal',
  ],
  interpolations: ['interpolation'],
  parents: { base_list: {} },
  calls: ['invocation_expression', 'object_creation_expression'],
  callees: [
    'member_access_expression',
    'generic_name',
    'qualified_name',
    'member_binding_expression',
    'conditional_access_expression',
  ],
  locals: { variable_declarator: 'name' },
};
