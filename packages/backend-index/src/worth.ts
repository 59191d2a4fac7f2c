// Whether the index would beat a cold scan at a query. Where it rules little out, ripgrep's engine is mostly the faster.
import type { GrepQuery } from '@grepkit/core';
import { holdsChar, lineMatcher, rarity, type Screen, screenOf, sizeOf, someNode } from '@grepkit/pattern';
import { candidatesIn, type Selection } from './lookup.js';
import { BLOCK_BYTES } from './segment.js';
import { MEGABYTE } from './tree-index.js';
import type { View } from './views.js';

/** A tree this small is answered here, whatever the pattern. */
const SMALL_TREE_BYTES = 16 * MEGABYTE;
/** A screen that is less rare lets so many lines through that the exact engine sets the pace. */
const SELECTIVE_SCREEN = 14;
/** The share of the blocks that can be confirmed in the time of a cold scan: by the screen, and by the exact engine. */
const SCREEN_SHARE = 0.4;
const EXACT_ENGINE_SHARE = 0.08;
/** One shard in this many is looked at for the estimate. */
const SAMPLE_STEP = 8;

/** V8 skips ahead on a class such as digits or capitals, where ripgrep has no literal and reads every byte. */
function outrunsRipgrep({ node }: Screen): boolean {
  const isSparse = someNode(
    node,
    (part) => part.kind === 'chars' && sizeOf(part.ranges) >= 10 && !holdsChar(part, 0x65) && !holdsChar(part, 0x20),
  );
  return isSparse && !someNode(node, (part) => part.kind === 'chars' && sizeOf(part.ranges) === 1);
}

export function whyNotWorthIt(query: GrepQuery, views: View[], selection: Selection): string | undefined {
  const treeBytes = views.reduce((most, { tree }) => Math.max(most, tree.size.textBytes), 0);
  if (treeBytes <= SMALL_TREE_BYTES) return undefined;
  const { pattern, scope } = query;
  const shards = views.flatMap((view) => view.shards);
  let unindexedBytes = 0;
  for (const { base, patches } of shards) {
    for (const segment of [base, ...patches.values()]) {
      for (const file of segment?.unindexed ?? []) unindexedBytes += segment?.sizes[file] ?? 0;
    }
  }
  if (unindexedBytes > treeBytes / 2 && scope.globs.length + scope.type_globs.length === 0) {
    return 'most of the tree is in files too large to index';
  }
  // Files are confirmed in order, so a first page is there long before a cold scan ends.
  if (query.stops_early && !pattern.crosses_lines) return undefined;

  const screen = pattern.crosses_lines ? undefined : screenOf(pattern);
  const isScreened = screen && (screen.power !== 'filters' || rarity(screen.node) >= SELECTIVE_SCREEN);
  // With exact bytes to look for, a full scan here is ripgrep's without the walk.
  if (isScreened && (lineMatcher(pattern).needle || outrunsRipgrep(screen))) return undefined;
  let blocks = 0;
  let left = 0;
  for (const { base } of shards.filter((_, i) => i % SAMPLE_STEP === 0)) {
    blocks += base.blockFile.length;
    for (const { runs } of candidatesIn(base, selection))
      left += runs.reduce((sum, block, i) => sum + (i % 2 ? block : -block), 0);
  }
  const isLittle =
    (left / blocks) * shards.reduce((sum, { base }) => sum + base.blockFile.length, 0) * BLOCK_BYTES <=
    SMALL_TREE_BYTES;
  const isHeld = isScreened && views.every(({ tree }) => tree.keepsText);
  const isFaster = isLittle || isHeld || left < blocks * (isScreened ? SCREEN_SHARE : EXACT_ENGINE_SHARE);
  return isFaster ? undefined : 'it can rule out too little for this pattern';
}
