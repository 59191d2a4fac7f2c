// Outlines by file, valid for as long as the file's stamp stands.
import { statSync } from 'node:fs';
import type { FoundFile } from '@grepkit/core';
import { LRUCache } from 'lru-cache';

type Outline = NonNullable<FoundFile['outline']>;

const MAX_BYTES = 256 * 2 ** 20;
const ENTRY_BYTES = 400;

/** Nothing if the file can't be stamped, or changed so lately that another write could leave the same stamp. */
export function stampOf(file: string): string | undefined {
  try {
    const { size, ino, mtimeMs, ctimeMs } = statSync(file);
    // Whole seconds mean a file system with a coarse clock; the others tick at least every 20 ms.
    const tickMs = ctimeMs % 1000 === 0 ? 2000 : 20;
    return Date.now() - ctimeMs > 2 * tickMs ? `${size} ${ino} ${mtimeMs} ${ctimeMs}` : undefined;
  } catch {
    return undefined;
  }
}

export class OutlineCache {
  readonly #entries = new LRUCache<string, { stamp: string; outline: Outline }>({ maxSize: MAX_BYTES });

  get(file: string, stamp: string): Outline | undefined {
    const entry = this.#entries.get(file);
    return entry?.stamp === stamp ? entry.outline : undefined;
  }

  /** `stamp` must be from before the file was read. */
  set(file: string, stamp: string, outline: Outline, bytes: number): void {
    this.#entries.set(file, { stamp, outline }, { size: ENTRY_BYTES + bytes });
  }
}
