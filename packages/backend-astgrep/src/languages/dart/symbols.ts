// The definitions, exports and calls of Dart. In its grammar a function's body follows its signature, and is no part of it.
import { child, children, each, imports, unquoted, within } from '../../rules/rule-builders.js';
import type { LanguageRules, Part, SymbolRule } from '../../rules/symbol-rules.js';
import { kindOf, type Node } from '../../tree/node.js';
import { ENUM_CONSTANTS, withoutGaps } from './gaps.js';

const VARIABLE_LISTS = ['initialized_identifier_list', 'static_final_declaration_list'];
const BEFORE_NAME = /^(?:type_\w+|\w+_type|\w+_builtin|late|\?|\.)$/;

/** A member's modifiers and initializers are in a node around its signature. */
const wholeOf = (node: Node): Node => {
  const parent = node.parent();
  return parent && /^(?:method_signature|declaration)$/.test(kindOf(parent)) ? parent : node;
};

const bodyAfter: Part = (node) => {
  let next = wholeOf(node).next();
  while (next?.is('comment')) next = next.next();
  return next?.is('function_body') ? next : undefined;
};

const callable = {
  where: { not: within('formal_parameter') },
  to: bodyAfter,
  body: (node) => child('initializers', 'redirection')(wholeOf(node)) ?? bodyAfter(node),
} satisfies Partial<SymbolRule>;

/** `Cart.empty` is called `empty`. The names after the parameters are those that it redirects to. */
function constructorName(node: Node): Node | undefined {
  const parts = (child('qualified')(node) ?? node).namedChildren();
  const parameters = parts.findIndex((part) => part.is('formal_parameter_list'));
  return parts.slice(0, parameters === -1 ? undefined : parameters).findLast((part) => part.is('identifier'));
}

/** At the top of a file, a variable's type is in the nodes before its name. */
const typeBefore: Part = (list) => {
  let first: Node | undefined;
  for (let node = wholeOf(list).prev(); node && BEFORE_NAME.test(kindOf(node)); node = node.prev()) first = node;
  return first;
};

const isEnum = (signature = ''): boolean => signature.startsWith('enum ');
const holdsConstants = (list: Node | null): boolean => list?.prev()?.text() === ENUM_CONSTANTS;
const variablesIn = children('initialized_identifier', 'static_final_declaration');

export const rules: LanguageRules = {
  symbols: {
    ...each(
      ['import_or_export', 'part_directive'],
      imports((node) => unquoted(node.find({ rule: { kind: 'uri' } }))),
    ),
    class_definition: {
      kind: (node) => (node.find({ rule: { kind: 'type_identifier', regex: '^\\$$' } }) ? 'enum' : 'class'),
      name: (node) => node.field('name') ?? child('identifier')(child('mixin_application_class')(node) ?? node),
    },
    mixin_declaration: { kind: 'interface', name: child('identifier'), body: child('class_body') },
    extension_declaration: {
      kind: 'object',
      name: (node) => node.field('name') ?? child('type_identifier')(node)?.text(),
    },
    enum_declaration: { kind: 'enum' },
    enum_constant: { kind: 'enumMember' },
    type_alias: {
      kind: 'struct',
      name: (node) => children('type_identifier')(node).at(child('formal_parameter_list')(node) ? -1 : 0),
    },
    function_signature: { ...callable, kind: 'function' },
    ...each(['getter_signature', 'setter_signature'], { ...callable, kind: 'property' }),
    operator_signature: {
      ...callable,
      kind: 'operator',
      name: (node) => /\boperator\s*[^\s(]+/.exec(node.text())?.[0],
    },
    ...each(
      ['', 'constant_', 'factory_', 'redirecting_factory_'].map((word) => `${word}constructor_signature`),
      { ...callable, kind: 'constructor', name: constructorName },
    ),
    ...each(VARIABLE_LISTS, {
      kind: (list, parent) => (holdsConstants(list) ? undefined : parent ? 'field' : 'variable'),
      name: (list) => variablesIn(list).flatMap((variable) => variable.child(0) ?? []),
      from: typeBefore,
      value: (list) => variablesIn(list)[0]?.child(2),
    }),
    initialized_identifier: {
      kind: (node) => (holdsConstants(node.parent()) ? 'enumMember' : undefined),
      under: (parent) => isEnum(parent?.signature),
      name: (node) => node.child(0),
    },
  },
  exports: () => (symbol) => symbol.kind !== 'module' && !symbol.name.startsWith('_'),
  wrapped: /_signature$|_list$/,
  wrappers: ['method_signature', 'declaration'],
  decorators: ['annotation', 'marker_annotation'],
  mask: withoutGaps,
  functionHead: 'w() async',
  isFlat: true,
  comments: ['comment', 'documentation_comment'],
  strings: ['string_literal'],
  interpolations: ['template_substitution'],
  parents: { superclass: {}, interfaces: {} },
  calls: [],
  argumentLists: ['arguments'],
  locals: { initialized_variable_definition: 'name' },
};
