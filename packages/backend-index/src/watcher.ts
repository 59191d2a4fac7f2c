import { Worker } from 'node:worker_threads';
import type { Changes, WatchMessage, WatchOptions } from './changes.js';

export interface Watcher {
  /** Covers every write that finished before this call. One call at a time. */
  changes(): Promise<Changes>;
  close(): Promise<void>;
}

/** Starts the watching thread. It keeps the process alive only while it is being asked. */
export function startWatcher(options: WatchOptions, onBusy: () => void): Watcher {
  const worker = new Worker(new URL('../dist/watch-worker.js', import.meta.url), { workerData: options, execArgv: [] });
  let asker: { resolve(changes: Changes): void; reject(error: Error): void } | undefined;
  let failure: Error | undefined;
  const fail = (error: Error): void => {
    failure ??= error;
    asker?.reject(failure);
  };
  worker.on('error', fail).on('exit', () => fail(new Error('its watching thread has ended')));
  worker.on('message', (message: WatchMessage) => {
    if (message === 'busy') return onBusy();
    if (!failure) worker.unref();
    asker?.resolve(message);
  });
  return {
    changes: () =>
      new Promise((resolve, reject) => {
        if (failure) return reject(failure);
        asker = { resolve, reject };
        worker.ref();
        worker.postMessage('changes');
      }),
    async close() {
      fail(new Error('it is closed'));
      await worker.terminate();
    },
  };
}
