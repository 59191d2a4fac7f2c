// The facts that the host has at hand: in memory, on disk, and which of them belong to each file as it is now.
import { childPath, isWithin, type Scope } from '@grepkit/core';
import { pathBelow, realPath } from '@grepkit/files';
import { isUnchanged, type Stamp, stampOf, statOf, type Workspace } from '@grepkit/workspace';
import { LRUCache } from 'lru-cache';
import { Bindings, bindingsKey } from '../bindings/packed-bindings.js';
import { bytesOf, type Doubt, Item } from '../outline/packed-item.js';
import { isTooLarge, type Source } from '../parsers/jobs.js';
import type { Pool } from '../parsers/pool.js';
import type { CacheSettings } from './cache-settings.js';
import { isPrivate, readEntry } from './disk-cache.js';
import { Facts } from './facts.js';
import { keyOf, recipeOf } from './key.js';
import type { WordFilter } from './word-filter.js';

/** What a look at one file found. */
export interface Lookup {
  source: Source;
  /** From before the file was read. A source that brings its text has none. */
  stamp: Stamp | undefined;
  size: number;
  key: string | undefined;
  facts: Facts | undefined;
  /** Its words rule it out, so its facts were not read. */
  isRuledOut?: true;
}

export type FactLookUp = (source: Source, mayBeWanted?: (words: WordFilter) => boolean) => Lookup;

/** One query's way to the bindings that are at hand. */
export interface BindingStore {
  cache: CacheSettings | undefined;
  lookUp(source: Source): Pick<Lookup, 'stamp' | 'size'> & { bindings: Bindings | undefined };
  keep(source: Source, stamp: Stamp | undefined, key: string, bytes: Buffer): Bindings;
}

export interface Outline {
  lang: string;
  items: Item[];
  doubts: Doubt[];
}

type ReadEntry = <Value>(key: string, unpack: (bytes: Buffer) => Value) => Value | undefined;

const MEMORY_BYTES = 96 * 2 ** 20;
const BINDING_BYTES = 128 * 2 ** 20;
const OUTLINE_BYTES = 96 * 2 ** 20;
/** The objects around each entry. */
const ENTRY_BYTES = 600;
const MAX_FILES = 500_000;

