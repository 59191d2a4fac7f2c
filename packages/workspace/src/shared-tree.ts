// One root's tree and the consumers that share it. It runs one refresh at a time, and catches up with bursts of changes
// between searches.
import type { Changes, Cursor } from './cursor.js';
import { Events } from './events/events.js';
import type { Freshness } from './freshness.js';
import type { Entry } from './tree/entries.js';
import { Tree } from './tree/tree.js';

export interface Consumer {
  maxFiles: number;
  onBurst: (() => void) | undefined;
}

/** Node can't wait on an inotify queue, so a timer looks at it, with one system call when nothing has happened. */
const TICK_MS = 1000;
/** The timer stops this long after the last call, so an idle process never wakes. */
const TICKS_UNTIL_IDLE = 600;
/** A consumer deals with fewer files than this in a moment, so they can wait for its next call. */
const BURST_FILES = 32;

export class SharedTree {
  /** Absent until the events have been set up. */
  tree: Tree | undefined;
  private readonly consumers = new Map<Cursor, Consumer>();
  private readonly ending = new AbortController();
  private events: Events<Entry> | undefined;
  private running: Promise<void> | undefined;
  private timer: NodeJS.Timeout | undefined;
  private ticksLeft = 0;
  private dueAtLastTick = 0;

  constructor(
    readonly root: string,
    readonly freshness: Freshness,
  ) {
    this.run(this.start());
  }

  /** Whether it was closed or has failed. */
  get hasEnded(): boolean {
    return this.ending.signal.aborted;
  }

  join(cursor: Cursor, consumer: Consumer): void {
    this.consumers.set(cursor, consumer);
    this.tree?.replay(cursor);
  }

  /** The last consumer to leave ends the watching. */
  async leave(cursor: Cursor): Promise<void> {
    this.consumers.delete(cursor);
    if (this.consumers.size > 0) return;
    this.ending.abort(new Error('it is closed'));
    await this.running;
    this.release();
  }

  async changes(cursor: Cursor, paths: readonly string[]): Promise<Changes> {
    // A refresh that has begun may have missed the caller's writes, so the caller needs one of its own.
    while (this.running) await this.running;
    this.ending.signal.throwIfAborted();
    this.refresh(paths);
    if (this.running) {
      await this.running;
      this.ending.signal.throwIfAborted();
    }
    this.ticksLeft = TICKS_UNTIL_IDLE;
    if (this.events) this.timer ??= setInterval(() => this.tick(), TICK_MS).unref();
    return cursor.take(paths);
  }

  private async start(): Promise<void> {
    const { root, consumers } = this;
    this.events = await Events.open(this.freshness);
    this.tree = new Tree({
      root,
      events: this.events,
      listeners: { [Symbol.iterator]: () => consumers.keys() },
      maxFiles: () => Math.max(...Array.from(consumers.values(), ({ maxFiles }) => maxFiles)),
      signal: this.ending.signal,
    });
  }

  private refresh(paths: readonly string[]): void {
    try {
      const work = this.tree?.refresh(paths);
      if (work) this.run(work);
    } catch (error) {
      // Events may have been read and lost, so this is a failure like any other.
      this.run(Promise.reject(error));
    }
  }

  private run(work: Promise<void>): void {
    this.running = work
      .catch((error: unknown) => {
        this.ending.abort(error);
        this.release();
      })
      .then(() => {
        this.running = undefined;
      });
  }

  private tick(): void {
    if (--this.ticksLeft <= 0) this.stopTimer();
    if (this.running || !this.tree) return;
    try {
      this.tree.drainEvents();
    } catch (error) {
      this.run(Promise.reject(error));
      return;
    }
    // A burst is over when a tick adds nothing to it.
    const due = this.tree.agenda.size;
    const isOver = due > 0 && due === this.dueAtLastTick;
    this.dueAtLastTick = isOver ? 0 : due;
    if (isOver) this.refresh([]);
    if (isOver || due === 0) void Promise.resolve(this.running).then(() => this.announceBursts());
  }

  private announceBursts(): void {
    for (const [cursor, { onBurst }] of this.consumers) if (cursor.untoldFiles >= BURST_FILES) onBurst?.();
  }

  private stopTimer(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private release(): void {
    this.stopTimer();
    this.events?.close();
    this.events = undefined;
    this.tree = undefined;
  }
}
