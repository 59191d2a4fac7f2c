// A prefilter is the part of a pattern that V8 can search for safely: every match holds it, within one line, and trying
// it at one position takes a bounded number of steps. V8 is about ten times faster than the WebAssembly engine.

import type { Pattern } from '@grepkit/core';
import { recent } from '../recent.js';
import { clip, concat, holdsChar, LAST_CHAR, matchesEmpty, type Node, sizeOf } from '../syntax/node.js';
import { treeOf } from '../syntax/tree.js';
import { isSafe } from './backtracking-cost.js';

export interface Prefilter {
  node: Node;
  /** On ASCII text: a line that holds the prefilter may match (`filters`), does match, or matches in just those places. */
  power: 'filters' | 'decides' | 'locates';
}

/** A longer run of a pattern filters no better. */
const MAX_RUN = 48;
/** About four letters. A fragment this rare is found faster alone than with the rest of the pattern. */
const RARE_ENOUGH = 20;
export const SHORT_LINE = 200;
const NOTHING = concat([]);
/** Stands for a part of the pattern that no prefilter may include. */
const GAP: Node = { kind: 'repeat', item: NOTHING, min: 0, max: Infinity, greedy: true };

/** Roughly, how many bits of luck a position needs to match. */
export function rarity(node: Node): number {
  switch (node.kind) {
    case 'chars':
      return Math.max(0, 6 - Math.log2(Math.max(2, sizeOf(clip(node.ranges, 0, 0x7f))))) + 0.01;
    case 'look':
      return 0;
    case 'repeat':
      return node.min * rarity(node.item);
    case 'concat':
      return node.items.reduce((sum, item) => sum + rarity(item), 0);
    case 'either':
      return Math.min(...node.items.map(rarity)) * 0.9;
  }
}

/** Applies `change` to every node, from the leaves up. */
function rewrite(node: Node, change: (node: Node) => Node): Node {
  if (node.kind === 'repeat') return change({ ...node, item: rewrite(node.item, change) });
  if (!('items' in node)) return change(node);
  const items = node.items.map((item) => rewrite(item, change));
  return change(node.kind === 'concat' ? concat(items) : { kind: 'either', items });
}

/**
 * A line holds `x+y` exactly when it holds `xy`, so a repetition at either end needs only its minimum.
 * Returns `node` itself if there is nothing to trim.
 */
function trim(node: Node, side: 'start' | 'end'): Node {
  if (node.kind === 'repeat')
    return node.min === 0 ? NOTHING : node.min === node.max ? node : { ...node, max: node.min };
  if (node.kind === 'either') {
    const items = node.items.map((item) => trim(item, side));
    return items.every((item, i) => item === node.items[i]) ? node : { ...node, items };
  }
  if (node.kind !== 'concat' || node.items.length === 0) return node;
  const at = side === 'start' ? 0 : -1;
  const edge = trim(node.items.at(at) as Node, side);
  if (edge === node.items.at(at)) return node;
  const trimmed = concat(node.items.with(at, edge));
  return edge === NOTHING ? trim(trimmed, side) : trimmed;
}

/** The rarest safe fragment that every match of `node` holds. */
function fragment(node: Node): Node {
  if (isSafe(node)) return node;
  if (node.kind === 'repeat') {
    const least = { ...node, min: Math.min(node.min, MAX_RUN), max: Math.min(node.min, MAX_RUN) };
    return node.min === 0 ? NOTHING : isSafe(least) ? least : fragment(node.item);
  }
  if (node.kind === 'either') {
    const either: Node = { ...node, items: node.items.map(fragment) };
    return isSafe(either) ? either : NOTHING;
  }
  const found: Node[] = [];
  let run: Node[] = [];
  for (const item of 'items' in node ? node.items : []) {
    if (run.length < MAX_RUN && isSafe(concat([...run, item]))) {
      run.push(item);
      continue;
    }
    // The first repetitions adjoin what comes before, and the last ones what comes after.
    const least = item.kind === 'repeat' ? trim(item, 'end') : item;
    const joined = concat([...run, least]);
    found.push(isSafe(joined) ? joined : concat(run), fragment(item));
    run = isSafe(least) ? [least] : [];
  }
  return [...found, concat(run)].reduce((best, next) => (rarity(next) > rarity(best) ? next : best));
}

/** The whole of a sequence, with each endless loop cut short: a run longer than the cut passes whatever follows it. */
function withBoundedLoops(node: Node): Node {
  if (node.kind === 'either') return { ...node, items: node.items.map(withBoundedLoops) };
  if (node.kind !== 'concat') return node;
  return node.items.reduceRight<Node>((rest, item) => {
    if (item.kind !== 'repeat' || item.item.kind !== 'chars' || item.max <= MAX_RUN || item.min > MAX_RUN)
      return concat([item, rest]);
    const longRun: Node = { ...item, min: MAX_RUN + 1, max: MAX_RUN + 1 };
    return { kind: 'either', items: [concat([{ ...item, max: MAX_RUN }, rest]), longRun] };
  }, NOTHING);
}

/** A line never holds a line end, unless the pattern reaches past one. */
function withinLine(pattern: Pattern): Node {
  const spansLineEnds = pattern.crosses_lines || pattern.sees_cr;
  return rewrite(treeOf(pattern), (node) => {
    if (spansLineEnds && node.kind === 'look') return NOTHING;
    if (node.kind !== 'chars' || !(holdsChar(node, 10) || holdsChar(node, 13))) return node;
    if (spansLineEnds) return GAP;
    return {
      ...node,
      ranges: [...clip(node.ranges, 0, 9), ...clip(node.ranges, 11, 12), ...clip(node.ranges, 14, LAST_CHAR)],
    };
  });
}

/** The whole pattern, if V8 can run it safely on an ASCII line of up to `SHORT_LINE` characters. */
export function forShortLines(pattern: Pattern): Node | undefined {
  if (pattern.dialect !== 'rust' || pattern.crosses_lines || pattern.sees_cr) return undefined;
  const tree = withinLine(pattern);
  const bounded = rewrite(tree, (node) =>
    node.kind === 'repeat' ? { ...node, max: Math.min(node.max, Math.max(node.min, SHORT_LINE)) } : node,
  );
  return isSafe(bounded) ? tree : undefined;
}

function build(pattern: Pattern): Prefilter | undefined {
  if (pattern.dialect !== 'rust') return undefined;
  const spansLineEnds = pattern.crosses_lines || pattern.sees_cr;
  const tree = withinLine(pattern);
  const trimmed = trim(trim(tree, 'start'), 'end');
  if (!spansLineEnds && isSafe(trimmed)) {
    return { node: trimmed, power: trimmed === tree ? 'locates' : 'decides' };
  }
  const rarest = fragment(trimmed);
  const bounded = rarity(rarest) < RARE_ENOUGH && withBoundedLoops(trimmed);
  const node = bounded && isSafe(bounded) && rarity(bounded) > rarity(rarest) ? bounded : rarest;
  return matchesEmpty(node) ? undefined : { node, power: 'filters' };
}

export const prefilterOf: (pattern: Pattern) => Prefilter | undefined = recent(build);
