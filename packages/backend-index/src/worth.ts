// Whether the index would beat a cold scan at a query. Where it rules little out, ripgrep's engine can be the faster.
import type { GrepQuery } from '@grepkit/core';
import { rarity, screenOf } from '@grepkit/pattern';
import { candidatesIn, type Selection } from './lookup.js';
import { BLOCK_BYTES } from './segment.js';
import { MEGABYTE } from './tree-index.js';
import type { View } from './views.js';

/** A tree this small is answered here, whatever the pattern. */
const SMALL_TREE_BYTES = 16 * MEGABYTE;
/** A screen that is less rare lets so many lines through that the exact engine sets the pace. */
const SELECTIVE_SCREEN = 14;
/** The exact engine is about this many times slower than ripgrep. */
const EXACT_ENGINE_COST = 12;
/** One shard in this many is looked at for the estimate. */
const SAMPLE_STEP = 4;

export function whyNotWorthIt(query: GrepQuery, views: View[], selection: Selection): string | undefined {
  const treeBytes = views.reduce((most, { tree }) => Math.max(most, tree.size.textBytes), 0);
  if (treeBytes <= SMALL_TREE_BYTES) return undefined;
  const shards = views.flatMap((view) => view.shards);
  const segments = shards.flatMap(({ base, patches }) => [base, ...patches.values()]);
  const hugeBytes = segments.reduce((sum, segment) => sum + (segment?.unindexedBytes ?? 0), 0);
  if (hugeBytes > treeBytes / 2 && query.scope.globs.length + query.scope.type_globs.length === 0)
    return 'most of the tree is in files too large to index';

  const screen = screenOf(query.pattern);
  if (screen && !query.pattern.crosses_lines && (screen.power !== 'filters' || rarity(screen.node) >= SELECTIVE_SCREEN))
    return undefined;
  let blocks = 0;
  let left = 0;
  for (const { base } of shards.filter((_, i) => i % SAMPLE_STEP === 0)) {
    blocks += base.blockFile.length;
    for (const { runs } of candidatesIn(base, selection))
      left += runs.reduce((sum, block, i) => sum + (i % 2 ? block : -block), 0);
  }
  const isSlower = left * EXACT_ENGINE_COST > blocks && left * BLOCK_BYTES * SAMPLE_STEP > MEGABYTE;
  return isSlower ? 'it can rule out too little for this pattern' : undefined;
}
