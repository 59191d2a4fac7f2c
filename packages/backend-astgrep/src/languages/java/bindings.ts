// Java's rules for binding names. A type comes to an instance of itself.
import type { Binder, BindingRule, BindingRules, Declared } from '../../bindings/binder.js';
import { type Declaration, MANY_ARGUMENTS, Op, Space, type TermId } from '../../bindings/binding-model.js';
import * as common from '../../bindings/common-rules.js';
import { forKinds } from '../../bindings/common-rules.js';
import type { MaybeNode, SyntaxNode } from '../../bindings/syntax-node.js';

const VALUE_OR_TYPE = Space.value | Space.type;
const TYPE_KINDS: Record<string, Declared['kind']> = {
  class_declaration: 'class',
  record_declaration: 'class',
  enum_declaration: 'enum',
  interface_declaration: 'interface',
  annotation_type_declaration: 'interface',
};
/** A number of a later type here holds any of an earlier one. */
const NUMBERS = ['int', 'long', 'float', 'double'];

function modifiersOf(node: SyntaxNode): Pick<Declaration, 'isStatic' | 'isPrivate'> {
  const words = node.child('modifiers')?.text.replace(/"(?:[^"\\]|\\.)*"|\/\/.*/g, '') ?? '';
  return { isStatic: /\bstatic\b/.test(words), isPrivate: /\bprivate\b/.test(words) };
}

function bindTypeParameters(b: Binder, node: SyntaxNode, owner: Declaration): void {
  const parameters = node.field('type_parameters')?.children ?? [];
  const declared = parameters.map((one) =>
    b.declare(one.child('type_identifier'), { kind: 'typeParameter', space: Space.type }),
  );
  for (const [i, one] of declared.entries()) one.parents = b.visitAll(parameters[i]?.child('type_bound')?.children);
  if (declared.length > 0) owner.typeParameters = declared.map(({ name }) => name);
}

/** Declares a variable whose type is written before it, or is `var`. */
function bindVariable(b: Binder, declarator: MaybeNode, type: MaybeNode, as: Declared, inferred?: TermId): TermId {
  const initial = declarator?.field('value');
  const isInferred = type?.text === 'var';
  if (isInferred) b.skip(type);
  else if (initial) initial.expected = () => b.visit(type);
  const written = isInferred ? (inferred ?? b.visit(initial)) : b.visit(type);
  const value = declarator?.field('dimensions') ? b.builtIn('array', [written]) : written;
  const whole = as.kind === 'field' ? declarator?.parent : undefined;
  b.declare(declarator?.field('name') ?? declarator?.last, { space: Space.value, isTyped: true, value, ...as }, whole);
  return value;
}

function bindParameter(b: Binder, node: SyntaxNode, as: Declared): TermId {
  if (node.kind !== 'spread_parameter') return bindVariable(b, node, node.field('type'), as);
  const type = b.visit(node.children.find(({ kind }) => kind !== 'modifiers'));
  b.declare(node.last?.field('name'), { ...as, space: Space.value, value: b.builtIn('array', [type]) });
  return type;
}

const method: BindingRule = (node, b) => {
  const isConstructor = node.kind.includes('constructor');
  const name = node.field('name');
  // A constructor is called by the name of its class, so that is the symbol.
  if (isConstructor) b.skip(name);
  const as: Declared = { kind: 'method', space: Space.callable, ...modifiersOf(node) };
  const declaration = b.declare(isConstructor ? '' : name, as, node);
  b.inFunction(declaration, node, () => {
    bindTypeParameters(b, node, declaration);
    const list = node.field('parameters')?.children.filter(({ kind }) => kind !== 'receiver_parameter') ?? [];
    declaration.parameters = list.map((parameter) => bindParameter(b, parameter, { kind: 'parameter' }));
    const isVariadic = list.at(-1)?.kind === 'spread_parameter';
    declaration.arity = isVariadic ? [list.length - 1, MANY_ARGUMENTS] : [list.length, list.length];
    declaration.returns = b.visit(node.field('type'));
  });
};

