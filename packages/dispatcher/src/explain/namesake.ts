// A path that doesn't exist has mostly the right name and the wrong folder, so the best hint is a file of that name.
import { baseName, isSearchError, SearchError, someOf } from '@grepkit/core';
import { escapeGlob, MissingPath } from '@grepkit/files';
import type { Call } from '../call.js';
import { route } from '../routing/route.js';
import { placeOf } from '../routing/whereabouts.js';

const BUDGET_MS = 500;

/** The files and folders named as `missing` is, with those first that share most of its folders' names. */
async function namesakesOf(call: Call, missing: string): Promise<string[]> {
  const name = baseName(missing);
  const scope = {
    ...placeOf(call.host, ['.'], true),
    globs: [escapeGlob(name)],
    type_globs: [],
    respect_ignore_files: true,
    include_hidden: /(?:^|\/)\./.test(missing),
  };
  const found = new Set<string>();
  for await (const files of route(call, { action: 'list', scope })) {
    for (const { path } of files) {
      const segments = path.split('/');
      found.add(segments.slice(0, segments.lastIndexOf(name) + 1).join('/'));
    }
  }
  const folders = new Set(missing.split('/'));
  const likeness = (path: string): number =>
    path.split('/').reduce((sum, segment) => sum + (folders.has(segment) ? 1 : -0.1), 0);
  return [...found].filter(Boolean).sort((a, b) => likeness(b) - likeness(a));
}

/** The error with a better hint, if it is about a missing path in the root that has a namesake. */
export async function withNamesake(call: Call, error: unknown): Promise<unknown> {
  if (!(error instanceof MissingPath) || /^\.\.\/|[*?]/.test(error.path)) return error;
  const [best, ...others] = await call
    .sideCall(Math.min(BUDGET_MS, call.remainingMs), (side) => namesakesOf(side, error.path))
    .then((paths) => paths.map((path) => JSON.stringify(path.toWellFormed())))
    .catch((failure) => (isSearchError(failure) ? [] : Promise.reject(failure)));
  if (!best) return error;
  const also = others.length > 0 ? ` Others of that name: ${someOf(others)}.` : '';
  return new SearchError(error.code, error.message, `The nearest is ${best}.${also}`);
}
