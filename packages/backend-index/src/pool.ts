// The index's worker threads, and how many of them each kind of work uses.
import { availableParallelism } from 'node:os';
import type { WordTable } from '@grepkit/core';
import { type WorkerPool, workerPool } from '@grepkit/files';
import type { Confirmed, ConfirmTask } from './search/confirm.js';
import type { SegmentData, SegmentTask } from './signatures/segment.js';
import type { WordsTask } from './words/count-segment.js';

/** The same threads build and confirm. */
export type IndexPool = WorkerPool<SegmentTask, SegmentData> & WorkerPool<ConfirmTask, Confirmed>;

/** With more than eight, the threads would only wait for the host's thread or for the disk. */
export const BUILD_WORKERS: number = Math.min(availableParallelism(), 8);
/** One fewer, as the host's thread confirms too. */
export const CONFIRM_WORKERS: number = BUILD_WORKERS - 1;

/** Word tables have a thread of their own, so that no search queues behind one. */
export function wordsPool(): WorkerPool<WordsTask, WordTable> {
  return workerPool(new URL('../dist/words-worker.js', import.meta.url));
}

export function indexPool(): IndexPool {
  return workerPool(new URL('../dist/index-worker.js', import.meta.url)) as IndexPool;
}