const typeDeclaration: BindingRule = (node, b) => {
  const kind = TYPE_KINDS[node.kind] ?? 'class';
  const declaration = b.declare(node.field('name'), { kind, space: Space.type }, node);
  b.inBlock(node, () => {
    bindTypeParameters(b, node, declaration);
    const clauses = node.children.filter((child) =>
      /^(?:superclass|super_interfaces|extends_interfaces)$/.test(child.kind),
    );
    declaration.parents = clauses
      .flatMap((clause) => b.visitAll((clause.child('type_list') ?? clause).children))
      .map((parent) => b.mark(parent, 'extends'));
    b.inType(declaration, node.field('body'), () => {
      // Each part of a record is a field and a method.
      for (const part of node.field('parameters')?.children ?? [])
        bindParameter(b, part, { kind: 'field', space: Space.value | Space.callable, arity: [0, 0] });
    });
  });
};

function anonymousClass(b: Binder, body: MaybeNode, parent: TermId): TermId | undefined {
  return body && b.inType(b.declare('', { kind: 'class', parents: [parent] }), body);
}

const creation: BindingRule = (node, b) => {
  const type = b.visit(node.field('type'));
  b.call(type, node.field('arguments')?.children);
  const subclass = anonymousClass(b, node.child('class_body'), type);
  return subclass ?? b.applied(type, b.termAt(type).list, Op.construct);
};

const binary: BindingRule = (node, b) => {
  const types = b.visitAll(node.children);
  const operator = node.token('operator') ?? '';
  if (/^(?:[<>=!]=|[<>]|&&|\|\|)$/.test(operator)) return b.builtIn('boolean');
  const names = types.map((type) => (b.termAt(type).op === Op.builtIn ? b.termAt(type).name : ''));
  if (operator === '+' && names.includes('String')) return b.builtIn('String');
  const widest = NUMBERS.findLast((name) => names.includes(name));
  return widest && names.every((name) => NUMBERS.includes(name))
    ? b.builtIn(widest)
    : b.either([...types, b.builtIn('int')]);
};

/** The module that a dotted name in an import stands for, up to the first name of a type. */
function importedName(b: Binder, node: MaybeNode): TermId {
  if (node?.kind === 'scoped_identifier' && /(?:^|\.)[A-Z]/.test(node.text))
    return b.skip(node, b.member(importedName(b, node.first), node.last));
  return b.skip(node, b.module(node?.text ?? '', node?.parent?.kind === 'import_declaration' ? node.start : undefined));
}

