// Turns the symlinks in a folder's listing into entries, for a walk that follows them.
import { childPath, comparePaths, type Hint, type Scope, somePaths } from '@grepkit/core';
import { destinationOf, isBarred } from '../scope/links.js';
import type { FolderEntry, Listing } from './list-folder.js';

export interface FollowedEntry extends FolderEntry {
  /** Where a link leads. */
  real?: string;
  isOutside?: boolean;
}

/**
 * The entries of the folder at `real` with its links among them, in path order. The folder may itself have been
 * reached through a link, so each entry is also held to the deny list by its real path.
 */
export function withLinks(scope: Scope, { entries, links }: Listing, real: string): FollowedEntry[] {
  const followed = links.flatMap(({ name, isFolder }) => {
    const destination = destinationOf(scope, childPath(real, name));
    return destination?.isFolder === isFolder ? { name, ...destination } : [];
  });
  return [...entries, ...followed]
    .filter(({ name, isFolder }) => !isBarred(scope, childPath(real, name), isFolder))
    .sort((a, b) => comparePaths(a.name, b.name));
}

/** Names the links at `paths`, and never what they lead to. */
export function linksOutHint(paths: string[]): Hint {
  const list = somePaths(paths.toSorted(comparePaths));
  return { code: 'symlinks_skipped', message: `Symlinks that lead out of the root were not followed: ${list}.` };
}
