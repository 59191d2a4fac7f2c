// The text behind a found file, and the matches in it.
import { realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import {
  type FoundFile,
  isOnDisk,
  isSearchError,
  type Match,
  type Query,
  type Scope,
  SearchError,
} from '@grepkit/core';
import { contentChunks, isDue, isGone, locate, readChunks, unreadable } from '@grepkit/files';
import { Scanner, type Wanted } from '@grepkit/pattern';
import type { Call } from './call.js';

const checkedFolder = new WeakMap<Scope, string>();

/** Whether the file's text can be had: a remote backend may give matches alone. */
export function hasText(scope: Scope, file: FoundFile): boolean {
  return file.content !== undefined || isOnDisk(scope);
}

/** Where a file is on this disk. A folder that has become a symlink could lead out of the root, and counts as gone. */
function checkedPath(scope: Scope, file: FoundFile): string {
  const path = locate(scope, file.path);
  const folder = dirname(path);
  if (checkedFolder.get(scope) !== folder && folder.isWellFormed() && realpathSync.native(folder) !== resolve(folder)) {
    throw Object.assign(new Error('its folder is a symlink'), { code: 'ELOOP' });
  }
  checkedFolder.set(scope, folder);
  return path;
}

export function chunksOf(scope: Scope, file: FoundFile): Iterable<Buffer> {
  return file.content === undefined ? readChunks(checkedPath(scope, file)) : contentChunks(file.content);
}

/** A file that is gone has no matches. Any other failure to read it is told to the caller. */
export function noteFailure(call: Call, file: FoundFile, error: unknown): void {
  if (isSearchError(error)) throw error;
  if (!isGone(error)) call.problems.set(file.path, unreadable(file.path, error));
}

/** Runs `scanner` over a file, and returns the count, or nothing if the file is binary or was not read to its end. */
export async function scanFile(
  call: Call,
  scope: Scope,
  file: FoundFile,
  scanner: Scanner,
): Promise<number | undefined> {
  try {
    for (const chunk of chunksOf(scope, file)) {
      if (!scanner.add(chunk) || (isDue() && !(await call.pause()))) return undefined;
    }
    scanner.end();
    return scanner.count;
  } catch (error) {
    noteFailure(call, file, error);
    return undefined;
  }
}

/** The wanted matches of a file, uncut, in batches. It has fewer than `count` says if the file has changed since. */
export async function* matchesOf(call: Call, query: Query, file: FoundFile, wanted: Wanted): AsyncGenerator<Match[]> {
  let { skip, take } = wanted;
  try {
    const readsDiskNow = typeof file.matches === 'function' && file.content === undefined && hasText(query.scope, file);
    if (readsDiskNow) checkedPath(query.scope, file);
    for await (const batch of givenMatches(call, file, wanted.ranges)) {
      const part = batch.slice(skip, skip + take);
      skip = Math.max(0, skip - batch.length);
      take -= part.length;
      if (part.length > 0) yield part;
      if (take === 0) return;
    }
    const given = Array.isArray(file.matches) ? file.matches.length : file.matches ? Infinity : 0;
    if (query.action !== 'grep' || given >= (file.count ?? 0)) return;
    if (!hasText(query.scope, file)) {
      const message = `The backend counted ${file.count} matches in ${JSON.stringify(file.path)}, and gave only ${given}.`;
      throw new SearchError('BACKEND_FAILED', message, 'A remote backend must give them all, or the content.');
    }

    // The file was counted as text already.
    const scanner = new Scanner({ ...query, search_binary: true }, { skip: given + skip, take, ranges: wanted.ranges });
    for (const chunk of chunksOf(query.scope, file)) {
      scanner.add(chunk);
      const batch = scanner.take();
      if (batch.length > 0) yield batch;
      if (scanner.count >= given + skip + take || (isDue() && !(await call.pause()))) return;
    }
    scanner.end();
    const last = scanner.take();
    if (last.length > 0) yield last;
  } catch (error) {
    noteFailure(call, file, error);
  }
}

async function* givenMatches(call: Call, { matches }: FoundFile, maxRanges: number): AsyncGenerator<Match[]> {
  if (typeof matches !== 'function') return matches && (yield matches);
  const controller = new AbortController();
  const batches = matches(maxRanges, controller.signal)[Symbol.asyncIterator]();
  try {
    for (let step = await call.wait(batches.next()); step && !step.done; step = await call.wait(batches.next())) {
      yield step.value;
    }
  } finally {
    controller.abort('The search has ended.');
    batches.return?.().catch(() => {});
  }
}
