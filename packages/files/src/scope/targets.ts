// Containment: the paths that a request names, checked against the root and the host's deny list.

import { realpathSync, type Stats, statSync } from 'node:fs';
import { isAbsolute, relative, resolve } from 'node:path';
import { byPath, childPath, type Scope, SearchError, type Target } from '@grepkit/core';
import { isGone, unreadable } from '../disk/fs-errors.js';
import { realPath, slashed } from '../disk/real-path.js';
import { nearestPath } from './nearest-path.js';
import { denyTest, pathBelow, targetsOver } from './scope-filter.js';

export interface Bounds {
  /** Absolute, as the host gave it. */
  root: string;
  /** Real paths under `root`. If present, only they can be searched. */
  roots?: readonly string[];
  deny: readonly string[];
  /** False lets paths leave the root, as in a Unix tool. */
  confined: boolean;
  /** False for files that are not on this disk: paths are then checked by their text alone. */
  local: boolean;
}

const IN_GIT = /(?:^|\/)\.git(?:\/|$)/;

const leaves = (path: string): boolean => path === '..' || path.startsWith('../') || isAbsolute(path);
const quoted = (path: string): string => JSON.stringify(path.slice(0, 300));

export function realRoot(root: string): string {
  try {
    const real = realpathSync.native(root);
    if (statSync(real).isDirectory()) return slashed(real);
  } catch (error) {
    if (!isGone(error)) throw error;
  }
  throw new SearchError(
    'PATH_NOT_FOUND',
    `The root ${quoted(root)} is not a folder.`,
    'Set the root to one that exists.',
  );
}

export function resolveInRoot(paths: readonly string[], bounds: Bounds): Pick<Scope, 'root' | 'targets'> {
  const root = bounds.local ? realRoot(bounds.root) : slashed(bounds.root);
  const denied = denyTest(bounds.deny);

  const check = (named: string, path: string, isFolder: boolean): void => {
    const refusal = (cause: string, remedy: string): SearchError =>
      new SearchError('PATH_DENIED', `${quoted(named)} ${cause}.`, remedy);
    if (bounds.confined && leaves(path))
      throw refusal('is outside the root', 'Name a path under the root, relative to it.');
    if (IN_GIT.test(path)) throw refusal('is in .git, which is never searched', 'Use git to read it.');
    if (denied(path) || (isFolder && path !== '' && denied(`${path}/`)))
      throw refusal("is on the host's deny list", 'Search elsewhere.');
  };

  const resolveOne = (named: string): Target => {
    if (named.includes('\0') || named.length > 4096) {
      throw new SearchError('INVALID_REQUEST', 'path holds a NUL or is over 4096 characters.', 'Correct path.');
    }
    const fromGiven = slashed(relative(bounds.root, resolve(bounds.root, named)));
    const path = leaves(fromGiven) || !bounds.confined ? slashed(relative(root, resolve(root, named))) : fromGiven;
    check(named, path, !bounds.local);
    if (!bounds.local) return { path };
    if (IN_GIT.test(root)) check(named, '.git', true);
    if (path === '' && !isAbsolute(named)) return { path, real: root, kind: 'folder' };
    const real = realPath(resolve(root, path));
    const found = inspect(real);
    for (const one of [path, slashed(relative(root, real))])
      check(named, one, found instanceof Error || found.isDirectory());
    if (found instanceof Error) {
      if (isGone(found)) throw notFound(named, path, root, denied);
      throw new SearchError(
        'PATH_DENIED',
        `${quoted(named)} can't be read: ${unreadable(path, found).reason}.`,
        'Check its permissions.',
      );
    }
    if (!found.isFile() && !found.isDirectory()) {
      throw new SearchError(
        'INVALID_REQUEST',
        `path ${quoted(named)} is a pipe or a device.`,
        'Name a file or a folder.',
      );
    }
    const shown = !bounds.confined && isAbsolute(named) ? slashed(resolve(named)) : path;
    return { path: shown, real, kind: found.isFile() ? 'file' : 'folder' };
  };

  const targets = new Map(paths.map(resolveOne).map((target) => [target.path, target]));
  return { root, targets: [...targets.values()].sort(byPath) };
}

function inspect(path: string): Stats | Error {
  try {
    return statSync(path);
  } catch (error) {
    return error as Error;
  }
}

function notFound(named: string, path: string, root: string, denied: (path: string) => boolean): SearchError {
  const hint = /[*?]/.test(named)
    ? 'path is literal: put wildcards in glob.'
    : `The nearest is ${quoted(nearestPath(path, root, denied) || '.')}.`;
  return new SearchError('PATH_NOT_FOUND', `${quoted(named)} does not exist.`, hint);
}

/** The root that a named path belongs to. */
export function rootOf(scope: Scope, target: Target): string {
  return target.root ?? scope.root;
}

export function realPathOf(scope: Scope, target: Target): string {
  return target.real ?? childPath(scope.root, target.path);
}

const locators = new WeakMap<Target[], ReturnType<typeof targetsOver>>();

/** The absolute path of a file that was found in `scope`. */
export function locate(scope: Scope, path: string): string {
  const [first] = scope.targets;
  if (scope.targets.length === 1 && first?.path === '') return childPath(realPathOf(scope, first), path);
  if (!locators.has(scope.targets)) locators.set(scope.targets, targetsOver(scope.targets));
  let nearest: Target | undefined;
  for (const target of locators.get(scope.targets)?.(path) ?? []) {
    if (!nearest || target.path.length > nearest.path.length) nearest = target;
  }
  if (!nearest) return childPath(scope.root, path);
  return path === nearest.path
    ? realPathOf(scope, nearest)
    : childPath(realPathOf(scope, nearest), pathBelow(path, nearest.path));
}
