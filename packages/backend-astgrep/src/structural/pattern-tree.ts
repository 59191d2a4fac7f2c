// A pattern's syntax tree, and the metavariables in it.

import type { Language } from '../rules/language.js';
import { parse } from '../tree/native-parser.js';
import { kindOf, type Node } from '../tree/node.js';
import { ANY_ERROR, MISSING_TOKEN } from '../tree/syntax-errors.js';

export const METAVARIABLE = /\${1,3}[A-Z_][A-Z0-9_]*(?![a-z0-9A-Z_])|\$\$\$/g;

/** The code that ast-grep parses for a pattern. Every sigil is one UTF-16 unit, so no offset moves. */
export function withSigils({ sigil }: Language, source: string): string {
  return source.replace(/\$+(?=[A-Z_])|\$\$\$/g, (dollars) => sigil.repeat(dollars.length));
}

export function parsePattern(language: Language, source: string): Node {
  return parse(language.name, withSigils(language, source));
}

export function startOf(node: Node): number {
  return node.range().start.index;
}

export function endOf(node: Node): number {
  return node.range().end.index;
}

/** A node's text as the caller wrote it. */
export function sourceOf(node: Node, context: string): string {
  return context.slice(startOf(node), endOf(node));
}

export function isMetavariable(source: string): boolean {
  return source.match(METAVARIABLE)?.[0] === source;
}

/** `node` and all below it, parents first. */
function descendants(node: Node): Node[] {
  return [node, ...node.children().flatMap(descendants)];
}

/** Whether the parser had to guess. A metavariable may stand where the grammar allows no name. */
export function hasErrors(root: Node, context: string): boolean {
  // Most contexts don't fit, and this tells so with no walk of ours.
  if (root.findAll({ rule: ANY_ERROR }).some((error) => !isMetavariable(sourceOf(error, context).trim()))) return true;
  return root.findAll({ rule: MISSING_TOKEN }).some((node) => {
    if (!node.isLeaf() || /content|continuation|^(?:block|body)$/.test(kindOf(node))) return false;
    // C#'s grammar reads the empty list `[]` as an index that lacks its name, in code as in a pattern.
    if (/(?:^|[^\w$)\]])\[$/.test(context.slice(0, startOf(node))) && context[endOf(node)] === ']') return false;
    const followsMetavariable = /(?:\$[A-Z_][A-Z0-9_]*|\$\$\$)\s*$/.test(context.slice(0, startOf(node)));
    return !(followsMetavariable && kindOf(node) === ';' && endOf(node) < context.trimEnd().length);
  });
}

/** The node that ast-grep takes a bare pattern to be: the innermost that is all of it. */
export function innermost(node: Node): Node {
  const [first, second, third] = node.children();
  return first && !third && (!second || second.text() === '') ? innermost(first) : node;
}

/** The node that a `selector` of this kind picks. */
export function firstOfKind(root: Node, kind: string): Node | undefined {
  return descendants(root).find((node) => node.isNamed() && kindOf(node) === kind);
}

/** The names that a pattern captures, each with its `$` or `$$$`. */
export function capturesIn(pattern: string): string[] {
  return (pattern.match(METAVARIABLE) ?? []).filter((name) => /^\$+[A-Z]/.test(name));
}
