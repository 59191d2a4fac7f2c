// Reads are synchronous, as that is several times faster, so work on the host's thread has to give way by itself.
// All searches share one clock and one queue: however many run, a turn of the event loop holds one slice.
import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 8;

let sliceEnd = 0;
let queue: Promise<void> = Promise.resolve();

/** Whether this slice of time is used up. */
export function mustGiveWay(): boolean {
  return performance.now() > sliceEnd;
}

/** Lets the event loop run, and starts a new slice. */
export function giveWay(): Promise<void> {
  queue = queue.then(async () => {
    await setImmediate();
    sliceEnd = performance.now() + SLICE_MS;
  });
  return queue;
}
