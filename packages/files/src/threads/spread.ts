import { isDue, rest } from './pace.js';
import type { WorkerPool } from './worker-pool.js';

export interface Lanes<Task, Answer> {
  pool: WorkerPool<Task, Answer>;
  /** Does a task on this thread, or gives nothing to leave it to a worker. */
  here(task: Task): Promise<Answer | undefined>;
  /** Whether to offer this task to a free worker first. */
  shares(task: Task): boolean;
  signal: AbortSignal;
}

interface Slot<Task, Answer> {
  task: Task;
  answer: Answer | undefined | Promise<Answer | undefined>;
}

/** How far the quick tasks may run ahead of a slow one. */
const MAX_AHEAD = 64;

/**
 * Does tasks on this thread and on the pool's, and yields their answers in order. An absent task is a chance to pause.
 * After an abort it yields the answers that it has, and ends.
 */
export async function* spread<Task, Answer>(
  tasks: Iterable<Task | undefined>,
  { pool, here, shares, signal }: Lanes<Task, Answer>,
): AsyncGenerator<[Task, Answer]> {
  const slots: Slot<Task, Answer>[] = [];
  const post = (task: Task): Slot<Task, Answer> => {
    const answer = pool.run(task, signal);
    const slot: Slot<Task, Answer> = { task, answer };
    // A failure is thrown when its slot's turn comes.
    answer.then(
      (value) => (slot.answer = value),
      () => {},
    );
    return slot;
  };
  async function* drain(keep: number): AsyncGenerator<[Task, Answer]> {
    for (let slot = slots[0]; slot && (slots.length > keep || !(slot.answer instanceof Promise)); slot = slots[0]) {
      slots.shift();
      const answer = await slot.answer;
      if (answer !== undefined) yield [slot.task, answer];
    }
  }

  for (const task of tasks) {
    let worked = false;
    if (task !== undefined) {
      const answer = shares(task) && pool.hasRoom() ? undefined : await here(task);
      worked = answer !== undefined;
      slots.push(worked ? { task, answer } : post(task));
      yield* drain(MAX_AHEAD);
    }
    // Workers' answers arrive, and make room for more tasks, only on a turn of the event loop.
    if (isDue() || (worked && slots.length > 0)) await rest();
    if (signal.aborted) break;
  }
  yield* drain(0);
}
