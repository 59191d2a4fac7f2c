// Walks the named paths of a scope, depth first and in path order, so that a search can stop at any point.
import {
  childPath,
  comparePaths,
  type FoundFile,
  type PassedOver,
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
import { type FollowedEntry, linksOutHint, withLinks } from './follow-links.js';
import { entryTarget, listFolder } from './list-folder.js';

type Report = (problem: Problem) => void;

interface Listeners extends Partial<Pick<SearchContext, 'hint'>> {
  /** Is filled with the ignored entries and the links that the walk meets. */
  met?: PassedOver;
}

interface OpenFolder {
  entries: FollowedEntry[];
  rules: IgnoreRules | undefined;
  path: string;
  real: string;
  /** Its absolute path by way of the links that were followed. */
  reachedAs: string;
  next: number;
}

/** The walk yields after this many entries, so that a huge folder doesn't hold the thread. */
const MAX_BATCH = 2000;

/**
 * The files of a scope, in path order. Every filter is applied but `max_file_size`.
 * It yields at least once a folder, with or without files, so that the caller can pause or stop.
 */
export function* walk(scope: Scope, report: Report, { hint, met }: Listeners = {}): Generator<string[]> {
  const { targets } = scope;
  const linksOut = new Set<string>();
  const overlap = targetsOverlap(scope);
  const held = new Set<string>();
  for (const target of targets) {
    for (const paths of walkTarget(scope, target, report, linksOut, met)) {
      if (overlap) for (const path of paths) held.add(path);
      yield overlap ? [] : paths;
    }
  }
  if (linksOut.size > 0) hint?.(linksOutHint([...linksOut]));
  if (overlap) yield [...held].sort(comparePaths);
}

function* walkTarget(
  scope: Scope,
  target: Target,
  report: Report,
  linksOut: Set<string>,
  met?: PassedOver,
): Generator<string[]> {
  const filter = scopeFilter(scope);
  if (target.kind === 'file') {
    if (filter.selects(target.path, target)) yield [target.path];
    return;
  }
  const stack: OpenFolder[] = [];
  const open = (path: string, real: string, reachedAs: string, above: IgnoreRules | undefined): void => {
    try {
      const listing = listFolder(real, above, reachedAs);
      const entries = scope.follow_symlinks ? withLinks(scope, listing, real) : listing.entries;
      stack.push({ entries, rules: listing.rules, path, real, reachedAs, next: 0 });
      for (const entry of met ? listing.ignored : []) met?.ignored.push(entryTarget(entry, path, real));
      for (const link of met ? listing.links : []) met?.links.push(entryTarget(link, path, real));
    } catch (error) {
      if (!isGone(error)) report(unreadable(path, error));
    }
  };
  const start = realPathOf(scope, target);
  open(
    target.path,
    start,
    start,
    scope.respect_ignore_files ? IgnoreRules.above(start, rootOf(scope, target)) : undefined,
  );

  let files: string[] = [];
  for (let folder = stack.at(-1); folder; folder = stack.at(-1)) {
    const entry = folder.entries[folder.next++];
    if (!entry) stack.pop();
    else if (scope.include_hidden || !entry.name.startsWith('.')) {
      const path = childPath(folder.path, entry.name);
      if (entry.isFolder ? filter.enters(path, target) : filter.selects(path, target)) {
        if (entry.isOutside) linksOut.add(path);
        else if (!entry.isFolder) files.push(path);
        // A link to a folder that is still open is a loop.
        else if (entry.real === undefined || !stack.some(({ real }) => real === entry.real)) {
          const real = entry.real ?? childPath(folder.real, entry.name);
          open(path, real, childPath(folder.reachedAs, entry.name), folder.rules);
        }
      }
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
  { report, signal, hint }: Pick<SearchContext, 'report' | 'signal'> & Pick<Listeners, 'hint'>,
  met?: PassedOver,
): AsyncGenerator<FoundFile[]> {
  for (const paths of walk(scope, report, { hint, met })) {
    if (paths.length > 0) yield paths.map((path) => ({ path }));
    if (mustGiveWay()) await giveWay();
    if (signal.aborted) return;
  }
}
