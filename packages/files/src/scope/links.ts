// Where a symlink leads, and whether a search may go there. The door opens only real paths, so a search that follows
// links resolves each one here first, and judges what it leads to as it would a named path.
import { realpathSync, statSync } from 'node:fs';
import { relative } from 'node:path';
import { isWithin, type Scope } from '@grepkit/core';
import { osPath, pathFromBytes } from '../disk/os-path.js';
import { slashed } from '../disk/real-path.js';
import { denyTest } from './deny-test.js';

export interface Destination {
  real: string;
  isFolder: boolean;
  /** It lies outside the roots that the host is confined to, and must not be read. */
  isOutside: boolean;
}

/** Whether a real path is in `.git` or on the deny list. No result or hint may show such a path, under any name. */
export function isBarred(scope: Scope, real: string, isFolder: boolean): boolean {
  if (/\/\.git(?:\/|$)/.test(real)) return true;
  if (scope.deny.length === 0) return false;
  const isDenied = denyTest(scope.deny);
  const roots = [scope.root, ...(scope.confined_to ?? []).filter((root) => isWithin(real, root))];
  return roots.some((root) => isDenied(root, (root ? slashed(relative(root, real)) : real) + (isFolder ? '/' : '')));
}

/** What an absolute path leads to. Nothing if that is missing, barred, or neither a regular file nor a folder. */
export function destinationOf(scope: Scope, path: string): Destination | undefined {
  try {
    const real = slashed(pathFromBytes(realpathSync.native(osPath(path), 'buffer')));
    const stats = statSync(osPath(real));
    const isFolder = stats.isDirectory();
    if (!(isFolder || stats.isFile()) || isBarred(scope, real, isFolder)) return undefined;
    return { real, isFolder, isOutside: scope.confined_to?.every((root) => !isWithin(real, root)) ?? false };
  } catch {
    return undefined;
  }
}
