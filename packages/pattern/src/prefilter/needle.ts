// A few exact bytes that every match holds. Looking for them needs no decoding, and runs at memchr's speed.
import type { Node } from '../syntax/node.js';

/** The commonest bytes in source code, commonest first. Any other counts as rare. */
const COMMON = ' _et\tirnsa0ocdlEu,pfmTS)(;ARCIDxh*N1OLgPM-=bvF/.2';
/** Node.js searches for a shorter needle by memchr on its first byte, and for a longer one more slowly. */
const MAX_BYTES = 7;
const MIN_BYTES = 2;

export function needleOf(prefilter: Node): Buffer | undefined {
  const items = prefilter.kind === 'concat' ? prefilter.items : [];
  const codes = items.map((item) => {
    const [low, high] = (item.kind === 'chars' && item.ranges.length === 1 && item.ranges[0]) || [0, 1];
    return low === high && low < 0x80 ? low : undefined;
  });
  let best: number[] = [];
  let bestScore = 0;
  codes.slice(0, 64).forEach((first, at) => {
    const run = codes.slice(at, at + MAX_BYTES);
    const bytes = run.slice(0, run.includes(undefined) ? run.indexOf(undefined) : undefined) as number[];
    const rank = COMMON.indexOf(String.fromCharCode(first ?? 0));
    const score = (rank < 0 ? COMMON.length : rank) + 10 * Math.min(bytes.length, 5);
    if (bytes.length >= MIN_BYTES && score > bestScore) [best, bestScore] = [bytes, score];
  });
  return best.length > 0 ? Buffer.from(best) : undefined;
}
