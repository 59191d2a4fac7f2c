// Asks the backends in order. The next is tried only after a refusal, or a failure before the first result.
import { setMaxListeners } from 'node:events';
import {
  type Backend,
  type FoundFile,
  type GrepQuery,
  isOnDisk,
  isSearchError,
  messageOf,
  type Query,
  type Scope,
  type SearchContext,
  SearchError,
} from '@grepkit/core';
import { resolveTargets, scopeFilter } from '@grepkit/files';
import { type PatternOptions, preparePattern } from '@grepkit/pattern';
import type { Call } from './call.js';
import { vetter } from './vet.js';

const REMEDIES: Record<Query['action'], string> = {
  grep: 'Add the js backend, which takes every pattern.',
  list: 'Add the js backend.',
  structural: 'Add the astgrep backend, installed with its optional dependencies.',
  outline: 'Add the astgrep backend, installed with its optional dependencies.',
  label: 'Add the astgrep backend, installed with its optional dependencies, or leave out role and symbols.',
};

/** A query that only counts. */
function countQuery(scope: Scope, regex: string, options: PatternOptions = { case_sensitive: true }): GrepQuery {
  const { pattern } = preparePattern(regex, options);
  return {
    action: 'grep',
    scope,
    pattern,
    invert_match: false,
    search_binary: false,
    include_zero: false,
    first_matches: 0,
    stops_early: false,
  };
}

/**
 * The files that answer `query`, in path order, within its scope, each with a count if it is a grep or structural query.
 * It ends early, without an error, once the call is over. `inner` is for one backend's use of another.
 */
export async function* find(call: Call, query: Query, inner = false): AsyncGenerator<FoundFile[]> {
  const reasons: string[] = [];
  let failure: unknown;
  for (const backend of call.host.backends) {
    let answered = false;
    try {
      const refusal = await call.wait(backend.refuse(query));
      if (refusal) {
        reasons.push(`${backend.name}: ${refusal}`);
        continue;
      }
      if (!inner) call.backend = backend.name;
      if (call.isOver) return;
      if (!backend.remote) resolveOnDisk(call, query);
      for await (const files of ask(call, backend, query)) {
        answered = true;
        yield files;
      }
      return;
    } catch (error) {
      // A backend may end with an error of its own when it is aborted.
      if (call.timedOut || call.isOver) return;
      if (isSearchError(error) && error.code !== 'BACKEND_FAILED' && error.code !== 'UNSUPPORTED') throw error;
      if (answered) throw failed(`${backend.name} failed in mid-search: ${messageOf(error)}`, error);
      reasons.push(`${backend.name}: ${messageOf(error)}`);
      failure ??= error;
    }
  }
  if (isSearchError(failure) && failure.code === 'UNSUPPORTED') throw failure;
  const message = `No backend could answer this ${query.action === 'label' ? 'search by role or symbol' : query.action} (${reasons.join('; ')}).`;
  throw failure ? failed(message, failure) : new SearchError('UNSUPPORTED', message, REMEDIES[query.action]);
}

function failed(message: string, cause: unknown): SearchError {
  return new SearchError(
    'BACKEND_FAILED',
    message,
    (isSearchError(cause) && cause.hint) || 'Try again, or with another backend.',
  );
}

/** Beside a remote backend, paths have been checked only as text. A local one must not get them that way. */
function resolveOnDisk(call: Call, query: Query): void {
  const { scope, action } = query;
  if ((action !== 'grep' && action !== 'list') || isOnDisk(scope)) return;
  const paths = scope.targets.map(({ path }) => path || '.');
  // In place, as the page is then read from this disk too.
  query.scope = { ...scope, ...resolveTargets(paths, { ...call.host, local: true }) };
}

async function* ask(call: Call, backend: Backend, query: Query): AsyncGenerator<FoundFile[]> {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  const abort = (): void => controller.abort('The search has ended.');
  const release = call.onAbort(abort);
  const filter = scopeFilter(query.scope);
  const context: SearchContext = {
    signal: controller.signal,
    report(problem) {
      // It may be a folder, which no glob or type has to select.
      const { path } = problem;
      if (path === '.' || filter.admits(path) || filter.admits(path, true)) call.problems.set(path, problem);
    },
    hint: (hint) => call.hint(hint),
    progress: (progress) => call.options.onProgress?.(progress),
    files: (scope, regex) =>
      find(call, regex === undefined ? { action: 'list', scope } : countQuery(scope, regex), true),
  };
  const vet = vetter(call, backend, query);
  let found: AsyncIterator<FoundFile | FoundFile[]> | undefined;
  try {
    found = backend.search(query, context)[Symbol.asyncIterator]();
    for (let step = await call.wait(found.next()); step && !step.done; step = await call.wait(found.next())) {
      yield* vet(Array.isArray(step.value) ? step.value : [step.value]);
      if (!(await call.pause())) return;
    }
  } finally {
    release();
    abort();
    // Not awaited: a backend that hangs would never return.
    found?.return?.().catch(() => {});
  }
}
