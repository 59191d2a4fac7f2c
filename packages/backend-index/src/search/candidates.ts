// Lists the files that a lookup leaves, and that are in a query's scope.
import { byPath, type Scope } from '@grepkit/core';
import { scopeFilter } from '@grepkit/files';
import { type Candidate, candidatesIn, type Selection } from '../plan/lookup.js';
import type { View } from '../plan/views.js';
import type { Segment } from '../signatures/segment.js';
import { filesUnder, type Shard } from '../store/shards.js';

function candidatesInShard({ base, patches }: Shard, selection: Selection, inside: string): Candidate[] {
  const candidatesOf = (segment: Segment): Candidate[] => candidatesIn(segment, selection, filesUnder(segment, inside));
  const candidates = candidatesOf(base);
  if (patches.size === 0) return candidates;
  const patched = [...patches.values()].flatMap((patch) => (patch ? candidatesOf(patch) : []));
  const current = candidates.filter(({ path }) => !patches.has(path));
  return patched.length === 0 ? current : current.concat(patched).sort(byPath);
}

/** The candidates that are in scope, in path order, a shard at a time. */
export function* candidatesFor(views: View[], scope: Scope, selection: Selection): Generator<[View, Candidate[]]> {
  const filter = scopeFilter(scope);
  const { max_file_size = Infinity } = scope;
  for (const view of views) {
    const isWanted = ({ path, segment, file }: Candidate): boolean =>
      filter.admits(view.shown(path)) && (segment.sizes[file] as number) <= max_file_size;
    for (const shard of view.shards) {
      const candidates = candidatesInShard(shard, selection, view.inside);
      if (candidates.length > 0) yield [view, candidates.filter(isWanted)];
    }
  }
}