export const rules: BindingRules = {
  package_declaration(node, b) {
    b.summary.packageName = node.last?.text;
    b.skip(node.last);
  },
  module_declaration: common.ignored,
  import_declaration(node, b) {
    const value = b.mark(importedName(b, node.first), 'import');
    if (node.child('asterisk')) b.importAll(value);
    else b.declare(node.first?.last?.text, { kind: 'alias', value, isPrivate: true });
  },
  identifier: (node, b) => b.use(node, VALUE_OR_TYPE),
  scoped_identifier: (node, b) => b.member(b.visit(node.first), node.last, Space.type),
  type_identifier: (node, b) => b.instance(b.use(node, Space.type)),
  scoped_type_identifier(node, b) {
    const outer = b.termAt(b.visit(node.first));
    return b.instance(b.member(outer.subject, node.last, Space.type));
  },
  generic_type: (node, b) => b.applied(b.visit(node.first), b.visitAll(node.last?.children)),
  wildcard: (node, b) => (/\bsuper\b/.test(node.text) ? undefined : b.visit(node.last)),
  array_type: (node, b) =>
    (node.last?.text.match(/\[/g) ?? []).reduce((type) => b.builtIn('array', [type]), b.visit(node.first)),
  annotated_type: common.lastChild,
  ...forKinds('integral_type floating_point_type boolean_type', (node, b) => b.builtIn(node.text)),
  ...forKinds('decimal_integer_literal hex_integer_literal octal_integer_literal binary_integer_literal', (node, b) =>
    b.builtIn(/l$/i.test(node.text) ? 'long' : 'int'),
  ),
  decimal_floating_point_literal: (node, b) => b.builtIn(/f$/i.test(node.text) ? 'float' : 'double'),
  ...forKinds('true false', common.builtIn('boolean')),
  character_literal: common.builtIn('char'),
  string_literal: common.builtIn('String'),
  class_literal: (node, b) => b.builtIn('Class', [b.visit(node.first)]),
  null_literal: common.nullValue,

  this: (_, b) => b.self,
  super: (_, b) => b.derive(Op.parent, b.self),
  field_access(node, b) {
    const object = b.visit(node.first);
    return node.last?.kind === 'this' ? b.instance(object) : b.member(object, node.last, VALUE_OR_TYPE);
  },
  method_invocation(node, b) {
    const [object, name] = [node.field('object'), node.field('name')];
    const callee = object ? b.member(b.visit(object), name, Space.callable) : b.use(name, Space.callable);
    return b.call(callee, node.field('arguments')?.children);
  },
  method_reference(node, b) {
    const object = b.visit(node.first);
    if (node.last?.kind === 'identifier' && node.last !== node.first) b.member(object, node.last, Space.callable);
  },
  object_creation_expression: creation,
  array_creation_expression: (node, b) => b.builtIn('array', [b.visit(node.field('type'))]),
  array_access: common.elementOf('array'),
  cast_expression: (node, b) => b.visit(node.field('type')),
  ...forKinds('parenthesized_expression assignment_expression unary_expression update_expression', common.firstChild),
  ternary_expression: common.anyField('consequence', 'alternative'),
  binary_expression: binary,
  instanceof_expression(node, b) {
    if (node.field('name')) bindVariable(b, node, node.field('right'), { kind: 'variable', from: node.end });
    return b.builtIn('boolean');
  },
  ...forKinds('type_pattern record_pattern_component', (node, b) => {
    bindVariable(b, node, node.first, { kind: 'variable', from: node.end });
  }),
  lambda_expression(node, b) {
    const list = node.field('parameters');
    const parameters = list?.kind === 'identifier' ? [list] : (list?.children ?? []);
    const declaration = b.declare('', { kind: 'function', arity: [parameters.length, parameters.length] });
    return b.inFunction(declaration, node, () => {
      for (const [i, parameter] of parameters.entries()) {
        if (parameter.kind !== 'identifier') bindParameter(b, parameter, { kind: 'parameter' });
        else b.declare(parameter, { kind: 'parameter', space: Space.value, value: b.expectedParameter(node, i) });
      }
    });
  },

  ...forKinds(Object.keys(TYPE_KINDS).join(' '), typeDeclaration),
  ...forKinds('method_declaration constructor_declaration compact_constructor_declaration', method),
  annotation_type_element_declaration: method,
  element_value_pair(node, b) {
    const annotation = b.visit(node.parent?.parent?.field('name'));
    b.member(annotation, node.first, Space.callable);
  },
  enum_constant(node, b) {
    const value = b.termAt(b.self).subject;
    b.declare(node.field('name'), { kind: 'enumMember', space: Space.value, isStatic: true, value }, node);
    anonymousClass(b, node.field('body'), value);
  },
  // The constant of an enum is written bare in a `case`.
  switch_label(node, b) {
    const subject = b.visit(node.parent?.parent?.parent?.field('condition'));
    for (const name of node.children.filter(({ kind }) => kind === 'identifier'))
      b.skip(
        name,
        b.add(Op.key, subject, [b.add(Op.name, b.scope, [], name.text)], name.text, name.start, Space.value),
      );
  },
  ...forKinds('field_declaration constant_declaration local_variable_declaration', (node, b) => {
    const as: Declared =
      node.kind === 'local_variable_declaration'
        ? { kind: 'variable', from: node.start }
        : { kind: 'field', ...modifiersOf(node) };
    for (const declarator of node.fields('declarator')) bindVariable(b, declarator, node.field('type'), as);
  }),
  resource: (node, b) => void (node.field('name') && bindVariable(b, node, node.field('type'), { kind: 'variable' })),
  catch_formal_parameter: (node, b) => void bindVariable(b, node, node.child('catch_type'), { kind: 'parameter' }),
  catch_type: common.anyChild,
  enhanced_for_statement(node, b) {
    const item = b.derive(Op.iterated, b.visit(node.field('value')));
    b.inBlock(node, () => bindVariable(b, node, node.field('type'), { kind: 'variable' }, item));
  },
  ...forKinds('block for_statement catch_clause try_with_resources_statement switch_block switch_rule', common.block),
  labeled_statement: (node, b) => void b.skip(node.first),
  ...forKinds('break_statement continue_statement', common.ignored),
};
