// Walks the named paths of a scope, depth first and in path order, so that a search can stop at any point.
import {
  childPath,
  comparePaths,
  type FoundFile,
  type Problem,
  type Scope,
  type SearchContext,
  type Target,
  targetsOverlap,
} from '@grepkit/core';
import { isGone, unreadable } from '../disk/fs-errors.js';
import { IgnoreRules } from '../ignore/ignore-rules.js';
import { realPathOf, rootOf } from '../scope/locate.js';
import { scopeFilter } from '../scope/scope-filter.js';
import { giveWay, mustGiveWay } from '../threads/pace.js';
import { entryTarget, type Listing, listFolder } from './list-folder.js';

type Report = (problem: Problem) => void;
/** Told of each ignored entry that the walk passes over. */
type OnIgnored = (entry: Target) => void;

interface OpenFolder extends Listing {
  path: string;
  real: string;
  next: number;
}

/** The walk yields after this many entries, so that a huge folder doesn't hold the thread. */
const MAX_BATCH = 2000;

/**
 * The files of a scope, in path order. Every filter is applied but `max_file_size`.
 * It yields at least once a folder, with or without files, so that the caller can pause or stop.
 */
export function* walk(scope: Scope, report: Report, onIgnored?: OnIgnored): Generator<string[]> {
  const { targets } = scope;
  const overlap = targetsOverlap(scope);
  const held = new Set<string>();
  for (const target of targets) {
    for (const paths of walkTarget(scope, target, report, onIgnored)) {
      if (overlap) for (const path of paths) held.add(path);
      yield overlap ? [] : paths;
    }
  }
  if (overlap) yield [...held].sort(comparePaths);
}

function* walkTarget(scope: Scope, target: Target, report: Report, onIgnored?: OnIgnored): Generator<string[]> {
  const filter = scopeFilter(scope);
  if (target.kind === 'file') {
    if (filter.selects(target.path, target)) yield [target.path];
    return;
  }
  const stack: OpenFolder[] = [];
  const open = (path: string, real: string, above: IgnoreRules | undefined): void => {
    try {
      const listing = listFolder(real, above);
      stack.push({ ...listing, path, real, next: 0 });
      for (const entry of listing.ignored) onIgnored?.(entryTarget(entry, path, real));
    } catch (error) {
      if (!isGone(error)) report(unreadable(path, error));
    }
  };
  const start = realPathOf(scope, target);
  open(target.path, start, scope.respect_ignore_files ? IgnoreRules.above(start, rootOf(scope, target)) : undefined);

  let files: string[] = [];
  for (let folder = stack.at(-1); folder; folder = stack.at(-1)) {
    const entry = folder.entries[folder.next++];
    if (!entry) stack.pop();
    else if (scope.include_hidden || !entry.name.startsWith('.')) {
      const path = childPath(folder.path, entry.name);
      if (!entry.isFolder) {
        if (filter.selects(path, target)) files.push(path);
      } else if (filter.enters(path, target)) open(path, childPath(folder.real, entry.name), folder.rules);
    }
    if (!entry || entry.isFolder || folder.next % MAX_BATCH === 0) {
      yield files;
      files = [];
    }
  }
}

/** `walk` for the host's thread: it gives way to the event loop, and ends when the signal aborts. */
export async function* walkFiles(
  scope: Scope,
  { report, signal }: Pick<SearchContext, 'report' | 'signal'>,
  onIgnored?: OnIgnored,
): AsyncGenerator<FoundFile[]> {
  for (const paths of walk(scope, report, onIgnored)) {
    if (paths.length > 0) yield paths.map((path) => ({ path }));
    if (mustGiveWay()) await giveWay();
    if (signal.aborted) return;
  }
}
