// The index of one root: its first build, and catching up with changes before each search.

import { messageOf } from '@grepkit/core';
import type { Changes, FolderFacts, TreeSize, WatchOptions } from './changes.js';
import { BUILD_WORKERS, CONFIRM_WORKERS, type IndexPool } from './pool.js';
import { rehearseMatching } from './rehearsal.js';
import { buildSegment, type SegmentData } from './segment.js';
import { type Build, type Shard, withChanges } from './shards.js';
import { startWatcher, type Watcher } from './watcher.js';

export const MEGABYTE: number = 2 ** 20;

/** This much is indexed on the host's thread in a few milliseconds, far less than a worker takes to start. */
const INLINE_BYTES = MEGABYTE;
const INLINE_FILES = 64;
const BYTES_PER_THREAD = 16 * MEGABYTE;
/** A search waits no longer than this for changed files to be indexed. The next backend then answers it. */
const PATIENCE_MS = 200;
/** A burst of changes, such as a branch switch, is usually over by then. */
const SETTLE_MS = 300;

const LARGE_TREE_MS = 150;

export class TreeIndex {
  shards: readonly Shard[] = [];
  readonly folders = new Map<string, FolderFacts>();
  /** Why each folder that can't be listed can't. */
  readonly problems = new Map<string, string>();
  size: TreeSize = { files: 0, textBytes: 0, indexBytes: 0 };
  /** How far the build is, in words. */
  progress = 'listing files';
  polledFolders = 0;
  keepsText = true;
  buildMs: number | undefined;
  /** Why this tree has no index, and never will. */
  failure: string | undefined;
  readonly built: Promise<void>;
  private readonly watcher: Watcher;
  private running: Promise<void>;
  private queued: Promise<void> | undefined;
  private indexingSince: number | undefined;
  private readonly impatient = new Set<() => void>();

  constructor(
    readonly options: WatchOptions,
    private readonly pool: IndexPool,
  ) {
    const started = performance.now();
    this.watcher = startWatcher(options, () => setTimeout(() => this.catchUp(), SETTLE_MS).unref());
    this.running = this.update();
    // A tree that takes this long to list is large, and a core is free meanwhile.
    const early = setTimeout(() => {
      if (this.failure) return;
      pool.warm(BUILD_WORKERS);
      rehearseMatching();
    }, LARGE_TREE_MS).unref();
    // A second round takes in what was written during the first.
    this.built = this.catchUp().then(() => {
      clearTimeout(early);
      this.buildMs = performance.now() - started;
    });
  }

  /** Brings the index up to date with every finished write. Resolves to the reason if it can't be used now. */
  async refresh(): Promise<string | undefined> {
    if (this.failure || this.buildMs === undefined) return this.failure ?? 'it is still being built';
    const behind = 'it is catching up with many changes';
    if (performance.now() - (this.indexingSince ?? Infinity) > PATIENCE_MS) return behind;
    return new Promise((resolve) => {
      const giveUp = (): void => resolve(behind);
      this.impatient.add(giveUp);
      void this.catchUp().then(() => {
        this.impatient.delete(giveUp);
        resolve(this.failure);
      });
    });
  }

  /** A round that has begun may have missed the caller's writes, so callers share only one that has not. */
  private catchUp(): Promise<void> {
    this.queued ??= this.running.then(() => {
      this.queued = undefined;
      this.running = this.update();
      return this.running;
    });
    return this.queued;
  }

  private async update(): Promise<void> {
    if (this.failure) return;
    try {
      const changes = await this.watcher.changes();
      const { size, files, folders } = changes;
      if (size.indexBytes > this.options.maxBytes) {
        throw new Error(`the tree needs more than its ${Math.round(this.options.maxBytes / MEGABYTE)} MB of memory`);
      }
      if (files.size > 0) await this.reindex(changes);
      for (const [path, facts] of folders) {
        for (const map of [this.folders, this.problems]) map.delete(path);
        if (facts) this.folders.set(path, facts);
        if (facts?.problem) this.problems.set(path, facts.problem);
      }
      this.size = size;
      this.polledFolders = changes.polledFolders;
    } catch (error) {
      await this.close(messageOf(error));
    }
  }

  private async reindex({ files, size }: Changes): Promise<void> {
    const { root, maxBytes } = this.options;
    if (this.keepsText && size.indexBytes + size.textBytes > maxBytes) {
      this.keepsText = false;
      this.shards = this.shards.map(({ base, patches }) => ({ base: { ...base, text: undefined }, patches }));
    }
    let bytes = 0;
    let count = 0;
    let done = 0;
    const build: Build = async (paths, sizes, isBase) => {
      const task = { root, paths, sizes, keepText: this.keepsText && isBase };
      bytes += sizes.reduce((sum, one) => sum + one, 0);
      count += paths.length;
      if (bytes <= INLINE_BYTES && count <= INLINE_FILES) return { ...buildSegment(task), paths, sizes };
      this.pool.warm(Math.min(BUILD_WORKERS, Math.ceil(bytes / BYTES_PER_THREAD)));
      const data = (await this.pool.run(task)) as SegmentData;
      done += paths.length;
      this.progress = `${done} of ${count} files`;
      return { ...data, paths, sizes };
    };
    this.indexingSince = performance.now();
    const timer = setTimeout(() => {
      for (const giveUp of this.impatient) giveUp();
    }, PATIENCE_MS);
    try {
      const shards = await withChanges(this.shards, files, build);
      if (!this.failure) this.shards = shards;
      this.pool.shrink(CONFIRM_WORKERS);
    } finally {
      clearTimeout(timer);
      this.indexingSince = undefined;
    }
  }

  async close(reason = 'it is closed'): Promise<void> {
    this.failure ??= reason;
    this.shards = [];
    this.folders.clear();
    await this.watcher.close();
  }
}
