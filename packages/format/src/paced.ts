// Thins out progress reports, for a terminal or a client.
import type { Progress } from '@grepkit/core';

const INTERVAL_MS = 300;

/** Passes progress on a few times a second, and none of a search that ends sooner. A step with no total is always news. */
export function paced(show: (progress: Progress) => void): (progress: Progress) => void {
  let last = performance.now();
  return (progress) => {
    if (progress.total !== undefined && performance.now() - last < INTERVAL_MS) return;
    last = performance.now();
    show(progress);
  };
}
