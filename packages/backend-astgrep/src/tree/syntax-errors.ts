// Which text a syntax error leaves in doubt. A parser recovers by wrapping what it can't place in an ERROR node, which may
// be one stray word or a whole file. Statements and definitions that it read whole inside one can still be trusted.
import { kindOf, type Node, type Rule } from './node.js';

const SELF_CONTAINED = /(?:statement|definition|declaration|_item|comment)$|^preproc_(?:include|def|function_def|if)/;

/** A second pass over the tree to find errors would add a tenth to a search's time, so this joins the search's own rule. */
export const ANY_ERROR: Rule = { kind: 'ERROR' };

/** The parser makes up for a missing token with one that has no text, and with no ERROR node. */
export const MISSING_TOKEN: Rule = { regex: '^$' };

export function isError(node: Node): boolean {
  return kindOf(node) === 'ERROR';
}

/** Whether `node` means the same whatever is wrong around it. */
export function isReadWhole(node: Node): boolean {
  return SELF_CONTAINED.test(kindOf(node)) && !node.children().some(isError);
}

/** The error that leaves a place in doubt, if one does. `path` runs from the innermost node at that place up. */
export function errorOver<Step extends { kind: string; node: Node }>(path: Step[]): Step | undefined {
  const depth = path.findIndex(({ kind }) => kind === 'ERROR');
  return depth === -1 || path.slice(0, depth).some(({ node }) => isReadWhole(node)) ? undefined : path[depth];
}
