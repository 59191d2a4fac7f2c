// A pattern, parsed the way ast-grep will parse it.
import type { Language } from '../rules/language.js';
import { parse } from '../tree/native-parser.js';
import { kindOf, type Node } from '../tree/node.js';

const METAVARIABLE = /\${1,3}[A-Z_][A-Z0-9_]*|\$\$\$/g;

/** Code that holds a pattern, and the node in it to match. */
export interface Reading {
  language: Language;
  context: string;
  root: Node;
  node: Node;
  /** The pattern for a function's body, where `context` has an empty one. */
  body?: string;
}

/** Every sigil is one UTF-16 unit, so offsets in the tree are offsets in `source`. */
export function parsePattern({ name, sigil }: Language, source: string): Node {
  const code = source.replace(/\$+(?=[A-Z_])|\$\$\$/g, (dollars) => sigil.repeat(dollars.length));
  return parse(name, code);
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
export function descendants(node: Node): Node[] {
  return [node, ...node.children().flatMap(descendants)];
}

/** Whether the parser had to guess. A metavariable may stand where the grammar allows no name. */
export function hasErrors(root: Node, context: string): boolean {
  return descendants(root).some((node) => {
    const source = sourceOf(node, context);
    if (kindOf(node) === 'ERROR') return !isMetavariable(source.trim());
    const isMissing = source === '' && node.isLeaf() && !/content|continuation/.test(kindOf(node));
    const followsMetavariable = /(?:\$[A-Z_][A-Z0-9_]*|\$\$\$)\s*$/.test(context.slice(0, startOf(node)));
    return isMissing && !(followsMetavariable && kindOf(node) === ';' && endOf(node) < context.trimEnd().length);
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

export function isSelectable(root: Node, node: Node): boolean {
  return firstOfKind(root, kindOf(node))?.id() === node.id();
}

/** The names that a pattern captures, each with its `$` or `$$$`. */
export function capturesIn(pattern: string): string[] {
  return (pattern.match(METAVARIABLE) ?? []).filter((name) => /^\$+[A-Z]/.test(name));
}
