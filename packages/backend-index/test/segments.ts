import { statSync } from 'node:fs';
import { buildSegment } from '../src/signatures/segment.js';

/** A segment of files as they are now. `expected` replaces what the build is told about them. */
export function segmentOf(root: string, paths: string[], expected = {}) {
  const stats = paths.map((path) => statSync(`${root}/${path}`));
  const sizes = stats.map(({ size }) => size);
  const task = {
    root,
    paths,
    sizes,
    times: stats.map(({ mtimeMs }) => mtimeMs),
    layout: { keepsText: false, blockBytes: 4096 },
    ...expected,
  };
  return { ...buildSegment(task), paths, sizes };
}
