// Go's rules for binding names. A type comes to an instance of itself.
import type { Binder, BindingRule, BindingRules } from '../../bindings/binder.js';
import { type Declaration, Op, type TermId, UNKNOWN_TERM } from '../../bindings/binding-model.js';
import * as common from '../../bindings/common-rules.js';
import { forKinds } from '../../bindings/common-rules.js';
import type { MaybeNode, SyntaxNode } from '../../bindings/syntax-node.js';

/** By custom, a package has the last name in its path, less a version and any `go-`. */
const PACKAGE_NAME = /([^/.-]+)(?:\.v\d+|\/v\d+|[.-]go)?$/;

/** Declares a list of parameters or results, and returns their types. */
function bindParameters(b: Binder, list: MaybeNode, from: number | undefined): TermId[] {
  return (list?.children ?? []).flatMap((parameter) => {
    const type = b.visit(parameter.field('type'));
    const value = parameter.kind.startsWith('variadic') ? b.builtIn('slice', [type]) : type;
    const names = parameter.fields('name');
    for (const name of names) b.declare(name, { kind: 'parameter', value, isTyped: true, from });
    return Array<TermId>(Math.max(1, names.length)).fill(type);
  });
}

function bindTypeParameters(b: Binder, node: SyntaxNode, owner: Declaration): void {
  owner.typeParameters = node.field('type_parameters')?.children.flatMap((parameter) => {
    const declared = parameter.fields('name').map((name) => b.declare(name, { kind: 'typeParameter' }));
    for (const one of declared) one.parents = [b.visit(parameter.field('type'))];
    return declared.map(({ name }) => name);
  });
}

function bindFunction(b: Binder, node: SyntaxNode, declaration: Declaration): TermId {
  const [list, result, body] = [node.field('parameters'), node.field('result'), node.field('body')];
  // A parameter may have the name of a package or a type that the signature uses.
  const from = body?.start ?? node.end;
  return b.inFunction(declaration, node, () => {
    bindTypeParameters(b, node, declaration);
    bindParameters(b, node.field('receiver'), from);
    declaration.parameters = bindParameters(b, list, from);
    const results = result?.kind === 'parameter_list' ? bindParameters(b, result, from) : [b.visit(result)];
    declaration.returns = results.length === 1 ? results[0] : b.builtIn('tuple', results);
  });
}

/** Declares names for values. One value for several names is a tuple, or has a flag after it. */
function bindNames(b: Binder, names: SyntaxNode[], values: TermId[], whole: SyntaxNode, type?: TermId): void {
  const isTuple = values.length === 1 && names.length > 1;
  const [first = UNKNOWN_TERM] = values;
  const kind = whole.kind === 'const_spec' ? 'constant' : 'variable';
  for (const [i, name] of names.entries()) {
    // `:=` only assigns to a name that its scope already has.
    if (b.scope !== 0 && b.declared(name.text)) continue;
    const part = b.termAt(first).op === Op.call ? b.part(first, i) : i === 0 ? first : b.builtIn('bool');
    const value = type ?? (isTuple ? part : (values[i] ?? UNKNOWN_TERM));
    b.declare(name, { kind, value, isTyped: true, from: b.scope === 0 ? undefined : whole.end }, whole);
  }
}

const shortDeclaration: BindingRule = (node, b) => {
  const [left, right] = [node.field('left'), node.field('right')];
  if (!left || !node.textBefore(right).includes(':=')) return;
  const values = b.visitAll(right?.kind === 'expression_list' ? right.children : right && [right]);
  const [items = UNKNOWN_TERM] = values;
  const ranged = (): TermId[] => [b.part(b.derive(Op.iterated, items), 0), b.derive(Op.element, items)];
  bindNames(b, left.children, node.kind === 'range_clause' ? ranged() : values, node);
};

