import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { shareWork } from '../src/index.js';

test('jobs that a worker has not answered are taken back, and the answers keep their order', async () => {
  let posted = 0;
  const stalled = { hasRoom: () => posted < 3, run: () => new Promise(() => posted++) };
  const lanes = {
    pool: stalled,
    shares: () => true,
    here: ({ task }) => task * 2,
    signal: new AbortController().signal,
  };
  const jobs = [1, 2, 3, 4, 5].map((task) => ({ task }));
  const answers = [];
  for await (const [, answer] of shareWork(jobs, lanes)) answers.push(answer);
  expect([posted, answers]).toEqual([3, [2, 4, 6, 8, 10]]);
});

test('a job that was taken back is dropped as soon as its worker answers', async () => {
  let answerFromWorker = (_) => {};
  let steps = 0;
  const lanes = {
    pool: { hasRoom: () => true, run: () => new Promise((resolve) => (answerFromWorker = resolve)) },
    shares: () => true,
    async here(_, isNeedless) {
      for (; steps < 100; steps++) {
        if (steps === 3) answerFromWorker('worker');
        await setImmediate();
        if (isNeedless()) return undefined;
      }
      return 'host';
    },
    signal: new AbortController().signal,
  };
  const answers = [];
  for await (const [, answer] of shareWork([{ task: 1 }], lanes)) answers.push(answer);
  expect([answers, steps]).toEqual([['worker'], 3]);
});
