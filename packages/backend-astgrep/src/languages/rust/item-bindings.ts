// Rust's items: imports, modules, functions, types, impls and macros.
import type { Binder, BindingRule, BindingRules, Declared } from '../../bindings/binder.js';
import { type Declaration, Op, Space, UNKNOWN_TERM } from '../../bindings/binding-model.js';
import { forKinds } from '../../bindings/common-rules.js';
import type { MaybeNode, SyntaxNode } from '../../bindings/syntax-node.js';
import { bindTokens } from './macro-bindings.js';
import { bindPattern, bindUse, ITEM, inlineModules } from './path-bindings.js';

export const typesIn = (list: MaybeNode): SyntaxNode[] =>
  list?.children.filter(({ kind }) => kind !== 'lifetime') ?? [];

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

export const itemRules: BindingRules = {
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
