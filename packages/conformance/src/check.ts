// Compares a result with what a case expects of it.
import assert from 'node:assert/strict';
import type { Result } from '@grepkit/core';
import type { Expected } from './case.js';

/** `actual`, with only the keys that `shape` has. Lists keep their length. */
function narrowed(actual: unknown, shape: unknown): unknown {
  if (Array.isArray(actual) && Array.isArray(shape)) return actual.map((item, i) => narrowed(item, shape[i]));
  if (typeof actual !== 'object' || typeof shape !== 'object' || !actual || !shape) return actual;
  return Object.fromEntries(
    Object.entries(shape).map(([key, value]) => [key, narrowed(Reflect.get(actual, key), value)]),
  );
}

export function check(request: object, result: Result, { error, ...expected }: Expected): void {
  const matches =
    'files' in result
      ? result.files.flatMap(
          (file) => ('matches' in file && file.matches?.map((match) => ({ ...match, path: file.path }))) || [],
        )
      : [];
  const actual = result.success
    ? {
        lines: matches.map(({ path, line }) => `${path}:${line}`),
        paths: 'files' in result ? result.files.map(({ path }) => path) : [],
        hint: result.hints.find(({ code }) => code === expected.hint)?.code,
        matches,
        result,
      }
    : { error: result.error.code };
  // The request is compared too, so that a failure shows it.
  const wanted = { request, error, ...expected };
  if (!result.success && !error) assert.fail(`${JSON.stringify(request)} failed: ${result.error.message}`);
  assert.deepEqual(narrowed({ request, ...actual }, wanted), wanted);
}
