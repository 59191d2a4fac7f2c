// The threads that share a large comparison of stamps. All workspaces use the same ones, which start on first use.
import { type WorkerPool, workerPool } from '@grepkit/files';
import type { StatBatch } from './sweep/stat-batch.js';

export const stampPool: WorkerPool<StatBatch, number[]> = workerPool(
  new URL('../dist/stamp-worker.js', import.meta.url),
);
