// Rust's rules for binding names. A type comes to an instance of itself, and a reference to what it points at.
import type { Binder, BindingRule, BindingRules, Declared } from '../../bindings/binder.js';
import { type Declaration, NULL_TERM, Op, Space, UNKNOWN_TERM } from '../../bindings/binding-model.js';
import * as common from '../../bindings/common-rules.js';
import { forKinds } from '../../bindings/common-rules.js';
import type { SyntaxNode } from '../../bindings/syntax-node.js';
import { bindTokens } from './macro-bindings.js';
import { bindPattern, bindUse, ITEM, inlineModules, pathOf } from './path-bindings.js';

type MaybeNode = SyntaxNode | undefined;

const NEVER_RETURNS = /^(?:panic|unreachable|unimplemented|todo|bail)$/;
const WRAPS: Record<string, string> = { Some: 'Option', Ok: 'Result' };
const local = (from: number | undefined): Declared => ({ kind: 'variable', from });
const typesIn = (list: MaybeNode): SyntaxNode[] => list?.children.filter(({ kind }) => kind !== 'lifetime') ?? [];

function bindTypeParameters(b: Binder, node: SyntaxNode): string[] {
  const parameters = typesIn(node.field('type_parameters')).filter(({ kind }) => !/lifetime|attribute/.test(kind));
  const declared = parameters.map((one) => b.declare(one.first ?? one, { kind: 'typeParameter', parents: [] }));
  const bound = (name: string | undefined, bounds: MaybeNode): void =>
    void b.declared(name ?? '')?.parents?.push(...b.visitAll(typesIn(bounds)));
  for (const one of [...parameters, ...(node.child('where_clause')?.children ?? [])])
    bound(one.first?.text, one.child('trait_bounds'));
  return declared.map(({ name }) => name);
}

const functionItem: BindingRule = (node, b) => {
  const list = node.field('parameters')?.children.filter(({ kind }) => kind !== 'attribute_item') ?? [];
  const hasSelf = list[0]?.kind === 'self_parameter' || list[0]?.field('pattern')?.kind === 'self';
  const kind = b.scopeAt(b.scope).kind === 'members' ? 'method' : 'function';
  const declaration = b.declare(node.field('name'), { kind, space: Space.callable, isStatic: !hasSelf }, node);
  b.inFunction(declaration, node, () => {
    declaration.typeParameters = bindTypeParameters(b, node);
    declaration.parameters = list.slice(hasSelf ? 1 : 0).map((parameter) => {
      const type = b.visit(parameter.field('type'));
      bindPattern(b, parameter.field('pattern'), type, { kind: 'parameter' });
      return type;
    });
    // A method that is called by its path gets its receiver as one more argument.
    declaration.arity = [declaration.parameters.length, list.length];
    declaration.returns = b.visit(node.field('return_type'));
  });
};

function bindFields(b: Binder, owner: Declaration, body: MaybeNode): void {
  const { self } = b;
  b.inType(owner, body, () => {
    if (owner.kind === 'enumMember') b.self = self;
    for (const [i, type] of (body?.kind.startsWith('ordered') ? body.fields('type') : []).entries())
      b.declare(String(i), { kind: 'field', space: Space.value, value: b.visit(type) });
  });
}

const typeItem =
  (kind: Declared['kind']): BindingRule =>
  (node, b) => {
    const body = node.field('body');
    const isValueToo = kind === 'struct' && body?.kind !== 'field_declaration_list';
    const declaration = b.declare(node.field('name'), { kind, space: Space.type | (isValueToo ? ITEM : 0) }, node);
    b.inBlock(node, () => {
      declaration.typeParameters = bindTypeParameters(b, node);
      declaration.parents = b.visitAll(typesIn(node.field('bounds'))).map((parent) => b.mark(parent, 'extends'));
      if (kind !== 'typeAlias') bindFields(b, declaration, body);
      else declaration.value = b.visit(node.field('type'));
    });
  };

const implItem: BindingRule = (node, b) =>
  b.inBlock(node, () => {
    bindTypeParameters(b, node);
    const [type, trait, body] = [b.visit(node.field('type')), node.field('trait'), node.field('body')];
    const implemented = trait && b.mark(b.visit(trait), 'extends');
    b.within(b.newScope({ kind: 'members', extends: type, implements: implemented }), body, () => {
      b.self = b.derive(Op.self, type);
    });
    // What a type dereferences to gives it members, as a parent would.
    const target = /\bDeref$/.test(trait?.text ?? '') ? body?.child('type_item')?.field('type') : undefined;
    if (target) b.newScope({ kind: 'members', extends: type, implements: b.visit(target) });
  });

const modItem: BindingRule = (node, b) => {
  const [name, body] = [node.field('name'), node.field('body')];
  if (body) {
    const declaration = b.declare(name, { kind: 'module', space: Space.type }, node);
    declaration.members = b.newScope({ kind: 'module', owner: declaration.id });
    return b.within(declaration.members, body);
  }
  const attributes = /(?:#\[[^\n]*\]\s*)*$/.exec(b.text.slice(Math.max(0, node.start - 400), node.start))?.[0] ?? '';
  const path = /\bpath\s*=\s*"([^"]+)"/.exec(attributes)?.[1];
  const outer = inlineModules(b).map((scope) => b.declarations[b.scopeAt(scope).owner ?? 0]?.name);
  const value = b.module(path ? `path ${path}` : `mod ${[...outer.reverse(), name?.text].join('/')}`, name?.start);
  b.declare(name, { kind: 'module', space: Space.type, value }, node);
};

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

  use_declaration: (node, b) => bindUse(b, node.field('argument')),
  extern_crate_declaration(node, b) {
    const name = node.field('name');
    b.declare(node.last, { kind: 'alias', value: b.skip(name, b.module(`extern ${name?.text}`, name?.start)) });
  },
  mod_item: modItem,
  ...forKinds('function_item function_signature_item', functionItem),
  ...forKinds('struct_item union_item', typeItem('struct')),
  enum_item: typeItem('enum'),
  trait_item: typeItem('interface'),
  type_item: typeItem('typeAlias'),
  associated_type: typeItem('typeParameter'),
  impl_item: implItem,
  enum_variant(node, b) {
    const value = b.termAt(b.self).subject;
    bindFields(
      b,
      b.declare(node.field('name'), { kind: 'enumMember', value, returns: value }, node),
      node.field('body'),
    );
  },
  ...forKinds('field_declaration const_item static_item', (node, b) => {
    const kind = node.kind === 'field_declaration' ? 'field' : 'constant';
    b.declare(node.field('name'), { kind, space: Space.value, value: b.visit(node.field('type')) }, node);
  }),
  macro_definition(node, b) {
    // A macro is seen outside the module that defines it.
    b.declare(
      node.field('name'),
      { kind: 'function', space: Space.macro, scope: b.scopeAt(b.scope).kind === 'module' ? 0 : b.scope },
      node,
    );
    for (const rule of node.children.filter(({ kind }) => kind === 'macro_rule')) {
      b.skip(rule.first);
      b.inBlock(rule, () => {
        b.self = UNKNOWN_TERM;
        bindTokens(b, rule.last);
      });
    }
  },
};
