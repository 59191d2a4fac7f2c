// Where facts are kept on disk, and how much room they may take.
import { join, resolve } from 'node:path';
import { SearchError } from '@grepkit/core';
import { cacheFolder } from '../grammars/locate.js';

export interface CacheSettings {
  folder: string;
  maxBytes: number;
}

/** Enough for the Linux tree. */
const DEFAULT_MEGABYTES = 2048;

/** The cache in the user's cache folder, or in `folder`. Nothing for a user who has no such folder. */
export function cacheSettings(folder: string | undefined = cacheFolder()): CacheSettings | undefined {
  const megabytes = Number(process.env.GREPKIT_CACHE_MB || DEFAULT_MEGABYTES);
  if (!(megabytes > 0))
    throw new SearchError(
      'INVALID_REQUEST',
      'GREPKIT_CACHE_MB must be a number above 0.',
      'Correct it or leave it out.',
    );
  return folder ? { folder: join(resolve(folder), 'facts'), maxBytes: megabytes * 2 ** 20 } : undefined;
}

export function isCacheOff(): boolean {
  return !['', '0', undefined].includes(process.env.GREPKIT_NO_CACHE);
}