export class FactStore {
  /** The roots that are watched, once they have been listed. */
  readonly workspaces = new Map<string, Workspace>();
  /** By real path, the key that a file had under a stamp. It spares reading and hashing the file. */
  readonly #keys = new LRUCache<string, { stamp: Stamp; recipe: string; key: string; words?: WordFilter }>({
    maxSize: MAX_FILES,
    sizeCalculation: () => 1,
  });
  readonly #facts = new LRUCache<string, Facts>({
    maxSize: MEMORY_BYTES,
    sizeCalculation: ({ bytes }) => bytes.length + ENTRY_BYTES,
  });
  readonly #outlines = new LRUCache<string, Outline>({
    maxSize: OUTLINE_BYTES,
    sizeCalculation: ({ items, doubts }) =>
      doubts.reduce((sum, [, text]) => sum + text.length, ENTRY_BYTES + bytesOf(items)),
  });
  readonly #bindings = new LRUCache<string, Bindings>({
    maxSize: BINDING_BYTES,
    // What queries decode of them is kept with them.
    sizeCalculation: ({ bytes }) => Math.ceil(bytes.length * 1.5) + ENTRY_BYTES,
  });
  readonly #realCacheFolder: string | undefined;

  constructor(
    readonly pool: Pool,
    private readonly cache: CacheSettings | undefined,
  ) {
    this.#realCacheFolder = cache && realPath(cache.folder);
  }

  get isMemoryFull(): boolean {
    return this.#facts.calculatedSize > MEMORY_BYTES * 0.9;
  }

  /** The cache to use for a search of these real folders. One that lies inside them is neither written nor trusted. */
  cacheFor(folders: string[]): CacheSettings | undefined {
    return folders.some((folder) => isWithin(this.#realCacheFolder ?? '', folder)) ? undefined : this.cache;
  }

  /** Takes in what has been written, and returns a query's cache and the way to read from it. */
  async #begin(scope: Scope): Promise<{ cache: CacheSettings | undefined; read: ReadEntry }> {
    for (const [root, workspace] of this.workspaces)
      await workspace.changes([]).catch(() => this.workspaces.delete(root));
    const cache = this.cacheFor(scope.targets.map(({ real }) => real ?? scope.root));
    let isTrusted: boolean | undefined;
    const read: ReadEntry = (key, unpack) => {
      isTrusted ??= cache !== undefined && isPrivate(cache);
      return cache && isTrusted ? readEntry(cache, key, unpack)?.value : undefined;
    };
    return { cache, read };
  }

  /** One query's way to the facts that are at hand. */
  async open(scope: Scope): Promise<{ cache: CacheSettings | undefined; lookUp: FactLookUp }> {
    const { cache, read } = await this.#begin(scope);
    const factsFor = (key: string): Facts | undefined =>
      this.#facts.get(key) ?? read(key, (bytes) => this.keep(key, bytes));
    return {
      cache,
      lookUp: (source, mayBeWanted) => {
        const { stamp, size, key, words } = this.#identify(source);
        if (words && mayBeWanted?.(words) === false)
          return { source, stamp, size, key, facts: undefined, isRuledOut: true };
        return { source, stamp, size, key, facts: key === undefined ? undefined : factsFor(key) };
      },
    };
  }

  /** As `open`, for bindings. They have entries of their own, so that neither kind of query reads the other's. */
  async openBindings(scope: Scope): Promise<BindingStore> {
    const { cache, read } = await this.#begin(scope);
    const bindingsFor = (key: string): Bindings | undefined =>
      this.#bindings.get(key) ?? read(bindingsKey(key), (bytes) => this.keepBindings(key, bytes));
    return {
      cache,
      lookUp: (source) => {
        const { stamp, size, key } = this.#identify(source);
        return { stamp, size, bindings: key === undefined ? undefined : bindingsFor(key) };
      },
      keep: (source, stamp, key, bytes) => {
        this.remember(source, stamp, key);
        return this.keepBindings(key, bytes);
      },
    };
  }

  get hasRoomForBindings(): boolean {
    return this.#bindings.calculatedSize < BINDING_BYTES * 0.9;
  }

  keepBindings(key: string, bytes: Buffer): Bindings {
    const bindings = new Bindings(bytes);
    this.#bindings.set(key, bindings);
    return bindings;
  }

  /** Notes the key that a file was found to have, after it was given `stamp`. */
  remember(source: Source, stamp: Stamp | undefined, key: string, given?: WordFilter): void {
    if (!stamp) return;
    const known = this.#keys.peek(source.file);
    const words = given ?? (known?.key === key ? known.words : undefined);
    this.#keys.set(source.file, { stamp, recipe: recipeOf(source, this.pool.libraries), key, words });
  }

  keep(key: string, bytes: Buffer): Facts {
    const facts = new Facts(bytes);
    this.#facts.set(key, facts);
    return facts;
  }

  /** Unpacking an outline takes far longer than finding it, so the unpacked ones are kept too. */
  outlineOf(key: string, facts: Facts): Outline {
    let outline = this.#outlines.get(key);
    if (!outline) {
      const { lang, items, doubts } = facts.unpackOutline();
      outline = { lang, items: items.map((packed) => new Item(packed)), doubts };
      this.#outlines.set(key, outline);
    }
    return outline;
  }

  /** A watched file gets a new stamp object at every change, even one that leaves its times alone. */
  #watchedStampOf(file: string): Stamp | undefined {
    for (const [root, workspace] of this.workspaces)
      if (file.startsWith(childPath(root, ''))) return workspace.watchedStampOf(pathBelow(file, root));
    return undefined;
  }

  #identify(source: Source): Pick<Lookup, 'stamp' | 'size' | 'key'> & { words?: WordFilter } {
    const isOnDisk = source.text === undefined;
    const watched = isOnDisk ? this.#watchedStampOf(source.file) : undefined;
    const stats = isOnDisk && !watched ? statOf(source.file) : undefined;
    const stamp = watched ?? (stats && stampOf(stats));
    const size = source.text?.length ?? stamp?.size ?? 0;
    const known = stamp && this.#keys.get(source.file);
    const isSame = known && (watched ? known.stamp === watched : isUnchanged(known.stamp, stats));
    if (isSame && known.recipe === recipeOf(source, this.pool.libraries))
      return { stamp, size, key: known.key, words: known.words };
    try {
      const key = isTooLarge(size) ? undefined : keyOf(source, this.pool.libraries);
      if (key) this.remember(source, stamp, key);
      return { stamp, size, key };
    } catch {
      // A parser meets the same error, and reports it.
      return { stamp, size, key: undefined };
    }
  }
}
