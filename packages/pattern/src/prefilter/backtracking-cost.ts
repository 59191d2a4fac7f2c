// How long V8's backtracking engine can take over a tree. Within a bound at each position, a search stays linear.
import { clip, matchesEmpty, type Node } from '../syntax/node.js';

/** Worst-case steps at one position. Enough for an alternation of a few hundred names. */
const MAX_STEPS = 4000;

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

export const isSafe = (node: Node): boolean => steps(node) <= MAX_STEPS;
