// Counting the matches in many files, on any thread. The js backend and the index differ only in what they read of each.
import type { FoundFile, GrepQuery, SearchContext } from '@grepkit/core';
import { isGone, unreadable } from '../disk/fs-errors.js';
import { type Lanes, shareWork } from './share-work.js';

/** A file's number of matching lines; nothing if it is binary or gone; or why it could not be read. */
export type FileCount = number | string | undefined;

export function countAfterFailure(error: unknown): FileCount {
  return isGone(error) ? undefined : unreadable('', error).reason;
}

/** Shares out jobs that each count some files, and yields the files that the query wants, in the order of the jobs. */
export async function* countedFiles<
  Job extends { task: unknown; paths: string[]; branches?: (number | undefined)[] },
  Answer extends { counts: FileCount[] },
>(
  jobs: Iterable<Job | undefined>,
  lanes: Omit<Lanes<Job, Answer>, 'signal'> & {
    matchesOf(answer: Answer, index: number, path: string): FoundFile['matches'];
  },
  { include_zero }: GrepQuery,
  { signal, report }: SearchContext,
): AsyncGenerator<FoundFile[]> {
  for await (const [{ paths, branches }, answer] of shareWork(jobs, { ...lanes, signal })) {
    const found: FoundFile[] = [];
    paths.forEach((path, index) => {
      const count = answer.counts[index];
      if (typeof count === 'string') report({ code: 'unreadable', path, reason: count });
      else if (count !== undefined && (count > 0 || include_zero))
        found.push({ path, count, matches: lanes.matchesOf(answer, index, path), branch: branches?.[index] });
    });
    if (found.length > 0) yield found;
  }
}
