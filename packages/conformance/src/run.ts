import assert from 'node:assert/strict';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Backend } from '@grepkit/core';
import { createDispatcher } from '@grepkit/dispatcher';
import type { Case } from './case.js';
import { FILE_CASES } from './cases/files.js';
import { RESULT_CASES } from './cases/results.js';
import { TEXT_CASES } from './cases/text.js';
import { check } from './check.js';
import { writeTree } from './tree.js';

/** Makes the backend for a folder that holds a case's files. A remote one copies them to wherever it searches. */
export type BackendFactory = (place: { root: string }) => Backend | Promise<Backend>;

/** `test` from `node:test`, Vitest, Jest or Mocha. */
export type TestFunction = (name: string, body: () => Promise<void>) => unknown;

export const CASES: Case[] = [...FILE_CASES, ...TEXT_CASES, ...RESULT_CASES];

/** Resolves to how many of the case's searches the backend answered. One that it refuses is passed over. */
async function runCase(
  { files, steps, root: folder = '.', deny, local }: Case,
  create: BackendFactory,
): Promise<number> {
  const temporary = realpathSync(mkdtempSync(join(tmpdir(), 'grepkit-conformance-')));
  const root = join(temporary, folder);
  let close = async (): Promise<void> => {};
  let answered = 0;
  try {
    writeTree(temporary, files);
    const backend = await create({ root });
    const search = createDispatcher({ root, deny, backends: [backend] });
    close = search.close;
    await search.ready();
    for (const step of local && backend.remote ? [] : steps) {
      if ('write' in step) {
        writeTree(root, step.write);
        continue;
      }
      const result = await search.run(step[0]);
      if (!result.success && result.error.code === 'UNSUPPORTED') continue;
      check(step[0], result, step[1]);
      if (result.success) answered++;
    }
    return answered;
  } finally {
    await close();
    rmSync(temporary, { recursive: true, force: true });
  }
}

/** Registers one test for each case. A backend passes if what it accepts is right, and it accepts something. */
export function testBackend(test: TestFunction, create: BackendFactory): void {
  for (const one of CASES) test(one.name, async () => void (await runCase(one, create)));
  test('the backend accepts a plain search', async () => {
    assert.ok((await runCase(RESULT_CASES[0] as Case, create)) > 0, 'it refused every search, so no case could fail');
  });
}
