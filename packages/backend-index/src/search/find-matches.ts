// Counts the matches in candidate files, in path order. The work is cut into tasks, which the host's thread and the
// workers share.
import type { FoundFile, GrepQuery, SearchContext } from '@grepkit/core';
import { spread } from '@grepkit/files';
import type { Candidate } from '../plan/lookup.js';
import type { View } from '../plan/views.js';
import { CONFIRM_WORKERS, type IndexPool } from '../pool.js';
import { FileKind } from '../signatures/segment.js';
import { type Confirmed, type ConfirmTask, confirm, REGION_BYTES } from './confirm.js';

/** What the host's thread keeps about a task. */
interface Batch {
  /** The files' result paths, and the text of those that are held in memory. */
  paths: string[];
  texts: (Buffer | undefined)[];
  /** The work, as a number of bytes to scan. */
  cost: number;
  /** One of its files needs more than a short slice of time in one piece. */
  isHeavy: boolean;
  /** Only the host's thread can do it. */
  isHostOnly: boolean;
}

/** Opening a file takes as long as scanning this many bytes. */
const OPEN_COST = 8192;
/** Tasks start small, so that a first page comes soon, and grow to about a millisecond of work. */
const FIRST_TASK_COST = 128 * 1024;
const MAX_TASK_COST = 2 * 2 ** 20;
const HEAVY_BYTES = 4 * 2 ** 20;
/** The host's thread works alone for this long, as waking a worker doesn't pay in a shorter search. */
const ALONE_MS = 1.5;
/** It works alone for longer while the first page is not full, since a worker only counts and builds no matches. */
const FIRST_PAGE_MS = 5;
/** A search of this cost is worth starting workers for. */
const LARGE_SEARCH_COST = 32 * 2 ** 20;

function addCandidate(task: ConfirmTask, batch: Batch, view: View, { path, segment, file, runs }: Candidate): void {
  const { blockEnd, blockLine, firstBlock, kinds, text } = segment;
  const { regions } = task;
  const origin = blockEnd[(firstBlock[file] as number) - 1] ?? 0;
  const countAt = regions.push(0) - 1;
  const isHeld = text !== undefined && (kinds[file] as number) <= FileKind.marked;
  let bytes = 0;
  if (kinds[file] === FileKind.plain || isHeld) {
    for (let run = 0; run < runs.length; run += 2) {
      for (let block = runs[run] as number, last = runs[run + 1] as number; block < last; ) {
        const start = blockEnd[block - 1] ?? 0;
        const line = blockLine[block] as number;
        do block++;
        while (block < last && (blockEnd[block] as number) - start <= REGION_BYTES);
        regions.push(start - origin, (blockEnd[block - 1] as number) - origin, line);
        bytes += (blockEnd[block - 1] as number) - start;
      }
    }
    regions[countAt] = (regions.length - countAt - 1) / 3;
  } else bytes = segment.sizes[file] as number;
  task.files.push(`${view.tree.options.root}/${path}`);
  batch.paths.push(view.shown(path));
  batch.texts.push(isHeld ? Buffer.from(text.buffer, origin) : undefined);
  batch.cost += bytes + (isHeld ? 0 : OPEN_COST);
  batch.isHeavy ||= bytes > HEAVY_BYTES;
  // A worker reads from the disk, where a file with a byte-order mark has other offsets than its text.
  batch.isHostOnly ||= isHeld && kinds[file] === FileKind.marked;
}

export async function* findMatches(
  query: GrepQuery,
  candidates: Iterable<[View, Candidate[]]>,
  pool: IndexPool,
  context: SearchContext,
): AsyncGenerator<FoundFile[]> {
  const { pattern, invert_match, search_binary } = query;
  const batches = new WeakMap<ConfirmTask, Batch>();
  let wanted = query.first_matches;
  let spent = 0;
  const started = performance.now();

  function* tasks(): Generator<ConfirmTask | undefined> {
    let task: ConfirmTask | undefined;
    for (const [view, files] of candidates) {
      for (const candidate of files) {
        if (!task) {
          task = { query: { pattern, invert_match, search_binary }, files: [], regions: [] };
          batches.set(task, { paths: [], texts: [], cost: 0, isHeavy: false, isHostOnly: false });
        }
        const batch = batches.get(task) as Batch;
        addCandidate(task, batch, view, candidate);
        if (batch.cost < Math.min(MAX_TASK_COST, FIRST_TASK_COST + spent / 4)) continue;
        spent += batch.cost;
        if (spent > LARGE_SEARCH_COST) pool.warm(CONFIRM_WORKERS);
        yield task;
        task = undefined;
      }
      yield undefined;
    }
    yield task;
  }

  const answers = spread<ConfirmTask, Confirmed>(tasks(), {
    pool,
    signal: context.signal,
    shares: (task) =>
      !batches.get(task)?.isHostOnly && performance.now() - started > (wanted > 0 ? FIRST_PAGE_MS : ALONE_MS),
    async here(task) {
      const { texts, isHeavy, isHostOnly } = batches.get(task) as Batch;
      if (isHeavy && !isHostOnly) return undefined;
      const confirmed = confirm(task, texts, wanted);
      for (const matches of confirmed.matches) wanted -= matches?.length ?? 0;
      return confirmed;
    },
  });
  for await (const [task, { counts, matches }] of answers) {
    const found: FoundFile[] = [];
    batches.get(task)?.paths.forEach((path, i) => {
      const count = counts[i];
      if (typeof count === 'string') context.report({ code: 'unreadable', path, reason: count });
      else if (count !== undefined && (count > 0 || query.include_zero))
        found.push({ path, count, matches: matches[i] });
    });
    if (found.length > 0) yield found;
  }
}
