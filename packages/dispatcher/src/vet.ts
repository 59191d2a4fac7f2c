// Holds what a backend yields to the query: the order, the scope and the deny list. Candidates are searched here.
import { statSync } from 'node:fs';
import { type Backend, comparePaths, type FoundFile, type Query, SearchError } from '@grepkit/core';
import { locate, osPath, scopeFilter } from '@grepkit/files';
import { Scanner } from '@grepkit/pattern';
import type { Call } from './call.js';
import { scanFile } from './read-found.js';

/** Keeps a batch of cheap checks within a slice of time. */
const MAX_BATCH = 4096;

export function sizeOf({ path, content }: FoundFile, { scope }: Pick<Query, 'scope'>): number {
  if (content !== undefined) return typeof content === 'string' ? Buffer.byteLength(content) : content.length;
  try {
    return statSync(osPath(locate(scope, path))).size;
  } catch {
    // Reading it will say what is wrong.
    return 0;
  }
}

export function vetter(
  call: Call,
  backend: Backend,
  query: Query,
): (files: FoundFile[]) => AsyncGenerator<FoundFile[]> {
  const { scope } = query;
  const filter = scopeFilter(scope);
  const keepsZero = !('include_zero' in query) || query.include_zero;
  // Two named paths may lead to one file, through a link.
  const seen = scope.targets.length > 1 ? new Set<string>() : undefined;
  let previous: string | undefined;
  let scanner: Scanner | undefined;

  const broke = (rule: string): SearchError =>
    new SearchError('BACKEND_FAILED', rule, `Correct the backend "${backend.name}".`);

  function isWanted(file: FoundFile): boolean {
    if (typeof file?.path !== 'string') throw broke('it yielded something with no path');
    if (!filter.admits(file.path)) return false;
    if (previous !== undefined && comparePaths(previous, file.path) >= 0) {
      throw broke(
        `it yielded ${JSON.stringify(file.path)} after ${JSON.stringify(previous)}, but files must come once each, sorted by comparePaths`,
      );
    }
    previous = file.path;
    if (seen && seen.size === seen.add(locate(scope, file.path)).size) return false;
    const isSized = scope.max_file_size !== undefined && (!backend.remote || file.content !== undefined);
    return !isSized || sizeOf(file, query) <= (scope.max_file_size as number);
  }

  return async function* vet(files) {
    let kept: FoundFile[] = [];
    for (let file of files) {
      if (!isWanted(file)) continue;
      if (
        backend.remote &&
        query.action === 'grep' &&
        file.content === undefined &&
        file.matches === undefined &&
        file.count !== 0
      ) {
        throw broke(`it is remote, and gave neither content nor matches for ${JSON.stringify(file.path)}`);
      }
      const isCandidate = query.action === 'grep' && file.count === undefined && !Array.isArray(file.matches);
      if (file.count === undefined && Array.isArray(file.matches)) file = { ...file, count: file.matches.length };
      else if (isCandidate) {
        if (query.pattern.dialect !== 'rust')
          throw new SearchError('UNSUPPORTED', 'Look-around and back-references need the js backend.');
        scanner ??= new Scanner(query);
        file = { ...file, count: await scanFile(call, scope, file, scanner.reset()) };
        if (call.isOver) break;
        if (file.count === undefined) continue;
      }
      if (keepsZero || file.count !== 0) kept.push(file);
      // What a candidate's search found goes out at once, as the page may be full.
      if (kept.length >= (isCandidate ? 1 : MAX_BATCH)) {
        yield kept;
        kept = [];
        if (!(await call.pause())) return;
      }
    }
    if (kept.length > 0) yield kept;
  };
}
