// The index of one root: its first build, and catching up with the workspace's changes before each search.
import { isWithin, messageOf } from '@grepkit/core';
import { type Changes, type FolderFacts, type Freshness, openWorkspace, type Workspace } from '@grepkit/workspace';
import { BUILD_WORKERS, CONFIRM_WORKERS, type IndexPool } from '../pool.js';
import { WordTables } from '../words/word-tables.js';
import { Budget } from './budget.js';
import { SegmentBuilder } from './builder.js';
import { type Build, type FileChanges, type Shard, sizeOfFile, withChanges } from './shards.js';
import { UnsettledFiles } from './unsettled.js';

export interface TreeOptions {
  /** A real path. */
  root: string;
  freshness: Freshness;
  maxBytes: number;
}

const WHOLE_TREE = [''];
/** A search waits no longer than this for changed files to be indexed. The next backend then answers it. */
const PATIENCE_MS = 200;
const BEHIND = 'it is catching up with many changes';
/** A tree that takes this long to list is large enough to need every worker. */
const LARGE_TREE_MS = 150;
/** The pause after a failure is this many times as long as the failed work, so that retries take little of a core. */
const RETRY_PAUSE_FACTOR = 20;
const MIN_RETRY_PAUSE_MS = 250;

export class TreeIndex {
  shards: readonly Shard[] = [];
  readonly folders = new Map<string, FolderFacts>();
  /** The folders that hold an ignored entry or a symlink. */
  readonly passingOver = new Map<string, FolderFacts>();
  /** The reason for each folder that can't be listed. */
  readonly problems = new Map<string, string>();
  readonly budget: Budget;
  readonly unsettled = new UnsettledFiles();
  readonly workspace: Workspace;
  readonly words: WordTables = new WordTables(this);
  /** Resolves when the first build has ended, well or badly. */
  readonly built: Promise<void>;
  buildMs: number | undefined;
  /** Why this index gave up. It holds nothing from then on, and a new one may take its place at `retryAt`. */
  failure: { reason: string; retryAt: number } | undefined;
  /** Present while files are being indexed. */
  indexing: { builder: SegmentBuilder; since: number } | undefined;
  private lastUpdate: { started: number; paths: readonly string[] } | undefined;
  private running: Promise<void> | undefined;
  private queued: { paths: Set<string>; done: Promise<void> } | undefined;
  /** Ends the wait of each search that is waiting for an update. */
  private readonly waiting = new Set<(reason: string) => void>();

  constructor(
    readonly options: TreeOptions,
    private readonly pool: IndexPool,
  ) {
    this.budget = new Budget(options.maxBytes);
    this.workspace = openWorkspace(options.root, {
      freshness: options.freshness,
      maxFiles: this.budget.maxFiles,
      onBurst: () => void this.catchUp(WHOLE_TREE),
    });
    this.built = this.build();
  }

  /** Why the index can't be used now, as far as is known without looking for changes. */
  whyNotReady(): string | undefined {
    if (this.failure) return this.failure.reason;
    if (this.buildMs === undefined) return 'it is still being built';
    return this.indexing && performance.now() - this.indexing.since > PATIENCE_MS ? BEHIND : undefined;
  }

  /**
   * Whether `paths` have been brought up to date since a moment, by `performance.now()`. A call may make many searches,
   * and where stamps are compared, each look for changes takes longer than a search.
   */
  isCurrent(paths: readonly string[], since: number): boolean {
    const { lastUpdate: last, running } = this;
    if (!last || last.started <= since || running) return false;
    return paths.every((path) => last.paths.some((updated) => isWithin(path, updated)));
  }

  /** Brings `paths` up to date with every finished write. Resolves to the reason if the index can't be used now. */
  refresh(paths: readonly string[]): Promise<string | undefined> {
    return new Promise((resolve) => {
      this.waiting.add(resolve);
      void this.catchUp(paths).then(() => {
        this.waiting.delete(resolve);
        resolve(this.failure?.reason);
      });
    });
  }

  close(): Promise<void> {
    return this.giveUp('it is closed', Infinity);
  }

