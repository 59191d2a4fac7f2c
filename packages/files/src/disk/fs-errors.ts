// Tells a file that has gone, which has no matches, from one that can't be read, which the caller must hear of.
import { getSystemErrorMap } from 'node:util';
import { messageOf, type Problem } from '@grepkit/core';

/** The entry was removed, or replaced by a symlink, a pipe or another kind of entry, after it was listed. */
const GONE = new Set(['ENOENT', 'ENOTDIR', 'EISDIR', 'ELOOP', 'ESPIPE', 'ENXIO']);

export function isGone(error: unknown): boolean {
  return GONE.has((error as NodeJS.ErrnoException).code ?? '');
}

export function unreadable(path: string, error: unknown): Problem {
  const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);
  return { code: 'unreadable', path: path || '.', reason };
}
