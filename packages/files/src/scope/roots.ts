// Resolves a request's paths against one root or several. Several are one tree, in which only they can be named.
import { isAbsolute, resolve } from 'node:path';
import { byPath, childPath, isSearchError, type Scope, type SearchError, type Target } from '@grepkit/core';
import { slashed } from '../disk/real-path.js';
import type { Bounds } from './bounds.js';
import { pathBelow } from './locate.js';
import { pathInside, resolveInRoot } from './targets.js';

export function resolveTargets(paths: readonly string[], bounds: Bounds): Pick<Scope, 'root' | 'targets'> {
  const { root, roots } = bounds;
  if (!roots) return resolveInRoot(paths, bounds);
  const inRoot = (path: string, one: string): Target[] =>
    resolveInRoot([path], { ...bounds, root: one }).targets.map((target) => {
      return { ...target, path: pathBelow(target.path === '' ? one : childPath(one, target.path), root), root: one };
    });

  function inAnyRoot(path: string): Target[] {
    const errors: SearchError[] = [];
    const found = (roots ?? []).flatMap((one) => {
      try {
        return inRoot(path, one);
      } catch (error) {
        if (!isSearchError(error)) throw error;
        errors.push(error);
        return [];
      }
    });
    if (found.length === 0) throw errors.find(({ code }) => code === 'PATH_NOT_FOUND' && isAbsolute(path)) ?? errors[0];
    return found;
  }

  const targets = [...new Set(paths)].flatMap((path) => {
    if (root === '' && !isAbsolute(path)) return inAnyRoot(path);
    const absolute = slashed(resolve(root, path));
    const owner = roots.find((one) => pathInside(one, absolute) !== undefined);
    if (owner) return inRoot(absolute, owner);
    // A folder above some roots stands for them, and any other path is looked for in each.
    const isInTree = root === '' || pathInside(root, absolute) !== undefined;
    const below = roots.filter((one) => isInTree && pathInside(absolute, one) !== undefined);
    return below.length > 0 ? below.flatMap((one) => inRoot('.', one)) : inAnyRoot(path);
  });
  return { root, targets: [...new Map(targets.map((target) => [target.path, target])).values()].sort(byPath) };
}
