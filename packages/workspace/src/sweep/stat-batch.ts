// Looks up the status of many entries, in a form that is cheap to send between threads: one string out, and one array
// of numbers back.
import { type Status, statOf } from '../stamp.js';
import { absolutePath } from '../tree/entries.js';

export interface StatBatch {
  root: string;
  /** Paths from the root, with a NUL between them. */
  paths: string;
}

const FIELDS = 4;

/** An entry that can't be looked at gets NaNs, which equal no stamp. */
export function statBatch({ root, paths }: StatBatch): Float64Array<ArrayBuffer> {
  const list = paths.split('\0');
  const statuses = new Float64Array(list.length * FIELDS).fill(Number.NaN);
  list.forEach((path, i) => {
    const stats = statOf(absolutePath(root, path));
    if (!stats) return;
    statuses[i * FIELDS] = stats.size;
    statuses[i * FIELDS + 1] = stats.ino;
    statuses[i * FIELDS + 2] = stats.mtimeMs;
    statuses[i * FIELDS + 3] = stats.ctimeMs;
  });
  return statuses;
}

export function statusAt(statuses: Float64Array, i: number): Status {
  return {
    size: statuses[i * FIELDS] as number,
    ino: statuses[i * FIELDS + 1] as number,
    mtimeMs: statuses[i * FIELDS + 2] as number,
    ctimeMs: statuses[i * FIELDS + 3] as number,
  };
}
