// A page that shows nothing of a file but its path.
import type { ResultFile } from '@grepkit/core';
import type { Paging } from './pager.js';

export function pathEntry({ path }: { path: string }): ResultFile {
  return { path: path.toWellFormed() };
}

export const PATHS: Paging<{ path: string }, ResultFile> = {
  read: (file, budget) => (budget.admit(Buffer.byteLength(file.path)) ? pathEntry(file) : undefined),
};
