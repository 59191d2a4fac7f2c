// Judges whether the index would beat a cold scan at a query. Where it rules little out, ripgrep's engine is usually
// faster than ours. A pattern's prefilter is the cheap test that a line must pass before the exact engine sees it.
import type { GrepQuery } from '@grepkit/core';
import { holdsChar, lineMatcher, type Prefilter, prefilterOf, rarity, sizeOf, someNode } from '@grepkit/pattern';
import type { Segment } from '../signatures/segment.js';
import { MEGABYTE } from '../store/budget.js';
import type { Shard } from '../store/shards.js';
import { candidatesIn, type Selection } from './lookup.js';
import type { View } from './views.js';

/** A tree this small is answered here, whatever the pattern. */
const SMALL_TREE_BYTES = 16 * MEGABYTE;
/** About three letters. A prefilter that is less rare lets so many lines through that the exact engine sets the pace. */
const SELECTIVE_PREFILTER = 13;
/** The share of the text that can be confirmed in the time of a cold scan: by the prefilter, and by the exact engine. */
const PREFILTER_SHARE = 0.4;
const EXACT_ENGINE_SHARE = 0.08;
/** One shard in this many is looked at for the estimate. */
const SAMPLE_STEP = 12;

/** V8 skips ahead on a class such as digits or capitals, where ripgrep has no literal and reads every byte. */
function outrunsRipgrep({ node }: Prefilter): boolean {
  const isSparse = someNode(
    node,
    (part) => part.kind === 'chars' && sizeOf(part.ranges) >= 10 && !holdsChar(part, 0x65) && !holdsChar(part, 0x20),
  );
  return isSparse && !someNode(node, (part) => part.kind === 'chars' && sizeOf(part.ranges) === 1);
}

function unindexedBytes(shards: Shard[]): number {
  let bytes = 0;
  for (const { base, patches } of shards) {
    for (const file of base.unindexed)
      if (!patches.has(base.paths[file] as string)) bytes += base.sizes[file] as number;
    for (const patch of patches.values()) if (patch?.unindexed.length) bytes += patch.sizes[0] as number;
  }
  return bytes;
}

const bytesBefore = ({ blockEnd }: Segment, block: number): number => blockEnd[block - 1] ?? 0;
const bytesIn = ({ base }: Shard): number => bytesBefore(base, base.blockEnd.length);

/** An estimate of the share of the text that the selection doesn't rule out. */
function shareLeft(shards: Shard[], selection: Selection): number {
  let bytes = 0;
  let left = 0;
  for (const shard of shards.filter((_, i) => i % SAMPLE_STEP === 0)) {
    bytes += bytesIn(shard);
    for (const { segment, runs } of candidatesIn(shard.base, selection))
      left += runs.reduce((sum, block, i) => sum + (i % 2 ? 1 : -1) * bytesBefore(segment, block), 0);
  }
  return left / bytes;
}

/** The reason to leave a query to a cold scan, or nothing if the index should answer it. */
export function whyNotWorthIt(query: GrepQuery, views: View[], selection: Selection): string | undefined {
  const treeBytes = views.reduce((most, { tree }) => Math.max(most, tree.budget.textBytes), 0);
  if (treeBytes <= SMALL_TREE_BYTES) return undefined;
  const { pattern, scope } = query;
  const shards = views.flatMap((view) => view.shards);
  if (scope.globs.length + scope.type_globs.length === 0 && unindexedBytes(shards) > treeBytes / 2)
    return 'most of the tree is in files that are too large to index, or keep changing';
  // Files are confirmed in order, so a first page is there long before a cold scan ends.
  if (query.stops_early && !pattern.crosses_lines) return undefined;

  const prefilter = pattern.crosses_lines ? undefined : prefilterOf(pattern);
  const isPrefiltered = prefilter && (prefilter.power !== 'filters' || rarity(prefilter.node) >= SELECTIVE_PREFILTER);
  // With exact bytes to look for, a full scan here is as fast as ripgrep's, and needs no walk.
  if (isPrefiltered && (lineMatcher(pattern).needle || outrunsRipgrep(prefilter))) return undefined;
  if (isPrefiltered && views.every(({ tree }) => tree.budget.layout.keepsText)) return undefined;
  const share = shareLeft(shards, selection);
  const bytesLeft = share * shards.reduce((sum, shard) => sum + bytesIn(shard), 0);
  const isFaster = bytesLeft <= SMALL_TREE_BYTES || share < (isPrefiltered ? PREFILTER_SHARE : EXACT_ENGINE_SHARE);
  return isFaster ? undefined : 'it can rule out too little for this pattern';
}
