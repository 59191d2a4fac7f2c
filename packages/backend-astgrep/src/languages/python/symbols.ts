// The definitions, exports and calls of Python, by the kinds of node in its grammar.

import { anyKind, field, imports } from '../../rules/rule-builders.js';
import type { LanguageRules, SymbolFacts } from '../../rules/symbol-rules.js';
import { kindOf, type Node } from '../../tree/node.js';

function assignedNames(node: Node): Node[] {
  const left = node.field('left');
  if (!left) return [];
  return (/pattern/.test(kindOf(left)) ? left.namedChildren() : [left]).filter((name) => kindOf(name) === 'identifier');
}

/** `__all__` decides where there is one. Otherwise a leading underscore marks what is private. */
function pythonExports(text: string): (symbol: SymbolFacts) => boolean {
  const lists = [...text.matchAll(/^\s*__all__\b[^\n[(]*[[(]((?:#.*|[^\])#])*)/gm)];
  const listed = new Set(lists.flatMap(([, list = '']) => list.match(/(?<=["'])[\p{L}\d_]+(?=["'])/gu) ?? []));
  return ({ name, parent, kind }) => {
    if (kind === 'module') return false;
    if (parent) return !name.startsWith('_') || name.endsWith('__');
    return listed.size > 0 ? listed.has(name) : !name.startsWith('_');
  };
}

export const rules: LanguageRules = {
  symbols: {
    import_statement: imports((node) => node.fieldChildren('name').map((name) => name.field('name') ?? name)),
    import_from_statement: imports(field('module_name')),
    future_import_statement: imports(() => '__future__'),
    class_definition: { kind: 'class' },
    function_definition: { kind: 'function' },
    type_alias_statement: {
      kind: 'struct',
      name: (node) => node.field('left')?.find({ rule: { kind: 'identifier' } }),
      value: field('right'),
    },
    assignment: {
      where: { has: { field: 'left', ...anyKind('identifier', 'pattern_list', 'tuple_pattern') } },
      under: (parent) => !parent || parent.kind === 'class',
      kind(node, parent) {
        if (parent) return 'field';
        return /^[A-Z\d_]*[A-Z][A-Z\d_]*$/.test(node.field('left')?.text() ?? '') ? 'constant' : 'variable';
      },
      name: assignedNames,
      value: field('right'),
    },
  },
  exports: pythonExports,
  wrapped: /_definition$/,
  wrappers: ['decorated_definition'],
  decorators: ['decorator'],
  hashComments: true,
  comments: ['comment'],
  strings: ['concatenated_string', 'string'],
  interpolations: ['interpolation'],
  parents: { class_definition: { field: 'superclasses' } },
  calls: ['call'],
  callees: ['attribute'],
};
