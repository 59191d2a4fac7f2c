// The parts of a scope that a path alone decides: named paths, depth, hidden names, globs, types, tests and the host's deny list.
import { baseName, isTestFile, isWithin, parentPath, type Scope, type Target } from '@grepkit/core';
import { denyTest } from './deny-test.js';
import { compileGlob, descending, type Glob } from './globs.js';
import { pathBelow, rootOf, targetsOver } from './locate.js';

export interface ScopeFilter {
  /** Whether a file found under `target` passes the filters. */
  selects(path: string, target: Target): boolean;
  /** Whether anything in a folder under `target` can pass them. */
  enters(folder: string, target: Target): boolean;
  /** Whether a path from anywhere is under a target, is not hidden there, and passes the filters. */
  admits(path: string, isFolder?: boolean): boolean;
}

/** The folders above a named path that lies outside the root say nothing about what is in it. */
function isTest(path: string, target: Target): boolean {
  const isOutside = /^(?:\.\.\/|\/|\w:\/)/.test(target.path);
  return isTestFile(isOutside ? path.slice(parentPath(target.path).length) : path);
}

function depthBelow(path: string, target: Target): number {
  return path === target.path ? 0 : pathBelow(path, target.path).split('/').length;
}

const isOfType = (types: Glob[], path: string): boolean => types.some(({ regex }) => regex.test(baseName(path)));

function build(scope: Scope): ScopeFilter {
  const globs = scope.globs.flatMap(compileGlob);
  const includes = globs.filter((glob) => !glob.excludes);
  const excludes = globs.filter((glob) => glob.excludes);
  const types = scope.type_globs.flatMap(compileGlob);
  const unwantedTypes = (scope.type_not_globs ?? []).flatMap(compileGlob);
  const { max_depth } = scope;
  const isDenied = denyTest(scope.deny);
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
    if (scope.include_tests === false && isTest(path, target)) return true;
    if (scope.deny.length === 0) return false;
    const root = rootOf(scope, target);
    const real = target.real && target.real + (target.path === '' ? '/' : '') + path.slice(target.path.length);
    if (isDenied(scope.root, path)) return true;
    const fromOwnRoot = real && isWithin(real, root) ? pathBelow(real, root) : real;
    return fromOwnRoot !== undefined && fromOwnRoot !== path && isDenied(root, fromOwnRoot);
  };

  const filter: ScopeFilter = {
    selects: (path, target) =>
      isInOnly(path) &&
      (max_depth === undefined || depthBelow(path, target) <= max_depth) &&
      (types.length === 0 || isOfType(types, path)) &&
      (unwantedTypes.length === 0 || !isOfType(unwantedTypes, path)) &&
      (includes.length === 0 || anyMatches(includes, path, target)) &&
      !isDropped(path, target),
    enters: (folder, target) =>
      (max_depth === undefined || depthBelow(folder, target) < max_depth) &&
      (onlyFolders.has(folder) || isInOnly(folder)) &&
      !isDropped(folder, target, '/'),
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
