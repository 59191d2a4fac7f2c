// Threads that read files. One starts on demand and more on request, and an idle one neither keeps the process alive nor
// stays for long. A library such as tinypool won't do: it takes 6 ms to load, and ends a thread whenever a task is
// aborted, as each search that stops early does. The next task then takes 33 ms, against 1 ms here.
import { parentPort, type Transferable, Worker } from 'node:worker_threads';
import { type ErrorInfo, errorInfo, SearchError } from '@grepkit/core';

export interface WorkerPool<Task, Answer> {
  /** Whether a thread that has already started could take a task now. */
  hasRoom(): boolean;
  /** Starts threads ahead of their first task. */
  warm(count: number): void;
  /** Ends idle threads until no more than `count` are left. */
  shrink(count: number): void;
  /** Resolves to nothing if `signal` aborts first. */
  run(task: Task, signal?: AbortSignal): Promise<Answer | undefined>;
  close(): Promise<void>;
}

type Reply<Answer> = { answer: Answer } | { error: ErrorInfo } | 'online';

interface Job<Task, Answer> {
  task: Task;
  signal: AbortSignal | undefined;
  resolve(answer: Answer | undefined): void;
  reject(error: unknown): void;
}

interface Thread<Task, Answer> {
  worker: Worker;
  online: boolean;
  /** Posted and not yet answered, oldest first. */
  jobs: Job<Task, Answer>[];
}

/** With its next task already posted, a thread never waits for the host's event loop. */
const JOBS_PER_THREAD = 3;
/** Most tasks end within this time of an abort, which spares their thread a restart. */
const ABORT_GRACE_MS = 100;
/** Each takes about 10 MB. */
const MAX_THREADS = 32;
const IDLE_MS = 600_000;

/** A task that `mayNeverEnd` shares a thread only with others of its search, so that it holds up nobody else. */
export function workerPool<Task, Answer>(
  script: URL,
  mayNeverEnd: (task: Task) => boolean = () => false,
): WorkerPool<Task, Answer> {
  const threads = new Set<Thread<Task, Answer>>();
  let waiting: Job<Task, Answer>[] = [];
  let isWatching = false;
  let idle: NodeJS.Timeout | undefined;

  function start(): Thread<Task, Answer> {
    // The host's own flags, such as --input-type or a loader, are not meant for this script.
    const thread: Thread<Task, Answer> = { worker: new Worker(script, { execArgv: [] }), online: false, jobs: [] };
    thread.worker.on('message', (reply: Reply<Answer>) => {
      thread.online = true;
      if (reply === 'online') return;
      const job = thread.jobs.shift();
      if ('answer' in reply) job?.resolve(reply.answer);
      else job?.reject(new SearchError(reply.error.code, reply.error.message, reply.error.hint));
      dispatch();
    });
    thread.worker.on('error', (error) => {
      thread.jobs.shift()?.reject(error);
      void retire(thread);
    });
    thread.worker.unref();
    threads.add(thread);
    return thread;
  }

  /** Ends a thread, and gives its unanswered jobs to the others. */
  async function retire(thread: Thread<Task, Answer>): Promise<void> {
    if (!threads.delete(thread)) return;
    waiting.unshift(...thread.jobs.splice(0));
    dispatch();
    await thread.worker.terminate();
  }

  function mayJoin({ jobs }: Thread<Task, Answer>, { task, signal }: Job<Task, Answer>): boolean {
    return jobs.every((other) => other.signal === signal || !(mayNeverEnd(task) || mayNeverEnd(other.task)));
  }

  /** Returns false if the job must wait. */
  function post(job: Job<Task, Answer>): boolean {
    const [leastBusy] = [...threads].filter((one) => mayJoin(one, job)).sort((a, b) => a.jobs.length - b.jobs.length);
    const thread = leastBusy ?? (threads.size < MAX_THREADS ? start() : undefined);
    if (!thread || thread.jobs.length >= JOBS_PER_THREAD) return false;
    thread.jobs.push(job);
    thread.worker.postMessage(job.task);
    return true;
  }

  function dispatch(): void {
    // Once one job of a search has to wait, so do those after it.
    const blocked = new Set<AbortSignal | undefined>();
    waiting = waiting.filter((job) => {
      if (job.signal?.aborted || (!blocked.has(job.signal) && post(job))) return false;
      return blocked.add(job.signal);
    });
    for (const { worker, jobs } of threads) jobs.length > 0 ? worker.ref() : worker.unref();
    idle = idle?.refresh() ?? setTimeout(() => retireIf(({ jobs }) => jobs.length === 0), IDLE_MS).unref();
  }

  function retireIf(test: (thread: Thread<Task, Answer>) => boolean): void {
    for (const thread of [...threads].filter(test)) void retire(thread);
  }

  /** Ends the threads that are still on an aborted task after the grace, for as long as any holds one. */
  function watchAborted(): void {
    if (isWatching) return;
    isWatching = true;
    const stuck = new Set([...threads].map(({ jobs }) => jobs[0]).filter((job) => job?.signal?.aborted));
    setTimeout(() => {
      isWatching = false;
      retireIf(({ jobs }) => stuck.has(jobs[0]));
      if ([...threads].some(({ jobs }) => jobs.some((job) => job.signal?.aborted))) watchAborted();
    }, ABORT_GRACE_MS).unref();
  }

  return {
    hasRoom: () => [...threads].some(({ online, jobs }) => online && jobs.length < JOBS_PER_THREAD),
    warm(count) {
      while (threads.size < count) start();
      dispatch();
    },
    shrink(count) {
      for (const thread of threads) if (threads.size > count && thread.jobs.length === 0) void retire(thread);
    },
    run(task, signal) {
      if (signal?.aborted) return Promise.resolve(undefined);
      let abort: () => void;
      return new Promise<Answer | undefined>((resolve, reject) => {
        abort = () => {
          resolve(undefined);
          watchAborted();
        };
        signal?.addEventListener('abort', abort);
        waiting.push({ task, signal, resolve, reject });
        dispatch();
      }).finally(() => signal?.removeEventListener('abort', abort));
    },
    async close() {
      const jobs = [...waiting.splice(0), ...[...threads].flatMap((thread) => thread.jobs.splice(0))];
      for (const job of jobs) job.reject(new SearchError('CANCELLED', 'The backend was closed.'));
      await Promise.all([...threads].map(retire));
      clearTimeout(idle);
      idle = undefined;
    },
  };
}

/** The body of a worker's script. */
export function serveTasks<Task, Answer>(
  handle: (task: Task) => Answer,
  transfer?: (answer: Answer) => Transferable[],
): void {
  parentPort?.on('message', (task: Task) => {
    try {
      const answer = handle(task);
      parentPort?.postMessage({ answer }, transfer?.(answer));
    } catch (error) {
      parentPort?.postMessage({ error: errorInfo(error) });
    }
  });
  parentPort?.postMessage('online');
}
