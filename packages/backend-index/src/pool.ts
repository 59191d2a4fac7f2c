import { availableParallelism } from 'node:os';
import { type WorkerPool, workerPool } from '@grepkit/files';
import type { Confirmed, ConfirmTask } from './confirm.js';
import type { SegmentData, SegmentTask } from './segment.js';

/** The same threads build and confirm. */
export type IndexPool = WorkerPool<SegmentTask, SegmentData> & WorkerPool<ConfirmTask, Confirmed>;

/** More threads than eight wait on the host's, or on the disk. */
export const BUILD_WORKERS: number = Math.min(availableParallelism(), 8);
/** The host's thread confirms too. */
export const CONFIRM_WORKERS: number = BUILD_WORKERS - 1;

export function indexPool(): IndexPool {
  return workerPool(new URL('../dist/index-worker.js', import.meta.url)) as IndexPool;
}
