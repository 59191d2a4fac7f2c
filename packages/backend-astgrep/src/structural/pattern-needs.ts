// The words of a pattern that every match must hold.
import { kindOf, type Node } from '../parsers/syntax-tree.js';
import type { Needs } from './needs.js';
import { isMetavariable, sourceOf, startOf } from './pattern-tree.js';

/** Languages whose keywords match in any case. */
const CASELESS = new Set(['php', 'css', 'html']);
/** A keyword, or an operator of several characters. Single ones are in every file. */
const TELLING_TOKEN = /^(?:[a-z]+|[-+*=!<>&|?:%^]{2,})$/;

function leavesOf(node: Node, context: string): Node[] {
  if (isMetavariable(sourceOf(node, context)) || /comment/.test(kindOf(node))) return [];
  return node.isLeaf() ? [node] : node.children().flatMap((child) => leavesOf(child, context));
}

/** ast-grep compares the text of named leaves. It may skip a keyword or an operator, but only after a `$$$`. */
export function needsOfNode(lang: string, node: Node, context: string, strictness = 'smart'): Needs {
  if (strictness === 'signature') return [];
  const keywordsCount = (strictness === 'smart' || strictness === 'cst') && !CASELESS.has(lang);
  const start = startOf(node);
  const isCompared = (leaf: Node): boolean =>
    TELLING_TOKEN.test(leaf.text()) &&
    leaf.text() === kindOf(leaf) &&
    !context.slice(start, startOf(leaf)).includes('$$$');
  return leavesOf(node, context)
    .filter((leaf) => leaf.isNamed() || (keywordsCount && isCompared(leaf)))
    .flatMap((leaf) => sourceOf(leaf, context).split(/\$+[A-Z0-9_]*|[\r\n\ufffd]/))
    .filter((word) => word.trim() !== '')
    .map((word) => [word]);
}
