// Does a search's tasks on the host's thread and on a pool's, whichever is free, and gives their answers in order.
import { InOrder } from './in-order.js';
import { giveWay, mustGiveWay } from './pace.js';
import type { WorkerPool } from './worker-pool.js';

/** A job is a task, which can be sent to a worker, with whatever the host's thread keeps about it. */
export interface Lanes<Job extends { task: unknown }, Answer> {
  pool: WorkerPool<Job['task'], Answer>;
  /** Does a job on this thread, or gives nothing to leave it to a worker. A long one should stop once it `isNeedless`. */
  here(job: Job, isNeedless: () => boolean): Answer | undefined | Promise<Answer | undefined>;
  /** Whether to offer this job to a free worker first. */
  shares(job: Job): boolean;
  signal: AbortSignal;
}

/** How far the quick jobs may run ahead of a slow one. */
const MAX_AHEAD = 64;

/** `jobs` may yield `undefined`, as a chance to pause. After an abort it yields the answers that it has, and ends. */
export async function* shareWork<Job extends { task: unknown }, Answer>(
  jobs: Iterable<Job | undefined>,
  { pool, here, shares, signal }: Lanes<Job, Answer>,
): AsyncGenerator<[Job, Answer]> {
  const answers = new InOrder<[Job, Answer | undefined]>();
  const isAnswered = (done: [Job, Answer | undefined]): done is [Job, Answer] => done[1] !== undefined;
  /** The jobs that were offered to a worker and have no answer yet, each with the way to give it one. */
  const shared = new Map<Job, (answer: Answer) => void>();

  const isAborted = (): boolean => signal.aborted;

  function post(job: Job, isShared: boolean): Promise<[Job, Answer | undefined]> {
    return new Promise((resolve, reject) => {
      const settle = (answer: Answer | undefined): void => {
        shared.delete(job);
        resolve([job, answer]);
      };
      if (isShared) shared.set(job, settle);
      pool.run(job.task, signal).then(settle, reject);
    });
  }

  for (const job of jobs) {
    let hasWorked = false;
    if (job !== undefined) {
      const isShared = shares(job) && pool.hasRoom();
      const answer = isShared ? undefined : await here(job, isAborted);
      hasWorked = answer !== undefined;
      answers.add(hasWorked ? [job, answer] : post(job, isShared));
      for (const done of await answers.take(MAX_AHEAD)) if (isAnswered(done)) yield done;
    }
    // Workers' answers arrive, and make room for more tasks, only on a turn of the event loop.
    if (mustGiveWay() || (hasWorked && answers.length > 0)) await giveWay();
    if (signal.aborted) break;
  }
  // A worker may be slow to wake, or have no core. So this thread takes back its jobs, from the last, and does not wait.
  for (const [job, settle] of [...shared].reverse()) {
    // The worker goes on with a job that it has begun, and may well finish first.
    const isNeedless = (): boolean => !shared.has(job) || signal.aborted;
    await giveWay();
    const answer = isNeedless() ? undefined : await here(job, isNeedless);
    if (answer !== undefined) settle(answer);
  }
  while (answers.length > 0) for (const done of await answers.take(0)) if (isAnswered(done)) yield done;
}
