import type { BackendStatus } from '@grepkit/core';
import { memoryOf } from './shards.js';
import { MEGABYTE, type TreeIndex } from './tree-index.js';

const megabytes = (bytes: number): string => `${(bytes / MEGABYTE).toFixed(bytes < 10 * MEGABYTE ? 1 : 0)} MB`;

export const REMEDY =
  'Searches still work, through the next backend. Use a smaller root, or raise max_memory_mb (GREPKIT_INDEX_MB).';

export function statusOf(tree: TreeIndex): BackendStatus {
  const { failure, buildMs, size, polledFolders, folders, keepsText, shards } = tree;
  if (failure) return { ok: false, detail: `not indexed: ${failure}`, remedy: REMEDY };
  if (buildMs === undefined) return { ok: true, detail: `building: ${tree.progress}` };
  const freshness =
    polledFolders === 0
      ? 'events'
      : polledFolders === folders.size
        ? 'stamps'
        : `events, and stamps in ${polledFolders} folders`;
  const memory = `${megabytes(memoryOf(shards))} of memory${keepsText ? ' with the text' : ''}`;
  return {
    ok: true,
    detail: `${size.files} files (${megabytes(size.textBytes)}), ${memory}, built in ${Math.round(buildMs)} ms, fresh by ${freshness}`,
  };
}
