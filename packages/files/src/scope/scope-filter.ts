// The parts of a scope that a path alone decides: named paths, hidden names, globs, types and the host's deny list.
import { baseName, childPath, isWithin, parentPath, type Scope, type Target } from '@grepkit/core';
import { compileGlob, type Glob } from './globs.js';

export interface ScopeFilter {
  /** Whether a file found under `target` passes the filters. */
  selects(path: string, target: Target): boolean;
  /** Whether anything in a folder under `target` can pass them. */
  enters(folder: string, target: Target): boolean;
  /** Whether a path from anywhere is under a target, is not hidden there, and passes the filters. */
  admits(path: string, isFolder?: boolean): boolean;
}

/** What `path` is called from inside `folder`. */
export function pathBelow(path: string, folder: string): string {
  return path.slice(childPath(folder, '').length);
}

/** Globs can't match `..`, so a path outside the root is matched from where it turns down. */
const descending = (path: string): string => path.replace(/^(?:\.\.\/|\/)+/, '');

/** A test of a path, or of a folder's path with `/` after it. */
export function denyTest(deny: readonly string[]): (path: string) => boolean {
  const globs = deny.flatMap((glob) => compileGlob(`!${glob}`));
  return (path) => globs.some(({ regex }) => regex.test(descending(path)));
}

/** The named paths that `path` is, or is under. */
export function targetsOver(targets: readonly Target[]): (path: string) => readonly Target[] {
  if (targets.length <= 8) return (path) => targets.filter((target) => isWithin(path, target.path));
  const named = new Map(targets.map((target) => [target.path, target]));
  return (path) => {
    const over = [named.get(''), path.startsWith('/') ? named.get('/') : undefined];
    for (let at = path; at !== ''; at = parentPath(at)) over.push(named.get(at));
    return over.filter((target) => target !== undefined);
  };
}

function build(scope: Scope): ScopeFilter {
  const globs = scope.globs.flatMap(compileGlob);
  const includes = globs.filter((glob) => !glob.excludes);
  const excludes = globs.filter((glob) => glob.excludes);
  const types = scope.type_globs.flatMap(compileGlob);
  const denied = denyTest(scope.deny);
  const only = scope.only && new Set(scope.only);
  const onlyFolders = new Set<string>();
  for (const path of only ?? []) for (let at = parentPath(path); at !== ''; at = parentPath(at)) onlyFolders.add(at);
  const isInOnly = (path: string): boolean => !only || only.has(path) || (path !== '' && isInOnly(parentPath(path)));
  const over = targetsOver(scope.targets);
  const banned = scope.include_hidden ? /(?:^|\/)(?:\.git|\.{0,2})(?:\/|$)/ : /(?:^|\/)[./]/;

  const anyMatches = (list: Glob[], path: string, target: Target): boolean =>
    list.some(
      ({ regex, anchored }) => regex.test(descending(path)) || (anchored && regex.test(pathBelow(path, target.path))),
    );

  const isDropped = (entry: string, target: Target, slash = ''): boolean => {
    const path = entry + slash;
    if (excludes.length > 0 && anyMatches(excludes, path, target)) return true;
    if (scope.deny.length === 0) return false;
    const root = target.root ?? scope.root;
    const real = target.real && target.real + (target.path === '' ? '/' : '') + path.slice(target.path.length);
    return denied(path) || (real !== undefined && denied(isWithin(real, root) ? pathBelow(real, root) : real));
  };

  const filter: ScopeFilter = {
    selects: (path, target) =>
      isInOnly(path) &&
      (types.length === 0 || types.some(({ regex }) => regex.test(baseName(path)))) &&
      (includes.length === 0 || anyMatches(includes, path, target)) &&
      !isDropped(path, target),
    enters: (folder, target) => (onlyFolders.has(folder) || isInOnly(folder)) && !isDropped(folder, target, '/'),
    admits: (path, isFolder) =>
      over(path).some(
        (target) =>
          (path === target.path || !banned.test(pathBelow(path, target.path))) &&
          (isFolder ? filter.enters(path, target) : filter.selects(path, target)),
      ),
  };
  return filter;
}

const built = new WeakMap<Scope, ScopeFilter>();

export function scopeFilter(scope: Scope): ScopeFilter {
  if (!built.has(scope)) built.set(scope, build(scope));
  return built.get(scope) as ScopeFilter;
}
