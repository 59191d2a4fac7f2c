// Opens a dispatcher for a test, and picks out the parts of a result that tests compare.
import { indexBackend } from '@grepkit/backend-index';
import { jsBackend } from '@grepkit/backend-js';
import { rgBackend } from '@grepkit/backend-rg';
import type { Backend } from '@grepkit/core';
import { createDispatcher, type DispatcherOptions } from '@grepkit/dispatcher';
import { onTestFinished } from 'vitest';

export const TEXT_BACKENDS = {
  rg: () => [rgBackend()],
  js: () => [jsBackend()],
  index: () => [indexBackend(), jsBackend()],
};

/** A warm dispatcher that is closed when the test ends. */
export async function open(
  root: string,
  backends: Backend[] = [jsBackend()],
  options: Partial<DispatcherOptions> = {},
) {
  const search = createDispatcher({ root, backends, ...options });
  onTestFinished(() => search.close());
  await search.ready();
  return search;
}

export const pathsOf = (result) => result.files.map((file) => file.path);
export const linesOf = (result) =>
  result.files.flatMap((file) => file.matches.map((match) => `${file.path}:${match.line}`));
export const codesOf = (result) => result.hints.map((hint) => hint.code);
