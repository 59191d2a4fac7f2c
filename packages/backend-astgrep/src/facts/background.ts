// Works out the facts of a whole root ahead of the searches that will need them. Its parsers are processes of their own,
// at the lowest priority, so a search never queues behind them, and they end when there is nothing left to do.
import { childPath, isTestFile, type WarmUp } from '@grepkit/core';
import { giveWay, mustGiveWay } from '@grepkit/files';
import { openWorkspace, type Stamp, type Workspace } from '@grepkit/workspace';
import { borrowerOf, languageOf } from '../languages/lookup.js';
import { isTooLarge, type Source } from '../parsers/jobs.js';
import { Pool } from '../parsers/pool.js';
import { hasKeys } from '../rules/language.js';
import type { CacheSettings } from './cache-settings.js';
import { TRIMMED_SHARE } from './disk-cache.js';
import type { FactStore } from './fact-store.js';

/** Files in hand for each parser, so that it never waits for the host. */
const FILES_PER_PARSER = 4;
/** A larger file is nearly always generated. */
const LARGE_FILE_BYTES = 512 * 1024;
/** The facts of more source than this don't fit in memory, so they are read from disk as searches need them. */
const MAX_SOURCE_IN_MEMORY = 200 * 2 ** 20;
/** Shelves fill unevenly. Stopping short of where they are trimmed keeps a restart from parsing again what was pushed out. */
const FILLED_SHARE = TRIMMED_SHARE * 0.9;
const SIDE_FOLDER = /(?:^|\/)(?:\.|vendor\/|third[_-]party\/|node_modules\/|examples?\/|testdata\/)/;
const HOUR_MS = 60 * 60 * 1000;

/** Lower for a file that a search is likelier to need: the project's own code, lately edited, and near the top. */
function rankOf(path: string, { size, mtimeMs }: Stamp, newestMs: number): number {
  const tier = size > LARGE_FILE_BYTES ? 3 : SIDE_FOLDER.test(path) ? 2 : isTestFile(path) ? 1 : 0;
  const age = Math.min(15, Math.floor(Math.log2(1 + (newestMs - mtimeMs) / HOUR_MS)));
  return (tier * 16 + age) * 16 + Math.min(15, path.split('/').length);
}

export class BackgroundParsing {
  /** Paths from the root. The last is next. */
  #queue: string[] = [];
  /** Files whose labels are done and whose bindings are not. They wait until every file has its labels. */
  #unbound: string[] = [];
  #working = 0;
  /** The room on disk of the files done so far. Going on past the limit would only push the likeliest ones out. */
  #roomUsed = 0;
  /** Nothing until the root has been listed. */
  #keepsInMemory: boolean | undefined;
  readonly #pool = new Pool('background');
  readonly #ending = new AbortController();
  readonly #workspace: Workspace;
  readonly #cache: CacheSettings | undefined;

  constructor(
    readonly root: string,
    private readonly store: FactStore,
    private readonly warmUp: WarmUp,
  ) {
    this.#cache = store.cacheFor([root]);
    this.#workspace = openWorkspace(root, { onBurst: () => void this.#catchUp() });
    void this.#catchUp();
  }

