// Python's rules for binding names.
import type { Binder, BindingRule, BindingRules } from '../../bindings/binder.js';
import { type Declaration, Op, type TermId, UNKNOWN_TERM } from '../../bindings/binding-model.js';
import * as common from '../../bindings/common-rules.js';
import { forKinds } from '../../bindings/common-rules.js';
import type { SyntaxNode } from '../../bindings/syntax-node.js';
import { assignmentRules, bindTarget } from './assignment-bindings.js';
import { lastName, typeOf } from './type-bindings.js';

const wholeOf = (node: SyntaxNode): SyntaxNode => (node.parent?.kind === 'decorated_definition' ? node.parent : node);

function bindTypeParameters(b: Binder, node: SyntaxNode, owner: Declaration): void {
  for (const { first } of node.field('type_parameters')?.children ?? []) {
    const isBounded = first?.kind === 'constrained_type';
    const parents = isBounded ? [typeOf(b, first.last)] : [];
    const { name } = b.declare(isBounded ? first.first?.first : first, { kind: 'typeParameter', parents });
    owner.typeParameters = [...(owner.typeParameters ?? []), name];
  }
}

/** Reads the types and defaults of parameters, which belong to the scope around the function. */
function parametersOf(b: Binder, node: SyntaxNode): { name: SyntaxNode | undefined; type: TermId | undefined }[] {
  return (node.field('parameters')?.children ?? []).flatMap((parameter) => {
    if (parameter.kind.endsWith('separator')) return [];
    b.visit(parameter.field('value'));
    const written = parameter.field('type');
    const type = written && typeOf(b, written);
    const name = /^(?:typed|default)/.test(parameter.kind) ? parameter.first : parameter;
    if (!name?.kind.includes('splat')) return { name, type };
    const container = name.kind.startsWith('list') ? 'list' : 'dict';
    return {
      name: name.first,
      type: b.builtIn(container, [b.builtIn('str'), type ?? 0].slice(container === 'list' ? 1 : 0)),
    };
  });
}

const functionDefinition: BindingRule = (node, b) => {
  const decorators = wholeOf(node).children.filter(({ kind }) => kind === 'decorator');
  const has = (pattern: RegExp): boolean => decorators.some(({ text }) => pattern.test(text));
  const owner = b.scopeAt(b.scope).kind === 'members' ? b.type : undefined;
  const isProperty = owner && has(/property$|\.(?:setter|getter|deleter)$/);
  const kind = isProperty ? 'property' : owner ? 'method' : 'function';
  const declaration = b.declare(node.field('name'), { kind }, wholeOf(node));
  const read = (): void => {
    bindTypeParameters(b, node, declaration);
    const parameters = parametersOf(b, node);
    const written = node.field('return_type');
    if (written) declaration.returns = typeOf(b, written);
    const receiver = owner && !has(/staticmethod$/) ? parameters[0] : undefined;
    const isOfClass = has(/classmethod$/) || /^__(?:new|init_subclass|class_getitem)__$/.test(declaration.name);
    if (receiver) receiver.type = isOfClass ? b.add(Op.classOf, b.self) : b.self;
    declaration.parameters = parameters.filter((one) => one !== receiver).map(({ type }) => type ?? UNKNOWN_TERM);
    b.inFunction(declaration, node, () => {
      for (const { name, type } of parameters)
        b.declare(name, { kind: 'parameter', value: type ?? UNKNOWN_TERM, isTyped: type !== undefined });
    });
  };
  if (node.field('type_parameters')) b.inBlock(undefined, read);
  else read();
  if (isProperty) declaration.value = has(/\.(?:setter|deleter)$/) ? b.either([]) : declaration.returns;
  // Such a function gives something to enter, and what it yields comes from that.
  if (has(/contextmanager$/))
    declaration.returns = b.builtIn('ContextManager', [b.derive(Op.iterated, declaration.returns ?? 0)]);
};

