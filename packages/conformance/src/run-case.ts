// Runs one case: writes its files to a temporary folder, and checks each answer that the backend gives there.
import assert from 'node:assert/strict';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Backend } from '@grepkit/core';
import { createDispatcher } from '@grepkit/dispatcher';
import type { Case, CaseRequest } from './case.js';
import { check } from './check.js';
import { writeTree } from './tree.js';

/** Makes the backend for a folder that holds a case's files. A remote one copies them to wherever it searches. */
export type BackendFactory = (place: { root: string }) => Backend | Promise<Backend>;

export interface Outcome {
  /** How many searches the backend answered. */
  answered: number;
  refusals: { request: CaseRequest; reason: string }[];
  /** Why the case does not apply to this backend or this system. */
  excuse?: string;
}

async function runSteps({ steps, deny }: Case, root: string, backend: Backend): Promise<Outcome> {
  const outcome: Outcome = { answered: 0, refusals: [] };
  // With no other backend to fall back on, every answer is this one's own.
  const dispatcher = createDispatcher({ root, deny, backends: [backend] });
  try {
    await dispatcher.ready();
    for (const step of steps) {
      if ('write' in step) {
        writeTree(root, step.write);
        continue;
      }
      const [request, expected] = step;
      const result = await dispatcher.run(request);
      if (!result.success && result.error.code === 'UNSUPPORTED') {
        outcome.refusals.push({ request, reason: result.error.message });
        continue;
      }
      check(request, result, expected);
      if (!('backend' in result)) continue;
      assert.equal(result.backend, backend.name, `${JSON.stringify(request)} was answered without the backend`);
      outcome.answered++;
    }
    return outcome;
  } finally {
    await dispatcher.close();
  }
}

/** Rejects on a wrong answer. Whether a refusal is a fault is for the caller to say. */
export async function runCase(testCase: Case, create: BackendFactory): Promise<Outcome> {
  const excused = (excuse: string): Outcome => ({ answered: 0, refusals: [], excuse });
  if (testCase.posix && process.platform === 'win32') return excused("Windows can't hold this case's files.");
  const temporary = realpathSync.native(mkdtempSync(join(tmpdir(), 'grepkit-conformance-')));
  try {
    writeTree(temporary, testCase.files);
    const root = join(temporary, testCase.root ?? '.');
    const backend = await create({ root });
    if (!(testCase.local && backend.remote)) return await runSteps(testCase, root, backend);
    await backend.close?.();
    return excused('The case is about this disk, and the backend is remote.');
  } finally {
    rmSync(temporary, { recursive: true, force: true });
  }
}
