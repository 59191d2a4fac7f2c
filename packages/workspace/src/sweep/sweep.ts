// Compares entries with their stamps, on every core when there are many. Most of the time goes to the kernel's own
// lookups, so sharing them out gains more than a cheaper call than `lstat` would.
import { availableParallelism } from 'node:os';
import { shareWork } from '@grepkit/files';
import { isUnchanged } from '../stamp.js';
import { stampPool as pool } from '../stamp-pool.js';
import type { Entry } from '../tree/entries.js';
import { type StatBatch, statBatch, statusAt } from './stat-batch.js';

/** About a millisecond of work. */
const BATCH_ENTRIES = 512;
/** A smaller sweep isn't worth the memory of a thread. */
const ENTRIES_PER_THREAD = 2000;
/** The host's thread takes its share too. */
const MAX_WORKERS = Math.min(availableParallelism(), 8) - 1;

/** The entries whose stamps no longer hold. */
export async function changedAmong(entries: Entry[], root: string, signal: AbortSignal): Promise<Entry[]> {
  const changed: Entry[] = [];
  let compared = 0;
  const compare = (statuses: Float64Array): void => {
    entries.slice(compared, compared + BATCH_ENTRIES).forEach((entry, i) => {
      if (!isUnchanged(entry.stamp, statusAt(statuses, i))) changed.push(entry);
    });
    compared += BATCH_ENTRIES;
  };
  function* batches(): Generator<{ task: StatBatch }> {
    for (let start = 0; start < entries.length; start += BATCH_ENTRIES) {
      const paths = entries.slice(start, start + BATCH_ENTRIES).map(({ path }) => path);
      yield { task: { root, paths: paths.join('\0') } };
    }
  }

  if (entries.length <= BATCH_ENTRIES) {
    for (const { task } of batches()) compare(statBatch(task));
    return changed;
  }
  pool.warm(Math.min(MAX_WORKERS, Math.floor(entries.length / ENTRIES_PER_THREAD)));
  const answers = shareWork(batches(), { pool, signal, shares: () => true, here: ({ task }) => statBatch(task) });
  for await (const [, statuses] of answers) compare(statuses);
  signal.throwIfAborted();
  return changed;
}