  private async build(): Promise<void> {
    const started = performance.now();
    const warming = setTimeout(() => {
      if (!this.failure) this.pool.warm(BUILD_WORKERS);
    }, LARGE_TREE_MS).unref();
    await this.catchUp(WHOLE_TREE);
    // A second update takes in what was written during the first.
    await this.catchUp(WHOLE_TREE);
    clearTimeout(warming);
    this.buildMs = performance.now() - started;
    this.words.start();
  }

  /** An update that has begun may have missed the caller's writes, so callers share only one that has not. */
  private catchUp(paths: readonly string[]): Promise<void> {
    if (!this.running) {
      this.running = this.update(paths).then(() => {
        this.running = undefined;
      });
      return this.running;
    }
    const shared = this.queued?.paths ?? new Set<string>();
    for (const path of paths) shared.add(path);
    this.queued ??= {
      paths: shared,
      done: this.running.then(() => {
        this.queued = undefined;
        return this.catchUp([...shared]);
      }),
    };
    return this.queued.done;
  }

  private async update(paths: readonly string[]): Promise<void> {
    if (this.failure) return;
    const started = performance.now();
    try {
      const { files, folders } = await this.workspace.changes(paths);
      const changes = this.changesToIndex(files);
      if (changes.size > 0) await this.reindex(changes);
      for (const [path, facts] of folders) {
        for (const map of [this.folders, this.passingOver, this.problems]) map.delete(path);
        if (facts) this.folders.set(path, facts);
        if (facts && facts.ignored.length + facts.links.length > 0) this.passingOver.set(path, facts);
        if (facts?.problem) this.problems.set(path, facts.problem);
      }
      this.lastUpdate = { started, paths };
    } catch (error) {
      const pause = Math.max(MIN_RETRY_PAUSE_MS, RETRY_PAUSE_FACTOR * (performance.now() - started));
      await this.giveUp(messageOf(error), performance.now() + pause);
    }
  }

  /** The files that have changed, and those that have stopped changing. */
  private changesToIndex(files: Changes['files']): FileChanges {
    const changes: FileChanges = new Map();
    for (const [path, stamp] of files) {
      changes.set(path, stamp?.size);
      if (this.buildMs !== undefined) this.unsettled.noteChange(path, stamp?.size);
    }
    for (const path of this.unsettled.takeSettled()) changes.set(path, sizeOfFile(this.shards, path));
    return changes;
  }

  private async reindex(changes: FileChanges): Promise<void> {
    const { budget, workspace, unsettled } = this;
    const before = budget.layout;
    for (const [path, size] of changes) budget.resize(sizeOfFile(this.shards, path), size);
    budget.decide();
    this.words.makeRoom();
    const { layout } = budget;
    // The text goes first, to make room for the new shards.
    if (before.keepsText && layout !== before)
      this.shards = this.shards.map(({ base, patches }) => ({ base: { ...base, text: undefined }, patches }));

    const builder = new SegmentBuilder(this.pool);
    const build: Build = (paths, sizes, isBase) => {
      const times = paths.map(
        (path) => (unsettled.has(path) ? undefined : workspace.stampOf(path)?.mtimeMs) ?? Number.NaN,
      );
      return builder.build({
        root: this.options.root,
        paths,
        sizes,
        times,
        layout: isBase ? layout : { ...layout, keepsText: false },
      });
    };
    this.indexing = { builder, since: performance.now() };
    const patience = setTimeout(() => {
      for (const stopWaiting of this.waiting) stopWaiting(BEHIND);
    }, PATIENCE_MS);
    try {
      const shards = await withChanges(this.shards, changes, build, layout !== before);
      if (!this.failure) this.shards = shards;
      this.pool.shrink(CONFIRM_WORKERS);
    } finally {
      clearTimeout(patience);
      this.indexing = undefined;
    }
  }

  private async giveUp(reason: string, retryAt: number): Promise<void> {
    this.failure ??= { reason, retryAt };
    this.shards = [];
    this.folders.clear();
    await Promise.all([this.workspace.close(), this.words.close()]);
  }
}
