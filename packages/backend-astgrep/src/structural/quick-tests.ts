// A rule that walks from sibling to sibling is slow in tree-sitter. These tests look only downward, and spare most nodes the walk.

import { anyKind } from '../rules/rule-builders.js';
import type { Rule } from '../tree/node.js';
import { isOpen, optionalKinds, variantKinds, wrapperKinds } from './optional-parts.js';
import { CHAIN, type Shape } from './shape.js';

/** That a node is of the pattern's kind, and has a child of each kind that the pattern's has. */
export function quickTests(shape: Shape, lang: string): Rule[] {
  if (shape.kind === CHAIN || shape.variable) return [];
  const children = shape.children
    .filter(({ isNamed, variable, kind }) => isNamed && !variable && !kind.includes('comment'))
    .map((child) => ({ has: anyKind(...variantKinds(lang, child.kind), ...wrapperKinds(lang, child, shape)) }));
  return [anyKind(...variantKinds(lang, shape.kind)), ...children];
}

/** That code has an optional part where the pattern could have left one out. It is `true` if any code may, and `false` if none can. */
export function optionalPartTest(shape: Shape, lang: string): Rule | boolean {
  if (shape.children.length === 0) return false;
  if (isOpen(shape)) return true;
  const kinds = [...optionalKinds(lang, shape), ...shape.children.flatMap((child) => wrapperKinds(lang, child, shape))];
  kinds.push(...shape.children.flatMap(({ kind, isNamed }) => (isNamed ? variantKinds(lang, kind).slice(1) : [])));
  const any: Rule[] = [...new Set(kinds)].map((kind) => ({ kind }));
  for (const child of shape.children) {
    const test = child.isNamed && optionalPartTest(child, lang);
    if (test) any.push({ ...anyKind(...variantKinds(lang, child.kind)), ...(test !== true && test) });
  }
  return any.length > 0 && { has: { any } };
}
