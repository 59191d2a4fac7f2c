// Compares entries with their stamps, on every core when there are many. Most of the time goes to the kernel's own
// lookups, so sharing them out gains more than a cheaper call than `lstat` would.
import { availableParallelism } from 'node:os';
import { shareWork } from '@grepkit/files';
import { stampPool as pool } from '../stamp-pool.js';
import { absolutePath, type Entry } from '../tree/entries.js';
import { batchOf, changedIn, type StatBatch } from './stat-batch.js';

/** About a millisecond of work. */
const BATCH_ENTRIES = 512;
/** A smaller sweep isn't worth the memory of a thread. */
const ENTRIES_PER_THREAD = 2000;
/** The host's thread takes its share too. */
const MAX_WORKERS = Math.min(availableParallelism(), 8) - 1;

interface Job {
  task: StatBatch;
  entries: Entry[];
}

/** It holds the entries' stamps as they were when it was made, so it can be run again until the tree changes. */
export class Sweep {
  private readonly jobs: Job[] = [];

  constructor(
    readonly entries: Entry[],
    private readonly root: string,
  ) {}

  /** The entries whose stamps no longer hold. */
  async run(signal: AbortSignal): Promise<Entry[]> {
    const pick = ({ entries }: Job, positions: number[]): Entry[] => positions.map((i) => entries[i] as Entry);
    if (this.entries.length <= BATCH_ENTRIES)
      return [...this.eachJob()].flatMap((job) => pick(job, changedIn(job.task)));
    pool.warm(Math.min(MAX_WORKERS, Math.floor(this.entries.length / ENTRIES_PER_THREAD)));
    const changed: Entry[] = [];
    const lanes = { pool, signal, shares: () => true, here: ({ task }: Job) => changedIn(task) };
    for await (const [job, positions] of shareWork(this.eachJob(), lanes)) changed.push(...pick(job, positions));
    signal.throwIfAborted();
    return changed;
  }

  private *eachJob(): Generator<Job> {
    for (let i = 0; i * BATCH_ENTRIES < this.entries.length; i++) {
      this.jobs[i] ??= this.jobFor(this.entries.slice(i * BATCH_ENTRIES, (i + 1) * BATCH_ENTRIES));
      yield this.jobs[i] as Job;
    }
  }

  private jobFor(entries: Entry[]): Job {
    const paths = entries.map(({ path }) => absolutePath(this.root, path));
    return {
      entries,
      task: batchOf(
        paths,
        entries.map(({ stamp }) => stamp),
      ),
    };
  }
}
