// Arithmetic on result paths, in which the root is `''`.
import { posix } from 'node:path';
import { childPath, parentPath } from '@grepkit/core';
import type { Tree } from '../resolving/meanings.js';

/** A path that leaves the root keeps its `..`, and so names no file. None starts with a slash. */
export function joined(...parts: string[]): string {
  return posix.join('.', ...parts).replace(/^\.$|^\.\/$|(?<=.)\/$/, '');
}

/** A folder, and each above it up to the root. */
export function foldersUpFrom(folder: string): string[] {
  return folder === '' ? [''] : [folder, ...foldersUpFrom(parentPath(folder))];
}

/** The nearest file of that name, in a folder or above it. */
export function nearest(tree: Tree, folder: string, name: string): string | undefined {
  return tree.once(`nearest ${name} ${folder}`, () =>
    foldersUpFrom(folder)
      .map((one) => childPath(one, name))
      .find((path) => tree.isFile(path)),
  );
}

/** A file's name, less its extensions. */
export const stemOf = (path: string): string => posix.basename(path).replace(/(?<=.)\..*/, '');
