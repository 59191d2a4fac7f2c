// Outlines by file, valid for as long as the file's stamp stands.
import type { Stats } from 'node:fs';
import type { FoundFile } from '@grepkit/core';
import { isUnchanged, type Stamp } from '@grepkit/workspace';
import { LRUCache } from 'lru-cache';
import { bytesOf, type Doubt } from '../outline/packed-item.js';

export interface FileOutline {
  outline: NonNullable<FoundFile['outline']>;
  doubts: Doubt[];
}

const MAX_BYTES = 256 * 2 ** 20;
const ENTRY_BYTES = 400;

export class OutlineCache {
  readonly #entries = new LRUCache<string, FileOutline & { stamp: Stamp }>({ maxSize: MAX_BYTES });

  /** `stats` are the file's as it is now. */
  get(key: string, stats: Stats): FileOutline | undefined {
    const entry = this.#entries.get(key);
    return entry && isUnchanged(entry.stamp, stats) ? entry : undefined;
  }

  /** `stamp` must be from before the file was read. */
  set(key: string, stamp: Stamp, { outline, doubts }: FileOutline): void {
    const size = doubts.reduce((sum, [, text]) => sum + text.length, ENTRY_BYTES + bytesOf(outline.items));
    this.#entries.set(key, { stamp, outline, doubts }, { size });
  }
}
