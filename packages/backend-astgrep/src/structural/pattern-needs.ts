// The words of a pattern that every match must hold.
import { kindOf, type Node } from '../parsers/syntax-tree.js';
import type { Needs } from './needs.js';
import { isMetavariable, sourceOf } from './pattern-tree.js';

/** Languages whose keywords match in any case. */
const CASELESS = new Set(['php', 'css', 'html']);

function leavesOf(node: Node, context: string): Node[] {
  if (isMetavariable(sourceOf(node, context)) || /comment/.test(kindOf(node))) return [];
  return node.isLeaf() ? [node] : node.children().flatMap((child) => leavesOf(child, context));
}

/** ast-grep compares the text of named leaves. Of the keywords, only one that opens the pattern can't be skipped. */
export function needsOfNode(lang: string, node: Node, context: string, strictness = 'smart'): Needs {
  if (strictness === 'signature') return [];
  const keywordsCount = (strictness === 'smart' || strictness === 'cst') && !CASELESS.has(lang);
  const opens = (leaf: Node): boolean => leaf.range().start.index === node.range().start.index;
  return leavesOf(node, context)
    .filter((leaf) => leaf.isNamed() || (keywordsCount && opens(leaf) && /^[a-z]+$/.test(leaf.text())))
    .flatMap((leaf) => sourceOf(leaf, context).split(/\$+[A-Z0-9_]*|[\r\n\ufffd]/))
    .filter((word) => word.trim() !== '')
    .map((word) => [word]);
}
