// From a result path to the named paths that it lies under, and to its real path on this disk.
import { childPath, isWithin, parentPath, type Scope, type Target } from '@grepkit/core';
import { destinationOf } from './links.js';

/** Up to this many named paths, trying each is faster than looking up a path's folders. */
const FEW_TARGETS = 8;

/** What `path` is called from inside `folder`. */
export function pathBelow(path: string, folder: string): string {
  return folder === '' ? path : path.slice(childPath(folder, '').length);
}

/** Returns a function that gives the named paths that a path is, or is under. */
export function targetsOver(targets: readonly Target[]): (path: string) => readonly Target[] {
  if (targets.length === 1 && targets[0]?.path === '') return () => targets;
  if (targets.length <= FEW_TARGETS) return (path) => targets.filter((target) => isWithin(path, target.path));
  const named = new Map(targets.map((target) => [target.path, target]));
  return (path) => {
    const over = [named.get(''), path.startsWith('/') ? named.get('/') : undefined];
    for (let at = path; at !== ''; at = parentPath(at)) over.push(named.get(at));
    return over.filter((target) => target !== undefined);
  };
}

/** The root that a named path belongs to. */
export function rootOf(scope: Scope, target: Target): string {
  return target.root ?? scope.root;
}

export function realPathOf(scope: Scope, target: Target): string {
  return target.real ?? childPath(scope.root, target.path);
}

const locators = new WeakMap<Target[], ReturnType<typeof targetsOver>>();

/** The absolute path of a found file, in which only the links below its named path are left. */
function placeOf(scope: Scope, path: string): string {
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

function followed(scope: Scope, place: string): string | undefined {
  const destination = destinationOf(scope, place);
  return destination?.isOutside ? undefined : destination?.real;
}

/** The real path of a file that was found in `scope`. A link that may not be followed stays, so the door refuses it. */
export function locate(scope: Scope, path: string): string {
  const place = placeOf(scope, path);
  return (scope.follow_symlinks && followed(scope, place)) || place;
}

/** Whether the links in a found file's path lead to a file that may be searched. */
export function isReachable(scope: Scope, path: string): boolean {
  return followed(scope, placeOf(scope, path)) !== undefined;
}
