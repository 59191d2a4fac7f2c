// The parser jobs of one query. They run many at a time, and those that are left when the query ends are dropped.
import type { FoundFile, SearchContext } from '@grepkit/core';
import { InOrder, mustGiveWay } from '@grepkit/files';
import type { JobName, Jobs } from '../parsers/jobs.js';
import type { Pool } from '../parsers/pool.js';

/** Files in hand for each parser: enough to keep the others busy while one is on a large file. */
const WINDOW = 128;

/** A file's answer, at once if it needs no parser. */
export type Answer = FoundFile | undefined | Promise<FoundFile | undefined>;

export class QueryJobs {
  /** Whether a parser process ended while it had one of this query's files. */
  lostParser = false;
  /** Made with the first job, as most queries of a warm server need none. */
  #jobs: AbortController | undefined;
  #isStopped = false;

  constructor(
    private readonly pool: Pool,
    private readonly context: SearchContext,
  ) {}

  /** Runs a job on a file. A failure gives nothing, and is reported unless the file `isOptional`. */
  async parse<N extends JobName>(
    path: string,
    name: N,
    input: Jobs[N]['input'],
    isOptional = false,
  ): Promise<Jobs[N]['output'] | undefined> {
    this.#jobs ??= new AbortController();
    if (this.#isStopped) this.#jobs.abort();
    const { output, failure, lostParser } = await this.pool.run(name, input, this.#jobs.signal);
    this.lostParser ||= lostParser === true;
    // Once the caller has stopped reading, a parser is ended on purpose, and nothing is missed.
    const isAbandoned = this.#isStopped && !this.context.signal.aborted;
    if (failure && !isOptional && !isAbandoned) this.context.report({ ...failure, path });
    return output;
  }

  readonly #stop = (): void => {
    this.#isStopped = true;
    this.#jobs?.abort();
  };

  /** Does work that runs jobs as it goes. Those that are left when it ends, or when the query is aborted, are dropped. */
  async untilAborted<Result>(work: () => Promise<Result>): Promise<Result> {
    const stop = this.#stop;
    this.context.signal.addEventListener('abort', stop);
    try {
      return await work();
    } finally {
      this.context.signal.removeEventListener('abort', stop);
      stop();
    }
  }

  /** Answers many files at a time, and yields them in the order given. Jobs that are left when it ends are dropped. */
  async *each<File extends FoundFile>(
    batches: AsyncIterable<File[]> | Iterable<File[]>,
    answer: (file: File) => Answer,
  ): AsyncGenerator<FoundFile[]> {
    const { signal } = this.context;
    const stop = this.#stop;
    signal.addEventListener('abort', stop);
    const answers = new InOrder<FoundFile | undefined>();
    const window = WINDOW * this.pool.size;
    const progress = { done: 0, total: 0, message: 'Parsing files' };
    const take = async (keep: number): Promise<FoundFile[]> => {
      const ready = await answers.take(keep);
      progress.done += ready.length;
      this.context.progress({ ...progress });
      return ready.filter((file) => file !== undefined);
    };
    try {
      for await (const batch of batches) {
        progress.total += batch.length;
        for (const file of batch) {
          if (signal.aborted) break;
          answers.add(answer(file));
          if (answers.length > window || mustGiveWay()) yield await take(window);
        }
        if (signal.aborted) break;
      }
      while (answers.length > 0) yield await take(0);
    } finally {
      signal.removeEventListener('abort', stop);
      stop();
    }
  }
}
