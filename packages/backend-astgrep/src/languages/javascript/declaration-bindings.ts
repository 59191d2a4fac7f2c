// How JavaScript and TypeScript declare variables, functions and classes.
import type { Binder, Declared } from '../../bindings/binder.js';
import { type Declaration, NULL_TERM, Op, Space, type TermId, UNKNOWN_TERM } from '../../bindings/binding-model.js';
import type { MaybeNode, SyntaxNode } from '../../bindings/syntax-node.js';
import { importAs, isImported } from './module-bindings.js';

export const isFunction = (node: MaybeNode): node is SyntaxNode =>
  node !== undefined && /^(?:arrow_function|function_expression|generator_function)$/.test(node.kind);

/** A key that is computed or quoted is no name, and what is in it is visited later. */
export const keyOf = (node: MaybeNode): MaybeNode => (node?.kind.endsWith('identifier') ? node : undefined);

/** Declares each name in a pattern as its part of `value`. */
export function bindPattern(b: Binder, node: MaybeNode, value: TermId, as: Declared, whole?: SyntaxNode): void {
  if (!node) return;
  const { kind, children } = node;
  if (kind === 'identifier' || kind === 'shorthand_property_identifier_pattern') {
    const own = kind === 'identifier' ? value : b.member(value, node);
    if (as.kind !== 'parameter' && !as.isTyped && isImported(b, own)) importAs(b, node, own);
    else b.declare(node, { space: Space.value, ...as, value: own }, whole);
  } else if (kind === 'object_pattern') for (const child of children) bindPattern(b, child, value, as);
  else if (kind === 'array_pattern') {
    // A hole has no node, and would shift the positions.
    const hasHole = /[[,]\s*,/.test(node.text);
    for (const [i, child] of children.entries()) bindPattern(b, child, hasHole ? UNKNOWN_TERM : b.part(value, i), as);
  } else if (kind === 'pair_pattern') bindPattern(b, node.last, b.member(value, keyOf(node.first)), as);
  else if (kind.endsWith('assignment_pattern')) bindPattern(b, node.first, value, as);
  else if (kind === 'rest_pattern') bindPattern(b, node.first, node.parent?.kind.endsWith('parameter') ? value : 0, as);
}

export function bindTypeParameters(b: Binder, node: SyntaxNode, owner: Declaration): void {
  owner.typeParameters = node.field('type_parameters')?.children.map((parameter) => {
    const declared = b.declare(parameter.field('name'), { kind: 'typeParameter', space: Space.type });
    const bound = parameter.field('constraint');
    if (bound) declared.parents = [b.visit(bound.first)];
    return declared.name;
  });
}

function bindParameter(b: Binder, parameter: SyntaxNode, expected: () => TermId): TermId | undefined {
  const [pattern, type] = [parameter.field('pattern') ?? parameter, parameter.field('type')];
  const value = type ? b.visit(type) : expected();
  if (pattern.kind === 'this') {
    b.self = value;
    return undefined;
  }
  const isTyped = type !== undefined;
  const isProperty =
    pattern !== parameter && /\b(?:public|private|protected|readonly)\s/.test(parameter.textBefore(pattern));
  if (isProperty && b.type?.members !== undefined) {
    const property = b.declare(pattern, { kind: 'field', value, isTyped, scope: b.type.members }, parameter);
    b.declare(property.name, { kind: 'alias', value: b.termOf(property) });
  } else bindPattern(b, pattern, value, { kind: 'parameter', isTyped });
  return value;
}

/** Reads a function of any form. With no `self`, it has that of the code around it. */
export function bindFunction(b: Binder, node: SyntaxNode, declaration: Declaration, self?: TermId): TermId {
  const term = b.inFunction(declaration, node, () => {
    b.self = self ?? b.self;
    const ownName = isFunction(node) ? node.field('name') : undefined;
    if (ownName) b.declare(ownName, { kind: 'alias', value: b.termOf(declaration) });
    bindTypeParameters(b, node, declaration);
    const lone = node.field('parameter');
    declaration.parameters = (lone ? [lone] : (node.field('parameters')?.children ?? [])).flatMap(
      (parameter, position) => bindParameter(b, parameter, () => b.expectedParameter(node, position)) ?? [],
    );
    const [type, body] = [node.field('return_type') ?? node.field('type'), node.field('body')];
    if (type) declaration.returns = b.visit(type);
    if (body?.kind === 'statement_block') b.within(b.scope, body);
    else if (body) b.returned.push(b.visit(body));
    if (type || !body) return;
    const head = node.textBefore(node.field('name') ?? lone ?? node.field('parameters'));
    if (head.includes('*')) declaration.returns = UNKNOWN_TERM;
    else if (/\basync\b/.test(head)) declaration.returns = b.builtIn('Promise', [b.either(b.returned)]);
  });
  return b.skip(node, term);
}

/** Declares a name for a value. A function gets the name itself, and so is a symbol with parameters and a result. */
export function bindValue(
  b: Binder,
  name: MaybeNode,
  value: MaybeNode,
  as: Declared,
  whole: SyntaxNode,
  self = 0,
): TermId {
  if (!isFunction(value)) {
    const declaration = b.declare(name, as, whole);
    declaration.value = value ? b.visit(value) : NULL_TERM;
    return b.termOf(declaration);
  }
  const kind = as.kind === 'field' || as.kind === 'property' ? 'method' : 'function';
  const declaration = b.declare(name, { ...as, kind }, whole);
  return bindFunction(b, value, declaration, value.kind === 'arrow_function' ? undefined : self);
}

export function bindVariable(node: SyntaxNode, b: Binder): void {
  const [name, type, value] = [node.field('name'), node.field('type'), node.field('value')];
  let { scope } = b;
  const isHoisted = node.parent?.kind === 'variable_declaration';
  while (isHoisted && b.scopeAt(scope).kind === 'block') scope = b.scopeAt(scope).parent;
  const kind = node.parent?.token('kind') === 'const' ? 'constant' : 'variable';
  if (!type && isFunction(value)) return void bindValue(b, name, value, { kind, scope, space: Space.value }, node);
  if (type && value) value.expected = () => b.visit(type);
  // A variable with no value is null until it is assigned, unless it is only declared to exist.
  const initial = value ? b.visit(value) : node.parent?.parent?.kind === 'ambient_declaration' ? 0 : NULL_TERM;
  const as: Declared = { kind, scope, isTyped: type !== undefined };
  bindPattern(b, name, type ? b.visit(type) : initial, as, node);
}

function parentsOf(b: Binder, heritage: MaybeNode): TermId[] {
  return (heritage?.children ?? []).flatMap((clause) => {
    if (clause.kind === 'implements_clause') return b.visitAll(clause.children);
    if (clause.kind !== 'extends_clause') return b.instance(b.visit(clause));
    return b.instance(b.visit(clause.first), b.visitAll(clause.child('type_arguments')?.children));
  });
}

export function bindClass(node: SyntaxNode, b: Binder): TermId {
  const name = node.field('name');
  const isExpression = node.kind === 'class';
  // The name of a class expression can be seen only inside it.
  const outer = isExpression ? b.newScope({ kind: 'block' }) : b.scope;
  const declaration = b.declare(name, { kind: 'class', scope: outer }, node);
  b.within(outer, undefined, () =>
    b.inBlock(node, () => {
      bindTypeParameters(b, node, declaration);
      declaration.parents = parentsOf(b, node.child('class_heritage')).map((parent) => b.mark(parent, 'extends'));
      b.inType(declaration, node.field('body'));
    }),
  );
  return b.termOf(declaration);
}

/** Reads a method or a field, of a class, an interface or an object. */
export function bindMember(node: SyntaxNode, b: Binder): void {
  const written = node.field('name') ?? node.field('property');
  const [name, keywords] = [keyOf(written), node.textBefore(written).replace(/@[^\n]*\)|\/[/*].*/g, '')];
  const isStatic = /\bstatic\s/.test(keywords);
  const self = isStatic && b.type ? b.termOf(b.type) : b.self;
  if (name && !/^\s*\?/.test(b.text.slice(name.end, name.end + 4))) b.type?.shape?.push(name.text);
  if (node.field('parameters')) {
    const accessor = /\b([gs]et)\s+$/.exec(keywords)?.[1];
    const kind = accessor ? 'property' : name?.text === 'constructor' ? 'constructor' : 'method';
    const declaration = b.declare(name, { kind, isStatic }, node);
    bindFunction(b, node, declaration, self);
    if (accessor) declaration.value = accessor === 'get' ? declaration.returns : NULL_TERM;
    return;
  }
  const [type, value] = [node.field('type'), node.field('value')];
  if (type && value) value.expected = () => b.visit(type);
  b.within(b.scope, node, () => {
    b.self = self;
    if (type) b.declare(name, { kind: 'field', isStatic, isTyped: true, value: b.visit(type) }, node);
    else bindValue(b, name, value, { kind: 'field', isStatic, isAssigned: !value }, node, self);
  });
}

/** The object's functions see it as `this`, but its other values see the `this` around it. */
export function bindObject(node: SyntaxNode, b: Binder): TermId {
  const declaration = b.declare('', { kind: 'object', parents: [] });
  const outer = [b.self, b.type] as const;
  const instance = b.inType(declaration, node, () => {
    const { self } = b;
    for (const child of node.children) {
      [b.self, b.type] = child.kind === 'method_definition' ? [self, declaration] : outer;
      const name = child.kind === 'pair' ? keyOf(child.first) : undefined;
      const { expected } = node;
      if (name && expected && child.last) child.last.expected = () => b.member(expected(), name.text);
      // A key is a use of the member that the object's type has, if it has a type.
      if (name) b.add(Op.key, expected?.() ?? UNKNOWN_TERM, [], name.text, name.start);
      if (child.kind === 'pair') bindValue(b, name, child.last, { kind: 'property' }, child, self);
      else if (child.kind === 'spread_element') declaration.parents?.unshift(b.visit(child.first));
      else if (child.kind === 'shorthand_property_identifier') {
        b.declare(child, { kind: 'alias', value: b.use(child, Space.value) });
      }
      b.visit(child);
    }
  });
  return b.derive(Op.concrete, instance);
}
