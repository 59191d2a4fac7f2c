// JavaScript's rules for binding names: its expressions and statements.
import type { Binder, BindingRule, BindingRules } from '../../bindings/binder.js';
import { NULL_TERM, Op, OWN_MODULE, Space, type TermId, UNKNOWN_TERM } from '../../bindings/binding-model.js';
import * as common from '../../bindings/common-rules.js';
import { forKinds } from '../../bindings/common-rules.js';
import type { SyntaxNode } from '../../bindings/syntax-node.js';
import {
  bindClass,
  bindFunction,
  bindMember,
  bindObject,
  bindPattern,
  bindValue,
  bindVariable,
  isFunction,
} from './declaration-bindings.js';
import { exportAs, exportScope, exportWhole, moduleNamedBy, moduleRules } from './module-bindings.js';

const EXPORTS = /^(?:module\.)?exports$/;
/** Calls that compilers wrap around `require`, and that give what they are given. */
const INTEROP = /^_+(?:import(?:Default|Star)|interopRequire(?:Default|Wildcard)|toESM)$/;

/** `object.name = value`, which is how members are declared outside a class or an object. */
function assignMember(node: SyntaxNode, b: Binder, left: SyntaxNode, value: SyntaxNode | undefined): TermId {
  const [object, name] = [left.first as SyntaxNode, left.last];
  if (EXPORTS.test(object.text)) {
    if (isFunction(value)) return bindValue(b, name, value, { kind: 'function', scope: exportScope(b) }, node);
    // As in an import of a whole module, the new name is the use that stands for it.
    if (b.termAt(b.visit(value)).op === Op.module) b.mark(b.visit(left), 'import');
    // Compiled code first sets every export to `void 0`.
    if (!/\bvoid 0$/.test(node.text)) exportAs(b, name, b.visit(value));
    return b.visit(value);
  }
  const target = b.visit(left);
  if (value) value.expected = () => target;
  const isPrototype = object.last?.text === 'prototype';
  const owner = isPrototype ? b.instance(b.visit(object.first)) : b.visit(object);
  const members = object.kind === 'this' && b.termAt(b.self).op === Op.self ? b.type?.members : undefined;
  if (members === undefined && !isPrototype && !isFunction(value) && b.scope !== 0) return b.visit(value);
  const scope = members ?? b.newScope({ kind: 'members', extends: owner });
  bindValue(b, name, value, { kind: 'field', scope, isAssigned: !isPrototype }, node, b.derive(Op.self, owner));
  return b.visit(value);
}

const assignment: BindingRule = (node, b) => {
  const [left, right] = [node.field('left'), node.field('right')];
  if (left?.text === 'module.exports') {
    exportWhole(b, right);
    return b.visit(right);
  }
  if (left?.kind === 'member_expression') {
    if (left.last?.text !== 'prototype') return assignMember(node, b, left, right);
    // The members of the new prototype are those of the constructor's instances.
    b.newScope({ kind: 'members', extends: b.instance(b.visit(left.first)), implements: b.visit(right) });
  } else if (left?.kind === 'identifier') b.assign(left.text, b.visit(right));
  else for (const [name] of left?.kind.endsWith('pattern') ? left.text.matchAll(/[\w$]+/g) : []) b.assign(name, 0);
  return b.visit(right);
};

const call: BindingRule = (node, b) => {
  const callee = node.field('function');
  const list = node.field('arguments');
  const given = list?.kind === 'arguments' ? list.children : [];
  if (callee?.kind === 'import') return b.builtIn('Promise', [moduleNamedBy(b, given[0])]);
  if (callee?.kind === 'identifier' && callee.text === 'require') return moduleNamedBy(b, given[0]);
  const result = b.call(b.visit(callee), given);
  if (callee?.kind === 'identifier' && INTEROP.test(callee.text)) return b.visit(given[0]);
  if (callee?.kind === 'member_expression' && callee.text === 'Object.freeze') return b.visit(given[0]);
  const typeArguments = b.visitAll(node.field('type_arguments')?.children);
  return typeArguments.length > 0 ? b.call(b.derive(Op.specialized, b.visit(callee), typeArguments), given) : result;
};

/** A tag that starts with a small letter is the host's own, and names nothing. */
const jsxTag: BindingRule = (node, b) => {
  const name = node.field('name');
  if (name?.kind === 'identifier' && /^[a-z]/.test(name.text)) b.skip(name);
  else if (node.kind === 'jsx_closing_element') b.visit(name);
  else b.mark(b.visit(name), 'call');
};

