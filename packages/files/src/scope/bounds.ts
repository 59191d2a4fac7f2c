// What a host lets its requests reach: one root, or several that are searched as one tree.
import { realpathSync, statSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { comparePaths, isWithin, parentPath, SearchError } from '@grepkit/core';
import { isGone } from '../disk/fs-errors.js';
import { slashed } from '../disk/real-path.js';

export interface Bounds {
  /** Result paths start here. It is absolute, as the host gave it, or `''` for roots on different drives. */
  root: string;
  /** Where there are several roots, their real paths. Only they can be searched, and nothing else under `root`. */
  roots?: readonly string[];
  /** Those roots as the host spelled them, perhaps through links. */
  rootsAsGiven?: readonly string[];
  deny: readonly string[];
  /** False lets paths leave the root, as in a Unix tool. */
  confined: boolean;
  /** False for files that are not on this disk: paths are then checked by their text alone. */
  local: boolean;
}

export function realRoot(root: string): string {
  try {
    const real = realpathSync.native(root);
    if (statSync(real).isDirectory()) return slashed(real);
  } catch (error) {
    if (!isGone(error)) throw error;
  }
  const message = `The root ${JSON.stringify(root.slice(0, 300))} is not a folder.`;
  throw new SearchError('PATH_NOT_FOUND', message, 'Set the root to one that exists.');
}

/** The deepest folder that holds all of `folders`, or `''` if they share no drive. */
function commonFolder(folders: string[]): string {
  let common = folders[0] as string;
  const drive = parse(common).root;
  if (folders.some((folder) => parse(folder).root !== drive)) return '';
  while (!folders.every((folder) => isWithin(folder, common))) common = parentPath(common);
  return common.length < drive.length ? drive : common;
}

/** Several roots are looked up at once, and one inside another adds nothing. */
export function boundsOf(given: readonly string[]): Pick<Bounds, 'root' | 'roots' | 'rootsAsGiven'> {
  if (given.length <= 1) return { root: resolve(given[0] ?? '.') };
  const rootsAsGiven = given.map((root) => resolve(root));
  const all = [...new Set(rootsAsGiven.map(realRoot))].sort(comparePaths);
  const roots = all.filter((root) => !all.some((other) => other !== root && isWithin(root, other)));
  return { root: commonFolder(roots), ...(roots.length > 1 && { roots }), rootsAsGiven };
}
