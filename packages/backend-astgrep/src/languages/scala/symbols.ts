// The definitions, exports and calls of Scala, by the kinds of node in its grammar.
import { each, field, hasModifier, imports, textWithout, within } from '../../rules/rule-builders.js';
import type { LanguageRules } from '../../rules/symbol-rules.js';
import type { Node } from '../../tree/node.js';

function boundNames(node: Node): Node[] {
  const pattern = node.field('pattern');
  if (!pattern) return node.fieldChildren('name').filter((name) => name.isNamed());
  return pattern.isLeaf() ? [pattern] : pattern.findAll({ rule: { kind: 'identifier' } });
}

export const rules: LanguageRules = {
  symbols: {
    import_declaration: imports(textWithout(/^import\s+/)),
    package_clause: { kind: 'module', where: { has: { kind: 'template_body' } } },
    class_definition: { kind: 'class' },
    trait_definition: { kind: 'interface' },
    ...each(['object_definition', 'package_object'], { kind: 'object' }),
    enum_definition: { kind: 'enum' },
    ...each(['simple_enum_case', 'full_enum_case'], { kind: 'enumMember' }),
    ...each(['function_definition', 'function_declaration'], {
      kind: (node) => (node.field('name')?.text() === 'this' ? 'constructor' : 'function'),
    }),
    ...each(['val_definition', 'var_definition', 'val_declaration', 'var_declaration'], {
      where: within('compilation_unit', 'template_body', 'enum_body', 'with_template_body'),
      kind: (_node, parent) => (parent ? 'property' : 'variable'),
      name: boundNames,
      value: field('value'),
    }),
    // An anonymous one goes by its type.
    given_definition: { kind: 'object', name: field('name', 'return_type') },
    type_definition: { kind: 'struct', value: field('type') },
    class_parameter: {
      kind: (node, parent) =>
        /\bva[lr]\s/.test(node.text()) || /\bcase\b/.test(parent?.signature ?? '') || parent?.kind === 'enumMember'
          ? 'property'
          : undefined,
      value: field('default_value'),
    },
  },
  exports: () => (symbol) =>
    !symbol.node.is('import_declaration') &&
    !hasModifier({ ...symbol, signature: symbol.signature.replace('[', ' ') }, 'private', 'protected'),
  functionHead: 'def w() =',
  decorators: ['annotation'],
  comments: ['comment', 'block_comment'],
  strings: ['string', 'interpolated_string', 'character_literal'],
  interpolations: ['interpolation'],
  parents: { extends_clause: {} },
  calls: ['call_expression', 'instance_expression'],
  callees: ['field_expression', 'generic_function', 'generic_type', 'stable_type_identifier'],
  bareCalls: { infix_expression: { field: 'operator' } },
  locals: { val_definition: 'pattern', var_definition: 'pattern' },
};
