// The state of an index in one line, as `grepkit doctor` and `grepkit serve --status` show it.
import type { BackendStatus } from '@grepkit/core';
import { MEGABYTE } from './budget.js';
import { memoryOf } from './shards.js';
import type { TreeIndex } from './tree-index.js';

const megabytes = (bytes: number): string => `${(bytes / MEGABYTE).toFixed(bytes < 10 * MEGABYTE ? 1 : 0)} MB`;

export const REMEDY =
  'Searches still work, through the next backend. Use a smaller root, or raise max_memory_mb (GREPKIT_INDEX_MB).';

export function statusOf({
  failure,
  buildMs,
  indexing,
  budget,
  shards,
  unsettled,
  workspace,
  words,
}: TreeIndex): BackendStatus {
  if (failure) return { ok: false, detail: `not indexed: ${failure.reason}`, remedy: REMEDY };
  if (buildMs === undefined) return { ok: true, detail: `building: ${indexing?.builder.progress ?? 'listing files'}` };
  const parts = [
    `${budget.files} files (${megabytes(budget.textBytes)})`,
    ...(unsettled.count > 0 ? [`${unsettled.count} of them scanned while changing`] : []),
    `${megabytes(memoryOf(shards))} of memory${budget.layout.keepsText ? ' with the text' : ''}`,
    `${megabytes(words.bytes)} for words${words.isComplete ? '' : ' so far'}`,
    `built in ${Math.round(buildMs)} ms`,
    `fresh by ${workspace.describe()}`,
  ];
  return { ok: true, detail: parts.join(', ') };
}
