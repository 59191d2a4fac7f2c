// The nodes behind a match and its metavariables.
import { kindOf, type Node } from '../tree/node.js';
import type { RuleCore } from './compiled-rule.js';
import { endOf, startOf } from './pattern-tree.js';
import { boundsOfList } from './shape-rule.js';

function listBetweenBounds(match: Node, name: string): Node[] {
  const [before, after] = boundsOfList(name).map((bound) => match.getMatch(bound));
  const siblings = (before ?? after)?.parent()?.children() ?? [];
  const between = siblings.filter(
    (node) => (!before || startOf(node) >= endOf(before)) && (!after || endOf(node) <= startOf(after)),
  );
  // The commas that part a list from its neighbours are not in it.
  const isSeparator = (node: Node, i: number): boolean =>
    node.text() === ',' && (i === 0 || (i === between.length - 1 && after?.isNamed() === true));
  return between.filter((node, i) => !isSeparator(node, i));
}

function withSuffixes(match: Node, name: string, suffixes: string[]): Node[] {
  const nodes = [match.getMatch(name) ?? []].flat();
  const bound = match.getMatch(boundsOfList(name)[1])?.id();
  for (let next = nodes[0]?.next(); next && next.id() !== bound && suffixes.includes(kindOf(next)); next = next.next())
    nodes.push(next);
  return nodes;
}

/** The node with which a match starts. That is another than `match` only if that is the last suffix of a chain. */
export function firstNodeOf(match: Node, { suffixes, hasChain }: Pick<RuleCore, 'suffixes' | 'hasChain'>): Node {
  let first = match;
  while (hasChain && (suffixes?.includes(kindOf(first)) || (first !== match && kindOf(first).includes('comment')))) {
    const previous = first.prev();
    if (!previous) break;
    first = previous;
  }
  return first;
}

/** `variable` has its `$` or `$$$`. */
export function nodesOf(match: Node, variable: string, suffixes?: string[]): Node[] {
  const name = variable.replace(/^\$+/, '');
  if (!variable.startsWith('$$$')) {
    if (suffixes) return withSuffixes(match, name, suffixes);
    const node = match.getMatch(name);
    return node ? [node] : [];
  }
  const nodes = match.getMultipleMatches(name);
  return nodes.length > 0 ? nodes : listBetweenBounds(match, name);
}

/** The offsets from the first of `nodes` to the end of the last. */
export function spanOf(nodes: Node[]): [start: number, end: number] | undefined {
  const first = nodes[0]?.range();
  const last = nodes.length > 1 ? nodes.at(-1)?.range() : first;
  return first && last && [first.start.index, last.end.index];
}