/** Embedded types give their members, and in a struct are fields too. */
function bindMembers(b: Binder, type: SyntaxNode, declaration: Declaration): TermId {
  const isInterface = type.kind === 'interface_type';
  const body = isInterface ? type : type.first;
  Object.assign(declaration, { kind: isInterface ? 'interface' : 'struct', shape: isInterface ? [] : undefined });
  const instance = b.inType(declaration, body, () => {
    for (const member of body?.children ?? []) {
      const names = member.fields('name');
      if (member.kind === 'method_elem') {
        declaration.shape?.push(names[0]?.text ?? '');
        b.skip(member, bindFunction(b, member, b.declare(names[0], { kind: 'method' }, member)));
        continue;
      }
      const written = member.field('type') ?? member.first;
      const value = b.visit(written);
      for (const name of names) b.declare(name, { kind: 'field', value, isTyped: true }, member);
      if (names.length > 0 || member.children.length > (isInterface ? 1 : 2)) continue;
      declaration.parents = [...(declaration.parents ?? []), b.mark(value, 'extends')];
      const name = /(\w+)(?:\[.*)?$/.exec(written?.text ?? '')?.[1] ?? '';
      if (!isInterface) b.declare(name, { kind: 'field', value, isTyped: true });
    }
  });
  return b.skip(type, instance);
}

/** A literal inside another may leave out its type. */
function bindLiteral(b: Binder, body: MaybeNode, type: TermId): void {
  for (const element of body?.children ?? []) {
    const [key, value] = element.kind === 'keyed_element' ? [element.first?.first, element.last] : [undefined, element];
    if (key?.kind === 'identifier') {
      // Only the literal's type tells the name of a field from a constant that is a map's key.
      b.skip(key, b.add(Op.key, type, [b.add(Op.name, b.scope, [], key.text)], key.text, key.start));
    }
    if (value?.first?.kind === 'literal_value') bindLiteral(b, value.first, b.derive(Op.element, type));
  }
}

const call: BindingRule = (node, b) => {
  const [callee, given] = [node.field('function'), node.field('arguments')?.children ?? []];
  const name = callee?.kind === 'identifier' ? callee.text : '';
  const result = b.call(b.visit(callee?.kind === 'index_expression' ? callee.first : callee), given);
  return /^(?:new|make|append)$/.test(name)
    ? b.visit(given[0])
    : callee?.kind === 'index_expression'
      ? UNKNOWN_TERM
      : result;
};

export const rules: BindingRules = {
  package_clause(node, b) {
    b.summary.packageName = node.first?.text;
    b.skip(node.first);
  },
  import_spec(node, b) {
    const [name, path] = [node.field('name'), node.field('path')];
    const specifier = path?.text.slice(1, -1) ?? '';
    const value = b.module(specifier, (path?.start ?? 0) + 1);
    if (name?.kind === 'dot') b.importAll(value);
    else b.declare(name ?? PACKAGE_NAME.exec(specifier)?.[1], { kind: 'alias', value, isPrivate: true });
  },
  ...forKinds('identifier package_identifier', (node, b) => b.use(node)),
  field_identifier: (node, b) => b.member(UNKNOWN_TERM, node),
  type_identifier: (node, b) => (node.text === 'any' ? UNKNOWN_TERM : b.instance(b.use(node))),
  qualified_type: (node, b) => b.instance(b.member(b.use(node.first), node.last)),
  generic_type: (node, b) => b.applied(b.visit(node.first), b.visitAll(node.last?.children)),
  pointer_type: (node, b) => b.derive(Op.concrete, b.visit(node.first)),
  ...forKinds('parenthesized_type parenthesized_expression type_elem type_constraint', (node, b) =>
    node.children.length === 1 ? b.visit(node.first) : undefined,
  ),
  ...forKinds('slice_type array_type implicit_length_array_type', (node, b) =>
    b.builtIn('slice', [b.visit(node.last)]),
  ),
  channel_type: (node, b) => b.builtIn('chan', [b.visit(node.last)]),
  map_type: (node, b) => b.builtIn('map', b.visitAll(node.children)),
  struct_type: (node, b) => bindMembers(b, node, b.declare('', { kind: 'struct' })),
  interface_type: (node, b) => bindMembers(b, node, b.declare('', { kind: 'interface' })),
  ...forKinds('function_type func_literal', (node, b) => bindFunction(b, node, b.declare('', { kind: 'function' }))),

  selector_expression: (node, b) => b.member(b.visit(node.first), node.last),
  call_expression: call,
  // The grammar reads a call of a generic function with one argument as a conversion.
  type_conversion_expression(node, b) {
    const type = b.mark(b.visit(node.first), 'call');
    return node.first?.kind === 'generic_type' ? UNKNOWN_TERM : type;
  },
  type_assertion_expression: common.lastChild,
  composite_literal(node, b) {
    bindLiteral(b, node.last, b.visit(node.first));
    return b.derive(Op.concrete, b.visit(node.first));
  },
  unary_expression: (node, b) =>
    (node.text.startsWith('<-') ? common.elementOf('operand') : common.firstChild)(node, b),
  index_expression: common.elementOf('operand'),
  slice_expression: common.firstChild,
  ...forKinds('interpreted_string_literal raw_string_literal', common.builtIn('string')),
  nil: common.nullValue,

  function_declaration: (node, b) => bindFunction(b, node, b.declare(node.field('name'), { kind: 'function' }, node)),
  method_declaration(node, b) {
    const owner = b.visit(node.field('receiver')?.first?.field('type'));
    const scope = b.newScope({ kind: 'members', extends: owner });
    bindFunction(b, node, b.declare(node.field('name'), { kind: 'method', scope }, node));
  },
  ...forKinds('type_spec type_alias', (node, b) => {
    const kind = node.kind === 'type_alias' ? 'typeAlias' : 'struct';
    const [declaration, type] = [b.declare(node.field('name'), { kind }, node), node.field('type')];
    b.inBlock(node, () => {
      bindTypeParameters(b, node, declaration);
      if (type && kind === 'struct' && /^(?:struct|interface)_type$/.test(type.kind)) bindMembers(b, type, declaration);
      else declaration.value = b.visit(type);
    });
  }),
  ...forKinds('var_spec const_spec', (node, b) => {
    const type = node.field('type');
    bindNames(b, node.fields('name'), b.visitAll(node.field('value')?.children), node, type && b.visit(type));
  }),
  ...forKinds('short_var_declaration range_clause receive_statement', shortDeclaration),
  ...forKinds('block if_statement for_statement expression_switch_statement', common.block),
  ...forKinds('expression_case default_case communication_case', common.block),
  type_switch_statement: (node, b) =>
    b.inBlock(node, () => {
      b.visit(node.field('initializer'));
      const [name, subject] = [node.field('alias')?.first, b.visit(node.field('value'))];
      b.skip(name);
      for (const clause of node.children.filter(({ kind }) => kind.endsWith('_case'))) {
        const types = b.visitAll(clause.fields('type'));
        const value = types.length === 1 ? types[0] : subject;
        b.inBlock(clause, () => name && b.declare(name, { kind: 'variable', value, isTyped: true }));
      }
    }),
};
