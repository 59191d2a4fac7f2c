// A screen is the part of a pattern that V8 can search for safely: every match holds it, within one line, and trying
// it at one position takes a bounded number of steps. V8 is about ten times faster than the WebAssembly engine.

import type { Pattern } from '@grepkit/core';
import { recent } from './recent.js';
import { type CharRange, clip, concat, holdsChar, LAST_CHAR, matchesEmpty, type Node, sizeOf, treeOf } from './tree.js';

export interface Screen {
  node: Node;
  /** On ASCII text: a line that holds the screen may match (`filters`), does match, or matches in just those places. */
  power: 'filters' | 'decides' | 'locates';
}

/** Worst-case steps at one position. Enough for an alternation of a few hundred names. */
const MAX_STEPS = 4000;
/** A longer run of a pattern filters no better. */
const MAX_RUN = 48;
/** About four letters. A fragment this rare is found faster alone than with the rest of the pattern. */
const RARE_ENOUGH = 20;
const NOTHING = concat([]);
/** Stands for a part of the pattern that no screen may include. */
const GAP: Node = { kind: 'repeat', item: NOTHING, min: 0, max: Infinity, greedy: true };

/** Whether `next` must start with a character that `chars` lacks. */
function excludes(chars: Node & { kind: 'chars' }, next: Node | undefined): boolean {
  if (next?.kind === 'chars') return next.ranges.every(([low, high]) => clip(chars.ranges, low, high).length === 0);
  if (next?.kind === 'repeat') return next.min > 0 && excludes(chars, next.item);
  if (next?.kind === 'either') return next.items.length <= 2 && next.items.every((item) => excludes(chars, item));
  return next?.kind === 'concat' && excludes(chars, next.items[0]);
}

/** The most steps that a backtracking engine takes over `node` and then whatever costs `after`. */
function steps(node: Node, after = 1): number {
  if (after > MAX_STEPS) return Infinity;
  switch (node.kind) {
    case 'concat':
      return node.items.reduceRight((cost, item, i) => {
        // A loop that what follows can't continue has one way to end, and each other fails at once.
        const isDecided =
          item.kind === 'repeat' && item.item.kind === 'chars' && excludes(item.item, node.items[i + 1]);
        return isDecided ? 2 * item.max + cost : steps(item, cost);
      }, after);
    case 'either':
      return node.items.reduce((cost, item) => cost + steps(item, after), 0);
    case 'repeat': {
      // The engines disagree on how a loop over an empty match ends.
      if (node.max > MAX_STEPS || matchesEmpty(node.item)) return Infinity;
      let cost = after;
      for (let n = node.max; n > 0 && cost <= MAX_STEPS; n--)
        cost = steps(node.item, cost) + (n > node.min ? after : 0);
      return cost;
    }
    default:
      return after + 1;
  }
}

const isSafe = (node: Node): boolean => steps(node) <= MAX_STEPS;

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

function rewrite(node: Node, leaf: (node: Node) => Node): Node {
  if (node.kind === 'repeat') return { ...node, item: rewrite(node.item, leaf) };
  if (!('items' in node)) return leaf(node);
  const items = node.items.map((item) => rewrite(item, leaf));
  return node.kind === 'concat' ? concat(items) : { kind: 'either', items };
}

/** A line holds `x+y` exactly when it holds `xy`, so a repetition at either end needs only its minimum. */
function trim(node: Node, side: 'start' | 'end'): Node {
  if (node.kind === 'repeat') return node.min === 0 ? NOTHING : { ...node, max: node.min };
  if (node.kind === 'either') return { ...node, items: node.items.map((item) => trim(item, side)) };
  if (node.kind !== 'concat' || node.items.length === 0) return node;
  const at = side === 'start' ? 0 : -1;
  const edge = trim(node.items.at(at) as Node, side);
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

function build(pattern: Pattern): Screen | undefined {
  if (pattern.dialect !== 'rust') return undefined;
  const spansLineEnds = pattern.crosses_lines || pattern.sees_cr;
  const tree = rewrite(treeOf(pattern), (leaf) => {
    if (spansLineEnds) return leaf.kind === 'look' ? NOTHING : holdsChar(leaf, 10) || holdsChar(leaf, 13) ? GAP : leaf;
    if (leaf.kind !== 'chars') return leaf;
    return {
      ...leaf,
      ranges: [...clip(leaf.ranges, 0, 9), ...clip(leaf.ranges, 11, 12), ...clip(leaf.ranges, 14, LAST_CHAR)],
    };
  });
  const trimmed = trim(trim(tree, 'start'), 'end');
  if (!spansLineEnds && isSafe(trimmed)) {
    return { node: trimmed, power: JSON.stringify(trimmed) === JSON.stringify(tree) ? 'locates' : 'decides' };
  }
  const rarest = fragment(trimmed);
  const bounded = rarity(rarest) < RARE_ENOUGH && withBoundedLoops(trimmed);
  const node = bounded && isSafe(bounded) && rarity(bounded) > rarity(rarest) ? bounded : rarest;
  return matchesEmpty(node) ? undefined : { node, power: 'filters' };
}

export const screenOf: (pattern: Pattern) => Screen | undefined = recent(build);

const ASCII_LOOKS: [name: RegExp, source: string][] = [
  [/^Start/, '^'],
  [/^End/, '$'],
  [/^WordStartHalf/, '(?<!\\w)'],
  [/^WordEndHalf/, '(?!\\w)'],
  [/^WordStart/, '\\b(?=\\w)'],
  [/^WordEnd/, '\\b(?<=\\w)'],
  [/Negate$/, '\\B'],
  [/^Word/, '\\b'],
];

function printChar(code: number): string {
  return code < 0x80 ? `\\x${code.toString(16).padStart(2, '0')}` : `\\u{${code.toString(16)}}`;
}

function printChars(ranges: CharRange[]): string {
  const members = ranges.map(([low, high]) => (low === high ? printChar(low) : `${printChar(low)}-${printChar(high)}`));
  if (members.length === 0) return '[^\\s\\S]';
  return sizeOf(ranges) === 1 ? members.join('') : `[${members.join('')}]`;
}

/**
 * The screen as a regex. For `ascii` text it is JavaScript's, to run under the `m` flag. For `any` text it drops the
 * assertions, whose meaning differs there, and reads the same in Rust and under JavaScript's `u` flag.
 */
export function printScreen(node: Node, text: 'ascii' | 'any'): string {
  switch (node.kind) {
    case 'chars':
      return printChars(text === 'ascii' ? clip(node.ranges, 0, 0x7f) : node.ranges);
    case 'look':
      return (text === 'ascii' && ASCII_LOOKS.find(([name]) => name.test(node.look))?.[1]) || '';
    case 'repeat': {
      const item = printScreen(node.item, text);
      // V8 skips ahead only over characters that are written out.
      if (node.min === node.max && node.item.kind === 'chars' && node.min <= MAX_RUN) return item.repeat(node.min);
      return `(?:${item}){${node.min},${node.max}}${node.greedy ? '' : '?'}`;
    }
    case 'concat':
      return node.items.map((item) => printScreen(item, text)).join('');
    case 'either':
      return `(?:${node.items.map((item) => printScreen(item, text)).join('|')})`;
  }
}
