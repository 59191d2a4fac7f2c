import { type FoundFile, type GrepQuery, isWithin, type Scope, type SearchContext } from '@grepkit/core';
import { scopeFilter, spread } from '@grepkit/files';
import { type Confirmed, type ConfirmTask, confirm, REGION_BYTES } from './confirm.js';
import { type Candidate, lookupOf, type Selection } from './lookup.js';
import { EVERYTHING, planOf } from './plan.js';
import { CONFIRM_WORKERS, type IndexPool } from './pool.js';
import { FileKind } from './segment.js';
import { candidatesOf } from './shards.js';
import type { View } from './views.js';

/** A task, and what the host's thread keeps about it. */
interface Batch {
  paths: string[];
  texts: (Buffer | undefined)[];
  /** In bytes of scanning. */
  cost: number;
  /** One of its files needs more than a short slice of time in one piece. */
  isHeavy: boolean;
  isHostOnly: boolean;
}

/** Opening a file takes as long as scanning this many bytes. */
const OPEN_COST = 8192;
/** Tasks start small, so that a first page comes soon, and grow to about a millisecond of work. */
const FIRST_TASK_COST = 128 * 1024;
const MAX_TASK_COST = 2 * 2 ** 20;
const HEAVY_BYTES = 4 * 2 ** 20;
/** Waking a worker doesn't pay in a shorter search. A worker builds no matches, so a first page waits longer for one. */
const ALONE_MS = 1.5;
const FIRST_PAGE_MS = 5;
/** A search of this cost is worth starting workers for. */
const LARGE_SEARCH_COST = 32 * 2 ** 20;

export function selectionOf(query: GrepQuery): Selection {
  return {
    lookup: lookupOf(query.include_zero ? EVERYTHING : planOf(query)),
    byFile: query.pattern.crosses_lines,
    binary: query.search_binary,
  };
}

/** The candidates that are in scope, a shard at a time, under their result paths. */
export function* candidatesFor(views: View[], scope: Scope, selection: Selection): Generator<[View, Candidate[]]> {
  const filter = scopeFilter(scope);
  const { max_file_size = Infinity } = scope;
  for (const view of views) {
    for (const shard of view.shards) {
      const isWanted = ({ path, segment, file }: Candidate): boolean =>
        isWithin(path, view.inside) &&
        filter.admits(view.shown(path)) &&
        (segment.sizes[file] as number) <= max_file_size;
      const candidates = candidatesOf(shard, selection);
      if (candidates.length > 0) yield [view, candidates.filter(isWanted)];
    }
  }
}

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
  // A worker reads the disk, where a marked file's offsets differ.
  batch.isHostOnly ||= isHeld && kinds[file] === FileKind.marked;
}

export async function* search(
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
