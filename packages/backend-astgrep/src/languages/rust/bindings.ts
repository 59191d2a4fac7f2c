// Rust's rules for binding names. A type comes to an instance of itself, and a reference to what it points at.
import type { BindingRule, BindingRules, Declared } from '../../bindings/binder.js';
import { NULL_TERM, Op, Space, UNKNOWN_TERM } from '../../bindings/binding-model.js';
import * as common from '../../bindings/common-rules.js';
import { forKinds } from '../../bindings/common-rules.js';
import { itemRules, typesIn } from './item-bindings.js';
import { bindTokens } from './macro-bindings.js';
import { bindPattern, ITEM, pathOf } from './path-bindings.js';

const NEVER_RETURNS = /^(?:panic|unreachable|unimplemented|todo|bail)$/;
const WRAPS: Record<string, string> = { Some: 'Option', Ok: 'Result' };
const local = (from: number | undefined): Declared => ({ kind: 'variable', from });

const call: BindingRule = (node, b) => {
  const [written, given] = [node.first, node.last?.children.filter(({ kind }) => kind !== 'attribute_item') ?? []];
  const callee = written?.kind === 'generic_function' ? written.first : written;
  const isMethod = callee?.kind === 'field_expression';
  const term = isMethod
    ? b.skip(callee, b.member(b.visit(callee.first), callee.last, Space.callable))
    : b.visit(callee);
  const typeArguments = callee === written ? [] : b.visitAll(typesIn(written?.last));
  const result = b.call(typeArguments.length > 0 ? b.derive(Op.specialized, term, typeArguments) : term, given);
  const name = callee?.kind === 'identifier' ? callee.text : '';
  return Object.hasOwn(WRAPS, name)
    ? b.builtIn(WRAPS[name] as string, [b.visit(given[0])])
    : name === 'Err'
      ? NULL_TERM
      : result;
};

/** A block comes to its last expression, or to nothing if it ends by leaving. */
const block: BindingRule = (node, b) => {
  b.inBlock(node);
  const { last } = node;
  if (last?.kind !== 'expression_statement') return b.visit(last);
  return last.text.endsWith(';') ? NULL_TERM : b.visit(last.first);
};

