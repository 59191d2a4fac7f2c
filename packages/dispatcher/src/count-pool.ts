// The threads that count words for a cold `find`.
import { type WorkerPool, workerPool } from '@grepkit/files';
import type { Counted, CountTask } from './actions/find/count-words.js';

export function countPool(): WorkerPool<CountTask, Counted> {
  return workerPool(new URL('../dist/count-worker.js', import.meta.url));
}
