// Counts the matches in candidate files, in path order. The work is cut into tasks, which the host's thread and the
// workers share.
import type { FoundFile, GrepQuery, SearchContext } from '@grepkit/core';
import { countedFiles } from '@grepkit/files';
import { ANY_BRANCH } from '@grepkit/pattern';
import type { Candidate } from '../plan/lookup.js';
import type { View } from '../plan/views.js';
import { CONFIRM_WORKERS, type IndexPool } from '../pool.js';
import { FileKind } from '../signatures/segment.js';
import { type Confirmed, type ConfirmTask, confirm, REGION_BYTES } from './confirm.js';

/** A task, and what the host's thread keeps about it. */
interface Batch {
  task: ConfirmTask;
  /** The files' result paths. */
  paths: string[];
  branches: FoundFile['branch'][];
  /** The work, as a number of bytes to scan. */
  cost: number;
  /** One of its files needs more than a short slice of time in one piece. */
  isHeavy: boolean;
}

/** Opening a file takes as long as scanning this many bytes. */
const OPEN_COST = 8192;
/** Tasks start small, so that a first page comes soon, and grow to about a millisecond of work. */
const FIRST_TASK_COST = 128 * 1024;
const MAX_TASK_COST = 2 * 2 ** 20;
const HEAVY_BYTES = 4 * 2 ** 20;
/** The host's thread works alone for this long, as waking a worker doesn't pay in a shorter search. */
const ALONE_MS = 1.5;
/** A search of this cost is worth starting workers for. */
const LARGE_SEARCH_COST = 32 * 2 ** 20;

function addCandidate(batch: Batch, view: View, { path, segment, file, runs }: Candidate, branch: number): void {
  const { blockEnd, blockLine, firstBlock, kinds, text, inodes, changeTimes } = segment;
  const { task } = batch;
  const { regions } = task;
  const countAt = regions.push(inodes[file] as number, changeTimes[file] as number, branch, 0) - 1;
  const isHeld = text !== undefined && (kinds[file] as number) <= FileKind.marked;
  const origin = isHeld ? 0 : (blockEnd[(firstBlock[file] as number) - 1] ?? 0);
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
  task.files.push(isHeld ? text : `${view.tree.options.root}/${path}`);
  batch.paths.push(view.shown(path));
  batch.cost += bytes + (isHeld ? 0 : OPEN_COST);
  batch.isHeavy ||= bytes > HEAVY_BYTES;
}

export function findMatches(
  query: GrepQuery,
  candidates: Iterable<[View, Candidate[]]>,
  pool: IndexPool,
  context: SearchContext,
): AsyncGenerator<FoundFile[]> {
  const { pattern, invert_match, search_binary } = query;
  let wanted = query.first_matches;
  let spent = 0;
  const started = performance.now();

  const newBatch = (): Batch => {
    const task = { query: { pattern, invert_match, search_binary }, files: [], regions: [], wanted };
    return { task, paths: [], branches: [], cost: 0, isHeavy: false };
  };

  function* batches(): Generator<Batch | undefined> {
    let batch: Batch | undefined;
    for (const [view, files] of candidates) {
      for (const candidate of files) {
        batch ??= newBatch();
        // Compiling a branch by itself doesn't pay in a search that ends with its first task.
        addCandidate(batch, view, candidate, spent > 0 ? candidate.branch : ANY_BRANCH);
        batch.branches.push(candidate.branch === ANY_BRANCH ? undefined : candidate.branch);
        if (batch.cost < Math.min(MAX_TASK_COST, FIRST_TASK_COST + spent / 4)) continue;
        spent += batch.cost;
        if (spent > LARGE_SEARCH_COST) pool.warm(CONFIRM_WORKERS);
        yield batch;
        batch = undefined;
      }
      yield undefined;
    }
    yield batch;
  }

  const here = ({ task, isHeavy }: Batch): Confirmed | undefined => (isHeavy ? undefined : confirm(task));

  /** Answers arrive in path order, so `wanted` is always at least what the files of a later task have to supply. */
  function matchesOf({ matches }: Confirmed, index: number): FoundFile['matches'] {
    wanted -= matches[index]?.length ?? 0;
    return matches[index];
  }

  const shares = (): boolean => performance.now() - started > ALONE_MS;
  return countedFiles<Batch, Confirmed>(batches(), { pool, here, shares, matchesOf }, query, context);
}
