// Holds what a backend yields to the rules for every query: a path, path order, the scope and the deny list.
import { type Backend, comparePaths, type FoundFile, type Scope, SearchError } from '@grepkit/core';
import { locate, scopeFilter } from '@grepkit/files';
import { sizeOf } from './found-text.js';

export function brokenRule(backend: Backend, rule: string): SearchError {
  return new SearchError('BACKEND_FAILED', rule, `Correct the backend "${backend.name}".`);
}

/** Returns the test for the files of one search, to be called on each in turn. */
export function vetter(backend: Backend, scope: Scope): (file: FoundFile) => boolean {
  const filter = scopeFilter(scope);
  // Two named paths may lead to one file, through a link.
  const seen = scope.targets.length > 1 ? new Set<string>() : undefined;
  let previous: string | undefined;

  return (file) => {
    if (typeof file?.path !== 'string') throw brokenRule(backend, 'it yielded something with no path');
    const { path, content } = file;
    if (!filter.admits(path)) return false;
    if (previous !== undefined && comparePaths(previous, path) >= 0) {
      const order = `${JSON.stringify(path)} after ${JSON.stringify(previous)}`;
      throw brokenRule(backend, `it yielded ${order}, but files must come once each, sorted by comparePaths`);
    }
    previous = path;
    if (seen && seen.size === seen.add(locate(scope, path)).size) return false;
    return scope.max_file_size === undefined || sizeOf({ path, scope, content }) <= scope.max_file_size;
  };
}