export const rules: BindingRules = {
  ...itemRules,
  ...forKinds('identifier scoped_identifier', (node, b) => (node.text === 'None' ? NULL_TERM : pathOf(b, node, ITEM))),
  ...forKinds('type_identifier scoped_type_identifier', (node, b) =>
    node.text === 'Self' ? b.self : b.instance(pathOf(b, node, Space.type)),
  ),
  field_identifier: (node, b) => b.member(UNKNOWN_TERM, node, ITEM),
  self: (_, b) => b.self,
  ...forKinds('lifetime label inner_attribute_item', common.ignored),
  attribute_item(node, b) {
    // Only a derive is sure to name symbols.
    const attribute = node.first;
    b.skip(attribute);
    if (attribute?.first?.text !== 'derive') return;
    const first = b.terms.length;
    b.inBlock(undefined, () => bindTokens(b, attribute.last));
    for (const term of b.terms.slice(first))
      if (/^[A-Z]/.test(term.name) && term.op !== Op.builtIn)
        Object.assign(term, { role: 'extends', space: Space.type });
  },
  ...forKinds('generic_type generic_type_with_turbofish', (node, b) =>
    b.applied(b.visit(node.first), b.visitAll(typesIn(node.last))),
  ),
  ...forKinds('reference_type pointer_type abstract_type dynamic_type reference_expression', common.lastChild),
  ...forKinds('type_cast_expression higher_ranked_trait_bound unsafe_block else_clause', common.lastChild),
  ...forKinds('bracketed_type qualified_type parenthesized_expression unary_expression', common.firstChild),
  type_binding(node, b) {
    b.skip(node.first);
    return b.visit(node.last);
  },
  bounded_type: (node, b) => b.allOf(b.visitAll(typesIn(node))),
  primitive_type: (node, b) => b.builtIn(node.text),
  array_type: (node, b) => b.builtIn('Vec', [b.visit(node.first)]),
  ...forKinds('tuple_type tuple_expression', common.tuple),
  function_type(node, b) {
    const parameters = b.visitAll(node.field('parameters')?.children);
    return b.termOf(b.declare('', { kind: 'function', parameters, returns: b.visit(node.field('return_type')) }));
  },

  field_expression(node, b) {
    const [object, name] = [b.visit(node.first), node.last];
    return name?.kind === 'integer_literal' ? b.part(object, Number(name.text)) : b.member(object, name, Space.value);
  },
  call_expression: call,
  macro_invocation(node, b) {
    b.mark(pathOf(b, node.first, Space.macro), 'call');
    const [name, first] = [node.first?.text ?? '', bindTokens(b, node.last)];
    if (name === 'vec' || name === 'format') return name === 'vec' ? b.builtIn('Vec', [first]) : b.builtIn('String');
    return NEVER_RETURNS.test(name) ? NULL_TERM : name === 'try' ? b.derive(Op.element, first) : UNKNOWN_TERM;
  },
  struct_expression(node, b) {
    const struct = pathOf(b, node.first, Space.type);
    for (const field of node.last?.children ?? []) {
      const name =
        field.kind === 'base_field_initializer'
          ? undefined
          : field.children.find(({ kind }) => kind.endsWith('identifier'));
      // In `Point { x }`, the one word is a use of the field and of the variable.
      if (name) b.add(Op.member, b.instance(struct), [], name.text, name.start, Space.value);
      if (name?.kind === 'field_identifier') b.skip(name);
    }
    return b.derive(Op.call, struct);
  },
  try_expression: (node, b) => b.derive(Op.element, b.visit(node.first)),
  index_expression: (node, b) =>
    node.last?.kind === 'range_expression' ? b.visit(node.first) : b.derive(Op.element, b.visit(node.first)),
  await_expression: common.awaited,
  array_expression: (node, b) => b.builtIn('Vec', [b.visit(node.first)]),
  ...forKinds('string_literal raw_string_literal', common.builtIn('str')),
  char_literal: common.builtIn('char'),
  boolean_literal: common.builtIn('bool'),
  ...forKinds('return_expression break_expression continue_expression', common.nullValue),
  block,
  if_expression(node, b) {
    // What the condition binds is not seen in the `else`.
    b.inBlock(undefined, () => b.visitAll(node.children.slice(0, 2)));
    return b.either(b.visitAll(node.children.slice(1)));
  },
  while_expression: common.block,
  let_condition: (node, b) => bindPattern(b, node.field('pattern'), b.visit(node.field('value')), local(node.end)),
  match_expression(node, b) {
    const subject = b.visit(node.first);
    const arms = node.last?.children.filter(({ kind }) => kind === 'match_arm') ?? [];
    for (const arm of arms) b.inBlock(arm, () => bindPattern(b, arm.field('pattern'), subject, local(undefined)));
    return b.either(arms.map((arm) => b.visit(arm.field('value'))));
  },
  for_expression(node, b) {
    const item = b.derive(Op.iterated, b.visit(node.field('value')));
    b.inBlock(node, () => bindPattern(b, node.field('pattern'), item, local(undefined)));
  },
  closure_expression(node, b) {
    const [declaration, type] = [b.declare('', { kind: 'function' }), node.field('return_type')];
    return b.inFunction(declaration, node, () => {
      const list = node.field('parameters');
      // `_` has no node, and would shift the positions.
      const isCounted = !/[|,]\s*_\s*,/.test(list?.text ?? '');
      for (const [i, one] of list?.children.entries() ?? []) {
        if (one.kind === 'parameter')
          bindPattern(b, one.field('pattern'), b.visit(one.field('type')), { kind: 'parameter' });
        else bindPattern(b, one, isCounted ? b.expectedParameter(node, i) : UNKNOWN_TERM, { kind: 'parameter' });
      }
      declaration.returns = b.visit(type ?? node.last);
    });
  },
  let_declaration(node, b) {
    const [type, value] = [node.field('type'), b.visit(node.field('value'))];
    bindPattern(b, node.field('pattern'), type ? b.visit(type) : value, local(node.end));
  },
};
