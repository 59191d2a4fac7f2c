// The host's thread walks. It also scans, alone in a small tree and beside the workers in a large one.
import { availableParallelism } from 'node:os';
import type { FoundFile, GrepQuery, Match, SearchContext } from '@grepkit/core';
import { countedFiles, giveWay, locate, mustGiveWay, readChunks, type WorkerPool, walk } from '@grepkit/files';
import type { LineQuery } from '@grepkit/pattern';
import { type CountTask, countFiles, type FileCounts, type Lines, type LinesTask } from './tasks.js';

export type ScanPool = WorkerPool<CountTask, FileCounts> & WorkerPool<LinesTask, Lines>;

interface CountJob {
  task: CountTask;
  /** The result paths of the task's files. */
  paths: string[];
}

/** Tasks start small, so that a first page comes soon, and grow to a few milliseconds of work. */
const FIRST_TASK_FILES = 16;
const MAX_TASK_FILES = 192;
/** A worker takes about 40 ms to start, in which the host's thread would have scanned this many files. */
const LARGE_TREE_FILES = 1500;
const LONG_SEARCH_MS = 150;
/** The host's thread can't walk fast enough to feed more. */
const MAX_WORKERS = 7;

/** Gives nothing if it stops early, as it does at a line that would hold up the host's thread. */
async function countHere(task: CountTask, isNeedless: () => boolean): Promise<FileCounts | undefined> {
  const counting = countFiles(task);
  for (let step = counting.next(); ; step = counting.next()) {
    if (step.done) return step.value;
    if (mustGiveWay()) await giveWay();
    if (step.value || isNeedless()) {
      counting.return({ counts: [], heavy: [] });
      return undefined;
    }
  }
}

async function* linesFromWorker(
  file: string,
  encoding: string | undefined,
  query: LineQuery,
  maxRanges: number,
  pool: ScanPool,
  signal: AbortSignal,
): AsyncGenerator<Match[]> {
  let firstLine = 1;
  const whole = query.pattern.crosses_lines
    ? [Array.from(readChunks(file, encoding), (chunk) => Uint8Array.from(chunk))]
    : undefined;
  for (const part of whole ?? readChunks(file, encoding)) {
    const chunks = Array.isArray(part) ? part : [part];
    const lines = await pool.run({ query, chunks, firstLine, maxRanges }, signal);
    if (!lines) return;
    firstLine = lines.nextLine;
    yield lines.matches;
  }
}

export function scan(query: GrepQuery, context: SearchContext, pool: ScanPool): AsyncGenerator<FoundFile[]> {
  const { scope, pattern, invert_match, search_binary } = query;
  const lineQuery: LineQuery = { pattern, invert_match, search_binary };
  const mayNeverEnd = pattern.dialect === 'javascript';
  const workers = Math.min(MAX_WORKERS, availableParallelism() - (mayNeverEnd ? 0 : 1));
  const started = performance.now();

  function* jobs(): Generator<CountJob | undefined> {
    const paths: string[] = [];
    let size = mayNeverEnd ? 1 : FIRST_TASK_FILES;
    let seen = 0;
    const nextJob = (): CountJob => {
      const taken = paths.splice(0, size);
      const task = {
        query: lineQuery,
        files: taken.map((path) => locate(scope, path)),
        max_file_size: scope.max_file_size,
        encoding: scope.encoding,
      };
      size = Math.min(size * 2, MAX_TASK_FILES);
      if (seen > LARGE_TREE_FILES || performance.now() - started > LONG_SEARCH_MS) {
        pool.warm(workers);
      }
      return { task, paths: taken };
    };
    for (const batch of walk(scope, context.report, { hint: context.hint })) {
      for (const path of batch) paths.push(path);
      seen += batch.length;
      yield undefined;
      // The walk runs ahead until it knows that the tree is large, so that workers start early.
      while (paths.length >= size && (seen > LARGE_TREE_FILES || query.stops_early)) yield nextJob();
    }
    while (paths.length > 0) yield nextJob();
  }

  return countedFiles<CountJob, FileCounts>(
    jobs(),
    {
      pool,
      here: ({ task }, isNeedless) => (mayNeverEnd ? undefined : countHere(task, isNeedless)),
      shares: () => true,
      matchesOf: ({ heavy }, index, path) =>
        mayNeverEnd || heavy.includes(index)
          ? (maxRanges, until) =>
              linesFromWorker(locate(scope, path), scope.encoding, lineQuery, maxRanges, pool, until)
          : undefined,
    },
    query,
    context,
  );
}
