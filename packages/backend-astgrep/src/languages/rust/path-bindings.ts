// Rust's paths, imports and patterns.
import type { Binder, Declared } from '../../bindings/binder.js';
import { NOWHERE, Op, Space, type TermId, UNKNOWN_TERM } from '../../bindings/binding-model.js';
import type { MaybeNode, SyntaxNode } from '../../bindings/syntax-node.js';

export const ITEM = Space.value | Space.callable;
const UNWRAPS = /^(?:Some|Ok)$/;

/** The scopes of the modules around the current place that are written inside the file, innermost first. */
export function inlineModules(b: Binder): number[] {
  const modules: number[] = [];
  for (let scope = b.scope; scope > 0; scope = b.scopeAt(scope).parent)
    if (b.scopeAt(scope).kind === 'module') modules.push(scope);
  return modules;
}

/** The module that lies `steps` above the current one. */
function moduleAbove(b: Binder, steps: number, at = NOWHERE): TermId {
  const modules = inlineModules(b);
  const owner = b.scopes[modules[steps] ?? NOWHERE]?.owner;
  if (owner !== undefined) return b.add(Op.declared, owner);
  const outside = steps - modules.length;
  return b.module(outside === 0 ? 'self' : Array(outside).fill('super').join('::'), outside === 0 ? NOWHERE : at);
}

/** What a path names, in `space`. In an import, it goes on from `prefix`. */
export function pathOf(b: Binder, node: MaybeNode, space: number, prefix?: TermId): TermId {
  if (!node) return UNKNOWN_TERM;
  const { kind, text } = node;
  const isImport = space === Space.any;
  if (prefix === undefined) {
    if (/^super(?:::super)*$/.test(text))
      return b.skip(node, moduleAbove(b, text.split('::').length, isImport ? node.start : NOWHERE));
    if (kind === 'self') return b.skip(node, moduleAbove(b, 0));
    if (kind === 'crate' || text === '$crate') return b.skip(node, b.module('crate', isImport ? node.start : NOWHERE));
    if (text === 'Self') return b.skip(node, b.self);
  } else if (kind === 'self') return prefix;
  if (kind === 'identifier' || kind === 'type_identifier')
    return prefix === undefined ? b.use(node, space) : b.member(prefix, node, space);
  if (!kind.startsWith('scoped_')) return b.visit(node);
  const outer = node.field('path');
  const subject = outer && pathOf(b, outer, Space.type, prefix);
  return b.skip(node, pathOf(b, node.field('name'), space, subject));
}

function markImport(b: Binder, id: TermId): TermId {
  const { op, subject } = b.termAt(b.mark(id, 'import'));
  if (op === Op.member) markImport(b, subject);
  return id;
}

export function bindUse(b: Binder, node: MaybeNode, prefix?: TermId): void {
  if (!node) return;
  const { kind } = node;
  if (kind === 'use_list') for (const item of node.children) bindUse(b, item, prefix);
  else if (kind === 'scoped_use_list') {
    const path = node.field('path');
    bindUse(b, node.last, path && markImport(b, pathOf(b, path, Space.any, prefix)));
  } else if (kind === 'use_wildcard') {
    b.importAll(node.first ? markImport(b, pathOf(b, node.first, Space.any, prefix)) : (prefix ?? UNKNOWN_TERM));
  } else {
    const value = markImport(b, pathOf(b, kind === 'use_as_clause' ? node.first : node, Space.any, prefix));
    const name = kind === 'self' ? b.termAt(value).name : (node.last ?? node);
    let statement = node;
    while (statement.kind !== 'use_declaration' && statement.parent) statement = statement.parent;
    b.declare(name, { kind: 'alias', value }, kind === 'self' ? statement : node);
  }
}

/** Declares each name in a pattern as its part of `value`. */
export function bindPattern(b: Binder, node: MaybeNode, value: TermId, as: Declared): void {
  if (!node) return;
  const { kind, children } = node;
  const declare = (name: MaybeNode, own: TermId): void =>
    void b.declare(name, { ...as, space: Space.value, value: own });
  const bindParts = (parts: SyntaxNode[], partOf: (position: number) => TermId): void => {
    const rest = parts.findIndex((part) => part.kind === 'remaining_field_pattern');
    // `_` has no node, so a part's position is told by the commas before it.
    const tokens = node.native.children().map((token) => token.kind() as string);
    const positions = tokens
      .slice(tokens.indexOf('(') + 1, -1)
      .filter((token) => token !== ',' && !token.endsWith('comment'));
    const named = positions.flatMap((token, position) => (token === '_' ? [] : position));
    for (const [i, part] of parts.entries())
      bindPattern(b, part, rest >= 0 && i > rest ? 0 : partOf(named[i] ?? i), as);
  };
  // By custom, a name with a capital is a constant or a variant.
  if (kind === 'identifier' && !/^[A-Z]/.test(node.text)) declare(node, value);
  else if (kind === 'tuple_pattern') bindParts(children, (position) => b.part(value, position));
  else if (kind === 'tuple_struct_pattern') {
    const variant = b.instance(pathOf(b, node.first, ITEM));
    const unwraps = UNWRAPS.test(node.first?.text ?? '');
    bindParts(children.slice(1), (i) =>
      unwraps ? b.derive(Op.element, value) : b.member(variant, String(i), Space.value),
    );
  } else if (kind === 'struct_pattern') {
    const struct = b.instance(pathOf(b, node.first, Space.type));
    for (const field of children.slice(1)) {
      const [name, inner] = [field.field('name'), field.field('pattern')];
      const own = b.member(struct, name, Space.value);
      if (inner) bindPattern(b, inner, own, as);
      else if (name) declare(name, own);
    }
  } else if (kind === 'slice_pattern')
    for (const part of children) bindPattern(b, part, b.derive(Op.element, value), as);
  else if (kind === 'match_pattern')
    bindPattern(b, node.field('condition') === node.first ? undefined : node.first, value, as);
  else if (/^(?:ref|mut|reference|or|captured)_pattern$/.test(kind))
    for (const part of children) bindPattern(b, part, value, as);
}
