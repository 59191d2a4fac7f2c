// The one pager. It tallies the files that a search finds, orders them, cuts one page, and reads only what is on it.
import type { Page, Settings } from '@grepkit/core';
import type { Call } from '../call.js';
import { Budget } from './budget.js';
import { type Tally, whereTheRestIs } from './remainder.js';

/** How an action's files go on a page. A result is the unit that `offset` and `max_results` count. */
export interface Paging<File, Entry> {
  /** Default: one. */
  resultsIn?(file: File): number;
  /** What a file adds to `total.matches`. Without it, the total has only files. */
  matchesIn?(file: File): number;
  /** With it, files come best first, and ties in path order. Without it, all come in path order. */
  scoreOf?(file: File): number;
  /** A file as the page shows it, less its first `skip` results, and with as many as `budget` admits. */
  read(file: File, budget: Budget, skip: number): Entry | undefined | Promise<Entry | undefined>;
}

export interface FilledPage<File, Entry> extends Pick<Page, 'total' | 'truncated' | 'next_offset' | 'rest'> {
  files: Entry[];
  /** The found file behind each of `files`. */
  sources: File[];
}

export type Batches<File> = AsyncIterable<File[]> | Iterable<File[]>;
export type PageFields = Pick<Settings, 'offset' | 'max_results' | 'max_bytes' | 'exact_total'>;

async function bestFirst<File>(found: Batches<File>, scoreOf: (file: File) => number): Promise<File[]> {
  const scored: [score: number, file: File][] = [];
  for await (const batch of found) for (const file of batch) scored.push([scoreOf(file), file]);
  return scored.sort((a, b) => b[0] - a[0]).map(([, file]) => file);
}

/** `found` is in path order. */
export async function fillPage<File extends { path: string }, Entry>(
  call: Call,
  { offset, max_results, max_bytes, exact_total }: PageFields,
  found: Batches<File>,
  { resultsIn, matchesIn, scoreOf, read }: Paging<File, Entry>,
): Promise<FilledPage<File, Entry>> {
  const budget = new Budget(max_results, max_bytes);
  const files: Entry[] = [];
  const sources: File[] = [];
  const later: Tally[] = [];
  const total = { files: 0, matches: 0 };
  const hasRoom = (): boolean => !budget.isFull && !call.isOver;
  let toSkip = offset;
  let stoppedEarly = false;

  for await (const batch of scoreOf ? [await bestFirst(found, scoreOf)] : found) {
    for (const file of batch) {
      const results = resultsIn?.(file) ?? 1;
      const skip = Math.min(toSkip, results);
      toSkip -= skip;
      let left = results - skip;
      if (left > 0 && hasRoom()) {
        const before = budget.shown;
        const entry = await read(file, budget, skip);
        left -= budget.shown - before;
        if (entry) {
          files.push(entry);
          sources.push(file);
        }
      }
      // Results that had room and still did not come were edited away after they were counted.
      const lost = hasRoom() ? left : 0;
      if (lost === results) continue;
      total.files++;
      total.matches += (matchesIn?.(file) ?? 0) - lost;
      if (left > lost) later.push({ path: file.path, count: left });
      stoppedEarly = later.length > 0 && !exact_total;
      if (stoppedEarly) break;
    }
    if (stoppedEarly) break;
  }

  const exact = call.isComplete && !stoppedEarly;
  const hasMore = later.length > 0 && !call.timedOut;
  return {
    files,
    total: { files: total.files, ...(matchesIn && { matches: total.matches }), exact },
    truncated: hasMore || call.timedOut,
    ...(hasMore && { next_offset: offset + budget.shown }),
    // A ranking has no bulk to steer around: what follows its page is just what ranks lower.
    ...(hasMore && exact && !scoreOf && { rest: whereTheRestIs(later) }),
    sources,
  };
}
