// Compares the changed files that have no outline, such as data, prose and images, line by line where they are text.
import type { ChangedFile, Scope } from '@grepkit/core';
import type { Call } from '../../../call.js';
import { contentsOf, sizesOf } from '../../../git/base-content.js';
import type { Change } from '../../../git/work-tree.js';
import { sizeOf } from '../../../routing/found-text.js';
import type { Versions } from './changed-parts.js';
import { readVersion } from './compare-symbols.js';

const MAX_FILE_BYTES = 2 * 2 ** 20;
/** Bounds the old text that is held at once. */
const MAX_TOTAL_BYTES = 64 * 2 ** 20;

type Reason = NonNullable<ChangedFile['not_shown']>;

/** Fetches the old text of the first `most` of `changes`. The function that it gives reads one file, or says why not. */
export async function unoutlinedReader(
  call: Call,
  scope: Scope,
  changes: Change[],
  most: number,
): Promise<(change: Change) => Promise<Versions | Reason>> {
  const wanted = new Set(changes.slice(0, most));
  // What git stores through a filter is a pointer or a cipher, and not the file's text.
  const bases = [...wanted].flatMap(({ base, byStamp }) => (base && !byStamp ? base : []));
  const orNone = (error: unknown): Promise<never[]> =>
    call.signal.aborted ? Promise.resolve([]) : Promise.reject(error);
  const sizes = await sizesOf(bases).catch(orNone);
  let total = 0;
  const small = bases.filter((_, i) => {
    const size = sizes[i] ?? Infinity;
    if (size > MAX_FILE_BYTES || total + size > MAX_TOTAL_BYTES) return false;
    total += size;
    return true;
  });
  const contents = await contentsOf(small).catch(orNone);
  const oldTexts = new Map(small.map((base, i) => [base, contents[i]]));

  return async (change) => {
    const { path, base, isDeleted } = change;
    if (!wanted.has(change)) return 'no_room';
    const file = isDeleted ? undefined : { path, scope, content: undefined };
    const content = base && oldTexts.get(base);
    if (base && !content) return sizes[bases.indexOf(base)] === undefined ? 'unreadable' : 'too_large';
    if (file && sizeOf(file) > MAX_FILE_BYTES) return 'too_large';
    const [old, now] = [await readVersion(call, content && { path, scope, content }), await readVersion(call, file)];
    return old && now ? { old, now } : 'unreadable';
  };
}
