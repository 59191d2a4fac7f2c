// Reads the files that name a tree's packages, such as go.mod. One may be half edited, or hold a merge conflict.
import { baseName, parentPath } from '@grepkit/core';
import type { Tree } from '../resolving/meanings.js';

/** Gives nothing, or throws, if the text is broken. */
type Parse = (text: string) => unknown;

/** A manifest's content, or nothing if it is missing or broken. */
export function manifestAt<Manifest>(tree: Tree, path: string | undefined, parse: Parse): Manifest | undefined {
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

const plain = (name: string): string => name.replaceAll('-', '_');

/**
 * Whether a package that no manifest names may be in the tree all the same, and so is not surely a library. It may if
 * the importer's `own` manifest is broken, or if another broken one has the name in its text or as its folder's.
 */
export function mayBeInTree(
  tree: Tree,
  fileName: string,
  parse: Parse,
  own: string | undefined,
  name: string,
): boolean {
  const broken = tree.once(`broken ${fileName}`, () =>
    tree.search(fileName).filter((path) => manifestAt(tree, path, parse) === undefined),
  );
  const wanted = plain(name);
  return broken.some((path) => {
    const words = tree.once(`words ${path}`, () => new Set(plain(tree.text(path) ?? '').match(/[\w@./]+/g)));
    const steps = wanted.split('/');
    const isWritten = steps.some((_, i) => words.has(steps.slice(0, i + 1).join('/')));
    return path === own || isWritten || steps.includes(plain(baseName(parentPath(path))));
  });
}
