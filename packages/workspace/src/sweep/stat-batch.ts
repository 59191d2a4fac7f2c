// Compares many entries with their stamps, in a form that is cheap to send between threads: one string and one array of
// numbers.
import { type Stamp, statOf } from '../stamp.js';

export interface StatBatch {
  /** Absolute, with a NUL between them. */
  paths: string;
  /** `FIELDS` numbers for each. A stamp that is missing or proves nothing is NaNs, which equal no status. */
  stamps: Float64Array;
}

const FIELDS = 4;

export function batchOf(paths: string[], stamps: (Stamp | undefined)[]): StatBatch {
  const packed = new Float64Array(stamps.length * FIELDS).fill(Number.NaN);
  stamps.forEach((stamp, i) => {
    if (stamp && !stamp.isRacy) packed.set([stamp.size, stamp.ino, stamp.mtimeMs, stamp.ctimeMs], i * FIELDS);
  });
  return { paths: paths.join('\0'), stamps: packed };
}

/** The positions of the entries whose stamps no longer hold. */
export function changedIn({ paths, stamps }: StatBatch): number[] {
  const changed: number[] = [];
  paths.split('\0').forEach((path, i) => {
    const stats = statOf(path);
    const at = i * FIELDS;
    const holds =
      stats?.size === stamps[at] &&
      stats?.ino === stamps[at + 1] &&
      stats?.mtimeMs === stamps[at + 2] &&
      stats?.ctimeMs === stamps[at + 3];
    if (!holds) changed.push(i);
  });
  return changed;
}
