// The js backend: our own walk and matcher, on as many threads as the tree is worth.
import type { Backend } from '@grepkit/core';
import { walkFiles, workerPool } from '@grepkit/files';
import { type ScanPool, scan } from './scan.js';
import type { CountTask } from './tasks.js';

/** grep and list with no binary. It gives ripgrep's answers, and also takes look-around and back-references. */
export function jsBackend(): Backend {
  const pool = workerPool(
    new URL('../dist/scan-worker.js', import.meta.url),
    ({ query }: CountTask) => query.pattern.dialect === 'javascript',
  ) as ScanPool;
  return {
    name: 'js',
    follows_symlinks: true,
    refuse: ({ action }) => (action === 'grep' || action === 'list' ? undefined : 'it searches only text'),
    search: (query, context) =>
      query.action === 'grep' ? scan(query, context, pool) : walkFiles(query.scope, context),
    status: async () => ({ ok: true, detail: `Node.js ${process.versions.node}` }),
    close: () => pool.close(),
  };
}
