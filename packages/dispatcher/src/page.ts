// Cuts one page from the files that a search finds, and totals the rest. Objects are built only for the page.
import type { FoundFile, Match, ResultFile, SearchResult, Settings } from '@grepkit/core';
import type { Call } from './call.js';
import { type Tally, whereTheRestIs } from './rest.js';

export interface Pager {
  settings: Settings;
  found: AsyncIterable<FoundFile[]> | Iterable<FoundFile[]>;
  /** Up to `take` matches of a file, from the `skip`th on, as the caller will see them. */
  matches(file: FoundFile, skip: number, take: number): AsyncIterable<Match[]>;
}

export type FilledPage = Pick<SearchResult, 'files' | 'total' | 'truncated' | 'next_offset' | 'rest'> & {
  /** What the backend gave for each of `files`. */
  sources: FoundFile[];
};

function listsPathsOnly({ action, output_mode }: Settings): boolean {
  return action === 'list' || output_mode === 'files_with_matches' || output_mode === 'files_without_match';
}

function bytesOf(texts: (string | undefined)[]): number {
  return texts.reduce((bytes, text) => bytes + Buffer.byteLength(text ?? ''), 0);
}

function matchBytes({ text, before = [], after = [], parts = [], captures = {} }: Match): number {
  return bytesOf([text, ...before, ...after, ...parts, ...Object.values(captures)]);
}

/** A file as the modes without lines show it. */
export function fileEntry(file: FoundFile & Pick<ResultFile, 'symbols'>, settings: Settings): ResultFile {
  const path = file.path.toWellFormed();
  if (listsPathsOnly(settings)) return { path };
  return { path, count: file.count, ...(file.symbols && { symbols: file.symbols }) };
}

export async function fillPage(call: Call, { settings, found, matches }: Pager): Promise<FilledPage> {
  const { offset, max_results, max_bytes, exact_total } = settings;
  const byMatch = settings.action !== 'list' && settings.output_mode === 'content';
  const files: ResultFile[] = [];
  const sources: FoundFile[] = [];
  const later: Tally[] = [];
  const total = { files: 0, matches: 0 };
  let toSkip = offset;
  let shown = 0;
  let bytes = 0;
  let isFull = false;

  /** Whether one more result goes on the page. The first always does. */
  const fits = (size: number): boolean => {
    isFull ||= shown > 0 && bytes + size > max_bytes;
    if (isFull) return false;
    bytes += size;
    isFull = ++shown === max_results;
    return true;
  };

  /** Puts a file's results on the page, and returns how many went on. */
  async function show(file: FoundFile, skip: number): Promise<number> {
    const entry = fileEntry(file, settings);
    const taken: Match[] = [];
    let size = bytesOf([entry.path, ...(entry.symbols ?? []).map(({ name }) => name)]);
    if (byMatch) {
      for await (const batch of matches(file, skip, Math.min(max_results - shown, (file.count ?? 0) - skip))) {
        for (const match of batch) {
          if (!fits(size + matchBytes(match))) break;
          taken.push(match);
          size = 0;
        }
        if (isFull) break;
      }
      entry.matches = taken;
    }
    if (byMatch ? taken.length === 0 : !fits(size)) return 0;
    files.push(entry);
    sources.push(file);
    return byMatch ? taken.length : 1;
  }

  let stoppedEarly = false;
  for await (const batch of found) {
    for (const file of batch) {
      let count = file.count ?? 0;
      const results = byMatch ? count : 1;
      const skip = Math.min(toSkip, results);
      toSkip -= skip;
      let left = results - skip;
      if (left > 0 && !isFull && !call.isOver) {
        left -= await show(file, skip);
        // The file lost matches after it was counted.
        if (left > 0 && !isFull && !call.isOver) {
          count -= left;
          left = 0;
          if (sources.at(-1) === file) (files.at(-1) as ResultFile).count = count;
          if (count === 0) continue;
        }
      }
      total.files++;
      total.matches += count;
      if (left > 0) later.push({ path: file.path, count: left });
      stoppedEarly = left > 0 && !exact_total;
      if (stoppedEarly) break;
    }
    if (stoppedEarly) break;
  }

  const exact = call.isComplete && !stoppedEarly;
  const hasMore = later.length > 0 && !call.timedOut;
  return {
    files,
    total: { files: total.files, ...(!listsPathsOnly(settings) && { matches: total.matches }), exact },
    truncated: hasMore || call.timedOut,
    ...(hasMore && { next_offset: offset + shown }),
    ...(hasMore && exact && { rest: whereTheRestIs(later) }),
    sources,
  };
}
