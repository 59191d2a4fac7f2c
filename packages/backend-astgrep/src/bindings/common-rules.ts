// Rules that several languages' tables share.
import type { BindingRule, BindingRules } from './binder.js';
import { NULL_TERM, Op, UNKNOWN_TERM } from './binding-model.js';

export function forKinds(kinds: string, rule: BindingRule): BindingRules {
  return Object.fromEntries(kinds.split(' ').map((kind) => [kind, rule]));
}

export const block: BindingRule = (node, b) => b.inBlock(node);
export const firstChild: BindingRule = (node, b) => b.visit(node.first);
export const lastChild: BindingRule = (node, b) => b.visitAll(node.children).at(-1);
export const anyChild: BindingRule = (node, b) => b.either(b.visitAll(node.children));
export const nullValue: BindingRule = () => NULL_TERM;
export const awaited: BindingRule = (node, b) => b.derive(Op.awaited, b.visit(node.first));
export const returning: BindingRule = (node, b) => void b.returned.push(node.first ? b.visit(node.first) : NULL_TERM);
export const tuple: BindingRule = (node, b) => b.builtIn('tuple', b.visitAll(node.children));

/** It holds no use, as a label does. */
export const ignored: BindingRule = (node, b) => {
  for (const child of node.children) b.skip(child);
};

export const builtIn =
  (name: string): BindingRule =>
  (_, b) =>
    b.builtIn(name);

/** A literal that lists its elements. More may be added to an empty one, of any type. */
export const listOf =
  (name: string): BindingRule =>
  (node, b) =>
    b.builtIn(name, [node.first ? b.either(b.visitAll(node.children)) : UNKNOWN_TERM]);

/** It comes to the same as any one of these fields. */
export const anyField =
  (...fields: string[]): BindingRule =>
  (node, b) => {
    b.visitAll(node.children);
    return b.either(fields.map((field) => b.visit(node.field(field))));
  };

export const elementOf =
  (field: string): BindingRule =>
  (node, b) =>
    b.derive(Op.element, b.visit(node.field(field)));
