// Registers the cases with a test runner. A search that the backend refuses is never taken for one that it passed.
import assert from 'node:assert/strict';
import type { Case, CaseRequest } from './case.js';
import { FILE_CASES } from './cases/files.js';
import { OUTPUT_MODES, RESULT_CASES } from './cases/results.js';
import { TEXT_CASES } from './cases/text.js';
import { type BackendFactory, type Outcome, runCase } from './run-case.js';

/** `test` from `node:test`, Vitest, Jest or Mocha. */
export type TestFunction = (name: string, body: () => Promise<void>) => unknown;

export interface TestOptions {
  /** Whether refusing this search fails its case. Without it, the backend must only answer some plain search. */
  mustAnswer?(request: CaseRequest, testCase: Case): boolean;
}

export const CASES: Case[] = [...FILE_CASES, ...TEXT_CASES, ...RESULT_CASES];

function listed(refusals: Outcome['refusals']): string {
  return refusals.map(({ request, reason }) => `Refused ${JSON.stringify(request)}: ${reason}`).join(' ');
}

/** `node:test` and Vitest pass a test its context, and Mocha binds it to `this`. Jest can't skip a test that has begun. */
function skip(contexts: unknown[], name: string, note: string): void {
  const context = (contexts as ({ skip?(note: string): void } | undefined)[]).find((one) => one?.skip);
  if (context) context.skip?.(note);
  else console.warn(`Skipped "${name}". ${note}`);
}

/** Registers one test for each case. A case with a refusal is reported as skipped, once its other answers have passed. */
export function testBackend(test: TestFunction, create: BackendFactory, { mustAnswer }: TestOptions = {}): void {
  for (const testCase of CASES) {
    // Jest and Mocha would take a declared parameter for a callback, and wait for it to be called.
    test(testCase.name, async function (this: unknown, ...contexts: unknown[]) {
      const { refusals, excuse } = await runCase(testCase, create);
      const owed = refusals.filter(({ request }) => mustAnswer?.(request, testCase));
      if (owed.length > 0) assert.fail(listed(owed));
      const note = excuse ?? listed(refusals);
      if (note) skip([...contexts, this], testCase.name, note);
    });
  }
  if (mustAnswer) return;
  test('the backend accepts a plain search', async () => {
    const { answered, refusals } = await runCase(OUTPUT_MODES, create);
    assert.ok(answered > 0, listed(refusals));
  });
}
