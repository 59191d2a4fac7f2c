// TypeScript's rules for binding names: JavaScript's, and those for types. A type comes to an instance of itself.
import type { BindingRule, BindingRules } from '../../bindings/binder.js';
import { NULL_TERM, Op, SIGNATURES, Space, UNKNOWN_TERM } from '../../bindings/binding-model.js';
import * as common from '../../bindings/common-rules.js';
import { forKinds } from '../../bindings/common-rules.js';
import { rules as javascript } from '../javascript/bindings.js';
import { bindFunction, bindMember, bindTypeParameters, keyOf } from '../javascript/declaration-bindings.js';

/** Built-in types that have the members of their first argument, or some of them. */
const KEEPS_MEMBERS = /^(?:Partial|Required|Readonly|NonNullable|Pick|Omit|NoInfer)$/;

const signature =
  (name: string): BindingRule =>
  (node, b) =>
    bindFunction(b, node, b.declare(name, { kind: 'method' }));

const namespace: BindingRule = (node, b) => {
  const name = node.field('name');
  // The types that it adds to another module are seen by files that import nothing from this one.
  b.summary.hasGlobals ||= name?.kind === 'string';
  const declaration = b.declare(keyOf(name), { kind: 'module' }, node);
  declaration.members = b.newScope({ kind: 'function', owner: declaration.id });
  b.within(declaration.members, node.field('body'));
};

export const rules: BindingRules = {
  ...javascript,
  type_identifier: (node, b) => b.instance(b.use(node, Space.type)),
  nested_type_identifier(node, b) {
    const module = node.first?.kind === 'identifier' ? b.use(node.first) : b.visit(node.first);
    return b.instance(b.member(module, node.last, Space.type));
  },
  nested_identifier: (node, b) => b.member(b.visit(node.first), node.last),
  generic_type(node, b) {
    const [type, typeArguments] = [b.visit(node.first), b.visitAll(node.last?.children)];
    const name = node.first?.text ?? '';
    if (name === 'ReturnType') return b.derive(Op.call, typeArguments[0] ?? UNKNOWN_TERM);
    if (name === 'InstanceType') return b.derive(Op.construct, typeArguments[0] ?? UNKNOWN_TERM);
    if (name === 'Awaited') return b.derive(Op.awaited, typeArguments[0] ?? UNKNOWN_TERM);
    return KEEPS_MEMBERS.test(name) ? typeArguments[0] : b.applied(type, typeArguments);
  },
  predefined_type(node, b) {
    if (/^(?:void|never|undefined)$/.test(node.text)) return NULL_TERM;
    return /^(?:any|unknown|object)$/.test(node.text) ? UNKNOWN_TERM : b.builtIn(node.text);
  },
  ...forKinds('type_annotation parenthesized_type readonly_type literal_type type_query', common.firstChild),
  ...forKinds('non_null_expression satisfies_expression instantiation_expression optional_type', common.firstChild),
  as_expression: common.lastChild,
  type_assertion: (node, b) => b.visit(node.first?.first),
  this_type: (_, b) => b.self,
  union_type: common.anyChild,
  intersection_type: (node, b) => b.allOf(b.visitAll(node.children)),
  conditional_type: (node, b) => {
    let branches = UNKNOWN_TERM;
    b.inBlock(node, () => {
      branches = common.anyField('consequence', 'alternative')(node, b) ?? UNKNOWN_TERM;
    });
    return branches;
  },
  ...forKinds('infer_type mapped_type_clause', (node, b) => {
    b.declare(node.first, { kind: 'typeParameter', space: Space.type });
  }),
  lookup_type(node, b) {
    const [object, key] = [b.visit(node.first), node.last?.text ?? ''];
    if (/^["']/.test(key) && !key.includes('|')) return b.member(object, key.slice(1, -1));
    return key === 'number' ? b.derive(Op.element, object) : UNKNOWN_TERM;
  },
  array_type: (node, b) => b.builtIn('Array', [b.visit(node.first)]),
  tuple_type: common.tuple,
  // In a tuple, these label a part.
  ...forKinds('required_parameter optional_parameter', (node, b) => {
    if (node.parent?.kind !== 'tuple_type') return undefined;
    b.skip(node.first);
    return b.visit(node.last);
  }),
  function_type: signature(''),
  constructor_type: (node, b) =>
    b.inType(b.declare('', { kind: 'interface' }), undefined, () => signature(SIGNATURES.construct)(node, b)),
  object_type(node, b) {
    const { self } = b;
    return b.inType(b.declare('', { kind: 'interface', shape: [] }), node, () => {
      b.self = self;
    });
  },
  call_signature: signature(SIGNATURES.call),
  construct_signature: signature(SIGNATURES.construct),
  index_signature(node, b) {
    b.skip(node.field('name'));
    b.inBlock(node);
    b.declare(SIGNATURES.index, { kind: 'field', value: b.visit(node.field('type')) });
  },
  ...forKinds('public_field_definition property_signature method_signature abstract_method_signature', bindMember),

  interface_declaration(node, b) {
    const declaration = b.declare(node.field('name'), { kind: 'interface', space: Space.type, shape: [] }, node);
    b.inBlock(node, () => {
      bindTypeParameters(b, node, declaration);
      const parents = b.visitAll(node.child('extends_type_clause')?.children);
      declaration.parents = parents.map((parent) => b.mark(parent, 'extends'));
      b.inType(declaration, node.field('body'));
    });
  },
  type_alias_declaration(node, b) {
    const declaration = b.declare(node.field('name'), { kind: 'typeAlias', space: Space.type }, node);
    b.inBlock(node, () => {
      bindTypeParameters(b, node, declaration);
      declaration.value = b.visit(node.field('value'));
    });
  },
  enum_declaration(node, b) {
    const declaration = b.declare(node.field('name'), { kind: 'enum' }, node);
    const body = node.field('body');
    declaration.members = b.newScope({ kind: 'block', owner: declaration.id });
    b.within(declaration.members, body, () => {
      for (const member of body?.children ?? [])
        b.declare(keyOf(member.first ?? member), { kind: 'enumMember', isStatic: true }, member);
    });
  },
  ...forKinds('internal_module module', namespace),
  ambient_declaration(node, b) {
    if (node.first?.kind !== 'statement_block') return;
    // This is `declare global`.
    b.summary.hasGlobals = true;
    b.within(0, node.first);
  },
};
