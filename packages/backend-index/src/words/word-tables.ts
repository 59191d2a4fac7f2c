// A word table for each of a tree's segments, built in the background. A segment never changes, and a changed file gets
// a new one, so a table is as fresh as the index and needs no stamps of its own. Files that have no table yet are scanned.
import { setTimeout } from 'node:timers/promises';
import type { WordTable } from '@grepkit/core';
import type { Workspace } from '@grepkit/workspace';
import { wordsPool } from '../pool.js';
import { FileKind, type Segment } from '../signatures/segment.js';
import type { Budget } from '../store/budget.js';
import { type Shard, segmentsOf } from '../store/shards.js';
import type { WordsTask } from './count-segment.js';

/** What the tables need of a tree's index. */
interface IndexedTree {
  readonly shards: readonly Shard[];
  readonly budget: Budget;
  readonly workspace: Workspace;
  readonly options: { root: string };
}

/** The first searches after a start have the machine to themselves, and a short-lived process builds nothing. */
const START_DELAY_MS = 1000;
/** This much is counted on the host's thread in a few milliseconds, far less than a worker takes to start. */
const INLINE_BYTES = 128 * 1024;

const bytesOf = (table: WordTable): number => Object.values(table).reduce((sum, { byteLength }) => sum + byteLength, 0);

export class WordTables {
  /** By a segment's list of paths, which outlives the copy that is made of a segment to drop its text. */
  private tables = new WeakMap<readonly string[], WordTable>();
  private readonly pool = wordsPool();
  private isBuilding = false;
  /** The room in which the last table did not fit. */
  private tooLittle = -Infinity;

  constructor(private readonly tree: IndexedTree) {}

  tableOf({ paths }: Segment): WordTable | undefined {
    return this.tables.get(paths);
  }

  get bytes(): number {
    const tables = segmentsOf(this.tree.shards).flatMap((segment) => this.tableOf(segment) ?? []);
    return tables.reduce((sum, table) => sum + bytesOf(table), 0);
  }

  get isComplete(): boolean {
    return this.nextSegment() === undefined;
  }

  start(): void {
    void setTimeout(START_DELAY_MS, undefined, { ref: false }).then(() => this.catchUp());
  }

  /** Starts on the tables that are missing. */
  catchUp(): void {
    if (this.isBuilding || this.isComplete) return;
    this.isBuilding = true;
    // If the worker fails, searches go on scanning, and the next one tries again.
    void this.build()
      .catch(() => {})
      .then(() => this.pool.close())
      .finally(() => {
        this.isBuilding = false;
      });
  }

  /** Drops the tables if the index has grown into their memory. As many as still fit are built again. */
  makeRoom(): void {
    if (this.bytes > this.tree.budget.spareBytes) this.tables = new WeakMap();
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private nextSegment(): Segment | undefined {
    return segmentsOf(this.tree.shards).find((segment) => !this.tableOf(segment));
  }

  private async build(): Promise<void> {
    for (;;) {
      // This timer lets a process end between two tables, if it has nothing else to do.
      await setTimeout(0, undefined, { ref: false });
      const segment = this.nextSegment();
      const room = (): number => this.tree.budget.spareBytes - this.bytes;
      if (!segment || room() <= 2 * this.tooLittle) return;
      const table = await this.count(segment);
      if (bytesOf(table) <= room()) this.tables.set(segment.paths, table);
      else this.tooLittle = room();
    }
  }

  private async count({ paths, sizes, kinds }: Segment): Promise<WordTable> {
    const { options, workspace } = this.tree;
    const times = paths.map(
      (path, file) => (kinds[file] === FileKind.unindexed ? undefined : workspace.stampOf(path)?.mtimeMs) ?? Number.NaN,
    );
    const task: WordsTask = { root: options.root, paths, sizes, times };
    if (sizes.reduce((sum, size) => sum + size, 0) > INLINE_BYTES) return (await this.pool.run(task)) as WordTable;
    return (await import('./count-segment.js')).countSegment(task);
  }
}
