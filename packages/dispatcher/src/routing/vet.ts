// Holds what a backend yields to the rules for every query: a path, path order, the scope and the deny list.
import {
  type Backend,
  comparePaths,
  type FoundFile,
  isOnDisk,
  type Problem,
  type Scope,
  SearchError,
} from '@grepkit/core';
import { isReachable, locate, scopeFilter } from '@grepkit/files';
import type { Call } from '../call.js';
import type { ListedFile } from './found.js';
import { sizeOf } from './found-text.js';

export function brokenRule(backend: Backend, rule: string): SearchError {
  return new SearchError('BACKEND_FAILED', rule, `Correct the backend "${backend.name}".`);
}

export function fitsSize(file: ListedFile): boolean {
  return file.scope.max_file_size === undefined || sizeOf(file) <= file.scope.max_file_size;
}

/** Returns the function that takes a backend's problems, and keeps those that are in `scope`. */
export function reporter(call: Call, scope: Scope): (problem: Problem) => void {
  const { admits } = scopeFilter(scope);
  return (problem) => {
    // It may be a folder, which no glob or type has to select.
    const { path } = problem;
    if (path === '.' || admits(path) || admits(path, true)) call.report(problem);
  };
}

/** Returns the test for the files of one search, to be called on each in turn. */
export function vetter(backend: Backend, scope: Scope): (file: FoundFile) => boolean {
  const filter = scopeFilter(scope);
  // Two named paths may lead to one file, through a link.
  const seen = scope.targets.length > 1 ? new Set<string>() : undefined;
  // What a walk finds under several names is shown under each.
  const unfollowed = { ...scope, follow_symlinks: false };
  const hasLinks = scope.follow_symlinks && isOnDisk(scope);
  let previous: string | undefined;

  return (file) => {
    if (typeof file?.path !== 'string') throw brokenRule(backend, 'it yielded something with no path');
    const { path, content } = file;
    if (!filter.admits(path) || (hasLinks && !isReachable(scope, path))) return false;
    if (previous !== undefined && comparePaths(previous, path) >= 0) {
      const order = `${JSON.stringify(path)} after ${JSON.stringify(previous)}`;
      throw brokenRule(backend, `it yielded ${order}, but files must come once each, sorted by comparePaths`);
    }
    previous = path;
    if (seen && seen.size === seen.add(locate(unfollowed, path)).size) return false;
    return fitsSize({ path, scope, content });
  };
}
