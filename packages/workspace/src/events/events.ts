// All that Linux can tell about a tree: its own entries, single paths elsewhere, and mounts. The kernel queues an event
// before the call that caused it returns, so one `poll` that finds nothing proves that nothing watched has changed.
import type { Stats } from 'node:fs';
import type { Freshness } from '../freshness.js';
import { Inotify, type OnEvent } from './inotify.js';
import { type Libc, loadLibc } from './libc.js';
import { Mounts } from './mounts.js';
import { PathWatches } from './path-watches.js';

export interface EventHandlers<Entry> {
  onEntry: OnEvent<Entry>;
  /** Events about entries were lost. */
  onOverflow(): void;
  /** A path that was added to `paths` may lead to something else. */
  onPath(path: string): void;
  onMount(mountPoint: string): void;
}

const POLLIN = 1;
const POLLPRI = 2;

export class Events<Entry> {
  readonly entries: Inotify<Entry>;
  readonly paths: PathWatches;
  private readonly mounts = new Mounts();
  /** Three of C's `struct pollfd`: a 32-bit descriptor, then 16 bits for what is asked and 16 for the answer. */
  private readonly polled = new Int32Array(6);
  private readonly polledFlags = new Int16Array(this.polled.buffer);

  private constructor(
    private readonly libc: Libc,
    private readonly trustsAnyFileSystem: boolean,
  ) {
    this.entries = new Inotify(libc);
    this.paths = new PathWatches(libc, (path, stats) => this.raisesEvents(path, stats));
    [this.entries, this.paths.queue, this.mounts].forEach((source, i) => {
      this.polled[2 * i] = source.fd;
      this.polledFlags[4 * i + 2] = source === this.mounts ? POLLPRI : POLLIN;
    });
  }

  /** Resolves to nothing where there are no events to be had, so that stamps must do. */
  static async open<Entry>(freshness: Freshness): Promise<Events<Entry> | undefined> {
    const libc = freshness === 'stamps' ? undefined : await loadLibc();
    try {
      const events = libc && new Events<Entry>(libc, freshness === 'events');
      if (events && events.entries.fd >= 0) return events;
      events?.close();
    } catch {
      // Without /proc, mounts can't be followed.
    }
    return undefined;
  }

  /** Whether a watch on `path` hears of every change. */
  raisesEvents(path: string, stats: Stats | undefined): boolean {
    return stats !== undefined && (this.trustsAnyFileSystem || this.mounts.isLocal(path, stats.dev));
  }

  /** Delivers all that happened before this call. It takes one system call if nothing did. */
  drain(handlers: EventHandlers<Entry>): void {
    const ready = this.libc.poll(this.polled, 3, 0);
    if (ready === 0) return;
    // If `poll` itself failed, every source is read.
    const hasNews = (source: number): boolean => ready < 0 || this.polledFlags[4 * source + 3] !== 0;
    if (hasNews(0) && !this.entries.drain(handlers.onEntry)) handlers.onOverflow();
    for (const path of hasNews(1) ? this.paths.drain() : []) handlers.onPath(path);
    for (const point of hasNews(2) ? this.mounts.changedPoints() : []) {
      handlers.onMount(point);
      for (const path of this.paths.through(point)) handlers.onPath(path);
    }
  }

  close(): void {
    for (const source of [this.entries, this.paths.queue, this.mounts]) source.close();
  }
}