  /** Whether files are waiting or being parsed, or the root has yet to be listed. */
  get isBusy(): boolean {
    if (this.#ending.signal.aborted) return false;
    return this.#keepsInMemory === undefined || this.#queue.length + this.#unbound.length + this.#working > 0;
  }

  /** Puts a file first, as a search has just needed it. Returns false if it is not one of this root's. */
  hurry(path: string): boolean {
    const isRunning = this.#keepsInMemory !== undefined && !this.#ending.signal.aborted;
    if (!isRunning || !this.#workspace.stampOf(path)) return false;
    this.#queue.push(path);
    // The search that asked goes first.
    setImmediate(() => this.#work()).unref();
    return true;
  }

  async close(): Promise<void> {
    this.#ending.abort();
    this.store.workspaces.delete(this.root);
    await Promise.all([this.#pool.close(), this.#workspace.close()]);
  }

  async #catchUp(): Promise<void> {
    // A tree that is too large to follow has its files parsed as searches need them.
    const { files } = (await this.#workspace.changes().catch(() => this.close())) ?? {};
    if (!files) return;
    const sources: [string, Stamp][] = [];
    for (const [path, stamp] of files) {
      const language = languageOf(path);
      // A data file is parsed only when a search needs it: lock files and fixtures may outweigh all the code.
      if (stamp && !isTooLarge(stamp.size) && language?.outline && !hasKeys(language)) sources.push([path, stamp]);
      if (mustGiveWay()) await giveWay();
    }
    const newestMs = sources.reduce((newest, [, { mtimeMs }]) => Math.max(newest, mtimeMs), 0);
    const byRank: string[][] = [];
    for (const [path, stamp] of sources) {
      const rank = rankOf(path, stamp, newestMs);
      byRank[rank] ??= [];
      byRank[rank].push(path);
      if (mustGiveWay()) await giveWay();
    }
    if (this.#ending.signal.aborted) return;
    this.#keepsInMemory ??=
      !this.#cache || sources.reduce((bytes, [, { size }]) => bytes + size, 0) <= MAX_SOURCE_IN_MEMORY;
    this.#queue = this.#queue.concat(byRank.flat().reverse());
    this.#roomUsed = 0;
    this.store.workspaces.set(this.root, this.#workspace);
    this.#work();
  }

  #work(): void {
    if (this.#ending.signal.aborted) return;
    const isFull = this.#cache ? this.#roomUsed > this.#cache.maxBytes * FILLED_SHARE : this.store.isMemoryFull;
    // What a search has just needed is still worth its room, so one round of files is always done.
    if (isFull) this.#queue = this.#working === 0 ? this.#queue.slice(-FILES_PER_PARSER) : [];
    if (isFull || (!this.#cache && !this.store.hasRoomForBindings)) this.#unbound = [];
    while (this.#working < this.#pool.size * FILES_PER_PARSER) {
      const needsLabels = this.#queue.length > 0;
      const path = needsLabels ? this.#queue.pop() : this.#unbound.shift();
      if (path === undefined) break;
      const source = this.#sourceOf(path);
      if (!source) continue;
      this.#working++;
      void (needsLabels ? this.#parse(path, source) : this.#bind(source)).then(() => {
        this.#working--;
        this.#work();
      });
    }
    if (this.#working === 0) void this.#pool.close();
  }

  /** Nothing for a file that is gone, is denied, or lacks its grammar. */
  #sourceOf(path: string): Source | undefined {
    const language = languageOf(path);
    const borrower = borrowerOf(path);
    if (!language || !this.#workspace.stampOf(path) || this.warmUp.isDenied(path)) return undefined;
    const { pool } = this.store;
    if (!language.loadSections && !pool.has(language)) return undefined;
    this.#pool.libraries = pool.libraries;
    return { lang: language.name, borrower: borrower?.name, file: childPath(this.root, path) };
  }

  async #bind(source: Source): Promise<void> {
    const sendsBack = this.store.hasRoomForBindings;
    const input = { ...source, cache: this.#cache, sendsBack };
    const { output } = await this.#pool.run('bindings', input, this.#ending.signal).catch(() => {
      this.#unbound = [];
      return { output: undefined };
    });
    if (output?.facts) this.store.keepBindings(output.key, Buffer.from(output.facts, 'base64'));
    this.#roomUsed += output?.room ?? 0;
    if (output?.room === 0 && !sendsBack) this.#unbound = [];
  }

  async #parse(path: string, source: Source): Promise<void> {
    const stamp = this.#workspace.stampOf(path);
    const sendsBack = this.#keepsInMemory === true && !(this.#cache && this.store.isMemoryFull);
    const input = { ...source, hasLabels: true, cache: this.#cache, sendsBack };
    const { output } = await this.#pool.run('facts', input, this.#ending.signal).catch(() => {
      // No parser can start. A search that needs one will say why.
      this.#queue = [];
      return { output: undefined };
    });
    if (!output) return;
    this.store.remember(source, stamp, output.key, output.words);
    if (output.facts) this.store.keep(output.key, Buffer.from(output.facts, 'base64'));
    this.#roomUsed += output.room;
    if (languageOf(path)?.loadBindings) this.#unbound.push(path);
    // Where the disk takes nothing, memory is all that there is.
    if (output.room === 0 && this.store.isMemoryFull) this.#queue = [];
  }
}