export const rules: BindingRules = {
  ...moduleRules,
  ...forKinds('identifier shorthand_property_identifier shorthand_property_identifier_pattern', (node, b) =>
    b.use(node, Space.value),
  ),
  ...forKinds('property_identifier private_property_identifier', (node, b) => b.member(UNKNOWN_TERM, node)),
  this: (_, b) => b.self,
  super: (_, b) => b.derive(Op.parent, b.self),
  member_expression(node, b) {
    const object = node.first;
    const isOwnExport = EXPORTS.test(object?.text ?? '') && !b.declared('exports');
    return b.member(isOwnExport ? b.module(OWN_MODULE) : b.visit(object), node.last);
  },
  subscript_expression(node, b) {
    const [object, index] = [b.visit(node.first), node.last];
    if (index?.kind === 'string') return b.member(object, index.text.slice(1, -1));
    return index?.kind === 'number' ? b.part(object, Number(index.text)) : b.derive(Op.element, object);
  },
  call_expression: call,
  new_expression(node, b) {
    const type = b.visit(node.field('constructor'));
    b.call(type, node.field('arguments')?.children);
    return b.derive(Op.construct, type, b.visitAll(node.field('type_arguments')?.children));
  },
  ...forKinds('jsx_opening_element jsx_self_closing_element jsx_closing_element', jsxTag),
  decorator: (node, b) => void b.mark(b.visit(node.first), 'call'),
  assignment_expression: assignment,
  augmented_assignment_expression(node, b) {
    if (node.first?.kind === 'identifier' && /^[?|&]{2}/.test(node.token('operator') ?? ''))
      b.assign(node.first.text, b.visit(node.last));
  },
  binary_expression(node, b) {
    const [left = 0, right = 0] = b.visitAll(node.children);
    const operator = node.token('operator');
    return operator === '&&' ? right : operator === '||' || operator === '??' ? b.either([left, right]) : undefined;
  },
  ternary_expression: common.anyField('consequence', 'alternative'),
  await_expression: common.awaited,
  ...forKinds('parenthesized_expression sequence_expression', common.lastChild),
  ...forKinds('string template_string', common.builtIn('string')),
  ...forKinds('number true false regex', common.builtIn('primitive')),
  ...forKinds('null undefined', () => NULL_TERM),
  spread_element: (node, b) => (node.parent?.kind === 'array' ? b.derive(Op.iterated, b.visit(node.first)) : 0),
  array: common.listOf('Array'),
  object: bindObject,

  variable_declarator: bindVariable,
  ...forKinds('function_declaration generator_function_declaration function_signature', (node, b) => {
    const declaration = b.declare(node.field('name'), { kind: 'function', space: Space.value }, node);
    // By custom, a function with a capital is a constructor.
    const self = /^[A-Z]/.test(declaration.name) ? b.add(Op.self, b.instance(b.termOf(declaration))) : UNKNOWN_TERM;
    const outer = b.type;
    b.type = undefined;
    bindFunction(b, node, declaration, self);
    b.type = outer;
  }),
  arrow_function: (node, b) => bindFunction(b, node, b.declare('', { kind: 'function' }, node)),
  ...forKinds('function_expression generator_function', (node, b) => {
    const scope = b.newScope({ kind: 'block' });
    const name = node.field('name');
    const declaration = b.declare(name?.text ?? '', { kind: 'function', scope, at: (name ?? node).start }, node);
    return bindFunction(b, node, declaration, UNKNOWN_TERM);
  }),
  ...forKinds('class class_declaration abstract_class_declaration', bindClass),
  ...forKinds('method_definition field_definition', bindMember),
  class_static_block: (node, b) =>
    b.inBlock(node, () => {
      b.self = b.type ? b.termOf(b.type) : UNKNOWN_TERM;
    }),
  return_statement: common.returning,
  ...forKinds('statement_block for_statement switch_body', common.block),
  catch_clause: (node, b) => b.inBlock(node, () => bindPattern(b, node.field('parameter'), 0, { kind: 'parameter' })),
  for_in_statement(node, b) {
    const [left, items] = [node.field('left'), b.visit(node.field('right'))];
    const item = node.token('operator') === 'of' ? b.derive(Op.iterated, items) : b.builtIn('string');
    b.inBlock(node, () => {
      if (node.token('kind')) bindPattern(b, left, item, { kind: 'variable' });
      else if (left) b.assign(left.text, item);
    });
  },
};