const classDefinition: BindingRule = (node, b) => {
  const declaration = b.declare(node.field('name'), { kind: 'class', parents: [] }, wholeOf(node));
  const read = (): void => {
    bindTypeParameters(b, node, declaration);
    for (const base of node.field('superclasses')?.children ?? []) {
      if (base.kind === 'keyword_argument') continue;
      const name = lastName(base.kind === 'subscript' ? base.first : base);
      const parent = b.mark(typeOf(b, base), 'extends');
      if (name === 'Protocol') declaration.shape = [];
      const isMarker = /^(?:Generic|Protocol|ABC|object)$/.test(name);
      if (!isMarker) declaration.parents?.push(parent);
      const listed = base.kind === 'subscript' ? base.children.slice(1).map(({ text }) => text) : [];
      if (isMarker && listed.length > 0) declaration.typeParameters = listed;
    }
    const first = b.declarations.length;
    b.visit(node.field('superclasses'));
    b.inType(declaration, node.field('body'));
    for (const { scope, name } of declaration.shape ? b.declarations.slice(first) : [])
      if (scope === declaration.members) declaration.shape?.push(name);
  };
  if (node.field('type_parameters')) b.inBlock(undefined, read);
  else read();
};

const comprehension: BindingRule = (node, b) => {
  const clauses = node.children.filter(({ kind }) => kind === 'for_in_clause');
  // The first list of items is read outside the comprehension's scope.
  b.visit(clauses[0]?.field('right'));
  b.within(b.newScope({ kind: 'block' }), node, () => b.visitAll(clauses));
  return node.kind.startsWith('dict') ? b.builtIn('dict') : b.builtIn('list', [b.visit(node.first)]);
};

export const rules: BindingRules = {
  ...assignmentRules,
  identifier: (node, b) => b.use(node),
  attribute(node, b) {
    const object = b.visit(node.first);
    const member = b.member(object, node.last);
    return node.last?.text === '__class__' ? b.derive(Op.classOf, object) : member;
  },
  call(node, b) {
    const list = node.last?.kind === 'argument_list' ? node.last.children : [];
    const [callee, name] = [b.visit(node.first), lastName(node.first)];
    const cast = name === 'cast' && list.length === 2 ? typeOf(b, list[0]) : undefined;
    const result = b.call(callee, list);
    if (node.first?.text === 'super') return b.derive(Op.parent, b.self);
    if (node.first?.text === 'type' && list.length === 1) return b.derive(Op.classOf, b.visit(list[0]));
    return cast ?? result;
  },
  keyword_argument: (node, b) => void b.skip(node.first),
  subscript(node, b) {
    const object = b.visit(node.first);
    if (node.last?.kind === 'slice') return object;
    return node.last?.kind === 'integer' ? b.part(object, Number(node.last.text)) : b.derive(Op.element, object);
  },
  decorator: (node, b) => void b.mark(b.visit(node.first), 'call'),
  type: (node, b) => typeOf(b, node.first),
  parenthesized_expression: common.firstChild,
  boolean_operator: (node, b) => (node.token('operator') === 'and' ? common.lastChild : common.anyChild)(node, b),
  conditional_expression: (node, b) => b.either([b.visit(node.first), b.visit(node.last)]),
  binary_operator: (node, b) => (node.first?.kind === 'string' ? b.builtIn('str') : undefined),
  await: common.awaited,
  none: common.nullValue,
  ...forKinds('string concatenated_string', common.builtIn('str')),
  ...forKinds('integer float true false', common.builtIn('primitive')),
  ...forKinds('list set', common.listOf('list')),
  ...forKinds('tuple expression_list', common.tuple),
  dictionary: common.builtIn('dict'),
  ...forKinds('list_comprehension set_comprehension dictionary_comprehension generator_expression', comprehension),

  function_definition: functionDefinition,
  class_definition: classDefinition,
  lambda(node, b) {
    const parameters = parametersOf(b, node);
    return b.inFunction(b.declare('', { kind: 'function' }), node, () => {
      for (const { name } of parameters) b.declare(name, { kind: 'parameter', value: UNKNOWN_TERM });
      b.returned.push(b.visit(node.last));
    });
  },
  type_alias_statement(node, b) {
    const name = node.first?.first;
    b.declare(
      name?.kind === 'generic_type' ? name.first : name,
      { kind: 'typeAlias', value: typeOf(b, node.last) },
      node,
    );
  },
  return_statement: common.returning,
  yield: (_, b) => void b.returned.push(UNKNOWN_TERM),
  // In a `case`, a lone name captures the subject and a dotted one is a value or a class.
  dotted_name(node, b) {
    const [first, ...rest] = node.children;
    if (rest.length === 0 && node.parent?.kind !== 'class_pattern') return bindTarget(b, first, UNKNOWN_TERM, node.end);
    return rest.reduce((object, name) => b.member(object, name), b.use(first));
  },
  keyword_pattern: (node, b) => b.member(UNKNOWN_TERM, node.first),
};
