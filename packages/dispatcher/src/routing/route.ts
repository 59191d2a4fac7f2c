// Gets a query answered. Backends are tried in order, the next only after a refusal, or a failure before the first result.
import {
  type Backend,
  type FoundFile,
  isOnDisk,
  isSearchError,
  messageOf,
  type Query,
  type Scope,
  type SearchContext,
  SearchError,
} from '@grepkit/core';
import { type Call, ENDED } from '../call.js';
import { countQuery } from './count-query.js';
import type { FoundFor, ListedFile } from './found.js';
import { chunksOf, hasText, noteFailure } from './found-text.js';
import { offerTo } from './offer.js';
import { kindOf } from './query-kinds.js';
import { reporter, vetter } from './vet.js';

/** Vetting this many files fits in one slice of time. */
const MAX_BATCH = 4096;

const isUnsupported = (error: unknown): boolean => isSearchError(error) && error.code === 'UNSUPPORTED';

/**
 * The files that answer `query`, in path order and within its scope. It ends early, without an error, once the call is
 * over. The result names the backend that answered the `main` query; the others only serve that one.
 */
export async function* route<Q extends Query>(
  call: Call,
  query: Q,
  role: 'main' | 'helper' = 'helper',
): AsyncGenerator<FoundFor<Q>[]> {
  const reasons: string[] = [];
  let failure: unknown;
  for (const backend of call.host.backends) {
    let hasAnswered = false;
    try {
      const offer = await offerTo(call, backend, query);
      if (typeof offer === 'string') {
        reasons.push(`${backend.name}: ${offer}`);
        continue;
      }
      if (role === 'main') [call.backend, call.scope] = [backend.name, offer.scope];
      if (call.isOver) return;
      for await (const files of ask(call, backend, offer)) {
        hasAnswered = true;
        yield files;
      }
      return;
    } catch (error) {
      // A backend may end with an error of its own when it is aborted.
      if (call.timedOut || call.isOver) return;
      if (isSearchError(error) && error.code !== 'BACKEND_FAILED' && error.code !== 'UNSUPPORTED') throw error;
      if (hasAnswered) throw failed(`${backend.name} failed in mid-search: ${messageOf(error)}`, error);
      reasons.push(`${backend.name}: ${messageOf(error)}`);
      // A backend that found only now that it can't take the query says less than one that broke.
      if (failure === undefined || (isUnsupported(failure) && !isUnsupported(error))) failure = error;
    }
  }
  if (isUnsupported(failure)) throw failure;
  const { title, remedy } = kindOf(query);
  const message = `No backend could answer this ${title} (${reasons.join('; ')}).`;
  throw failure ? failed(message, failure) : new SearchError('UNSUPPORTED', message, remedy);
}

/** The first file that answers `query`. */
export async function firstFound<Q extends Query>(call: Call, query: Q): Promise<FoundFor<Q> | undefined> {
  for await (const [file] of route(call, query)) return file;
  return undefined;
}

function failed(message: string, cause: unknown): SearchError {
  const remedy = (isSearchError(cause) && cause.hint) || 'Try again, or with another backend.';
  return new SearchError('BACKEND_FAILED', message, remedy);
}

/** A backend that was told of no place on this disk must not look for one, so each of its files brings its text. */
function withContent(call: Call, file: ListedFile): FoundFile[] {
  try {
    if (!hasText(file)) throw new Error('its backend gave no content');
    return [{ path: file.path, content: file.content ?? Array.from(chunksOf(file), String).join('') }];
  } catch (error) {
    noteFailure(call, file, error);
    return [];
  }
}

/** The text backends' files, for a backend that parses them. */
async function* borrowedFiles(call: Call, scope: Scope, regex?: string): AsyncGenerator<FoundFile[]> {
  const found = route(call, regex === undefined ? { action: 'list', scope } : countQuery(scope, regex));
  if (isOnDisk(scope)) return yield* found;
  for await (const files of found) yield files.flatMap((file) => withContent(call, file));
}

async function* ask<Q extends Query>(call: Call, backend: Backend, query: Q): AsyncGenerator<FoundFor<Q>[]> {
  const done = new AbortController();
  const context: SearchContext = {
    signal: call.attach(done),
    began: call.began,
    report: reporter(call, query.scope),
    hint: call.hint,
    progress: (progress) => call.options.onProgress?.(progress),
    files: (scope, regex) => borrowedFiles(call, scope, regex),
  };
  const isWanted = vetter(backend, query.scope);
  const { narrow } = kindOf(query);
  let found: AsyncIterator<FoundFile | FoundFile[]> | undefined;
  let hasEnded = false;
  try {
    found = backend.search(query, context)[Symbol.asyncIterator]();
    for (let step = await call.wait(found.next()); step && !step.done; step = await call.wait(found.next())) {
      const given = Array.isArray(step.value) ? step.value : [step.value];
      for (let start = 0; start === 0 || start < given.length; start += MAX_BATCH) {
        const vetted = given.slice(start, start + MAX_BATCH).filter(isWanted);
        for await (const files of narrow(vetted, query, backend, call)) if (files.length > 0) yield files;
        if (!(await call.pause())) return;
      }
    }
    hasEnded = true;
  } finally {
    call.detach(done);
    if (!hasEnded) done.abort(ENDED);
    // This is not awaited, as a backend that hangs would never return.
    found?.return?.().catch(() => {});
  }
}
