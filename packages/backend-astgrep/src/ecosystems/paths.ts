// Arithmetic on result paths, in which the root is `''`.
import { posix } from 'node:path';
import { childPath, parentPath } from '@grepkit/core';
import type { Tree } from '../resolving/meanings.js';

/** A path that leaves the root keeps its `..`, and so names no file. */
export function joined(...parts: string[]): string {
  return posix.join(...parts).replace(/^\.$|^\.\/$|(?<=.)\/$/, '');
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

/** A manifest's content, or nothing if it is missing or broken. */
export function manifestAt<Manifest>(
  tree: Tree,
  path: string | undefined,
  parse: (text: string) => unknown,
): Manifest | undefined {
  if (path === undefined) return undefined;
  return tree.once(`manifest ${path}`, () => {
    const text = tree.text(path);
    try {
      return text === undefined ? undefined : ((parse(text) ?? undefined) as Manifest | undefined);
    } catch {
      return undefined;
    }
  });
}

/** A file's name, less its extensions. */
export const stemOf = (path: string): string => posix.basename(path).replace(/(?<=.)\..*/, '');
