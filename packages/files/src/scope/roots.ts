// Several roots as one tree: result paths start at the deepest folder that holds them all, and only they can be named.
import { resolve } from 'node:path';
import {
  byPath,
  childPath,
  comparePaths,
  isSearchError,
  isWithin,
  parentPath,
  type Scope,
  type Target,
} from '@grepkit/core';
import { pathBelow } from './scope-filter.js';
import { type Bounds, realRoot, resolveInRoot } from './targets.js';

/** The bounds of one root, or of several. Those are looked up at once, and one inside another adds nothing. */
export function boundsOf(given: readonly string[]): Pick<Bounds, 'root' | 'roots'> {
  if (given.length <= 1) return { root: resolve(given[0] ?? '.') };
  const all = [...new Set(given.map((root) => realRoot(resolve(root))))].sort(comparePaths);
  const roots = all.filter((root) => !all.some((other) => other !== root && isWithin(root, other)));
  let root = roots[0] as string;
  while (!isWithin(roots.at(-1) as string, root)) root = parentPath(root);
  return roots.length === 1 ? { root } : { root: root || '/', roots };
}

export function resolveTargets(paths: readonly string[], bounds: Bounds): Pick<Scope, 'root' | 'targets'> {
  const { root, roots } = bounds;
  if (!roots) return resolveInRoot(paths, bounds);
  const inRoot = (path: string, one: string): Target[] =>
    resolveInRoot([path], { ...bounds, root: one }).targets.map((target) => {
      return { ...target, path: pathBelow(target.path === '' ? one : childPath(one, target.path), root), root: one };
    });

  const targets = paths.flatMap((path) => {
    const absolute = resolve(root, path).replaceAll('\\', '/');
    const owner = roots.find((one) => isWithin(absolute, one));
    if (owner) return inRoot(absolute, owner);
    // A folder above some roots stands for them, and any other path is looked for in each.
    const below = roots.filter((one) => isWithin(absolute, root) && isWithin(one, absolute));
    if (below.length > 0) return below.flatMap((one) => inRoot('.', one));
    const errors: unknown[] = [];
    const found = roots.flatMap((one) => {
      try {
        return inRoot(path, one);
      } catch (error) {
        if (!isSearchError(error)) throw error;
        errors.push(error);
        return [];
      }
    });
    if (found.length === 0) throw errors[0];
    return found;
  });
  return { root, targets: [...new Map(targets.map((target) => [target.path, target])).values()].sort(byPath) };
}
