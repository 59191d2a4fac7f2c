// File events, made dependable. This runs on a thread of its own, so the kernel's queue holds only our events.
import { type FSWatcher, readFileSync, statfsSync, watch } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { osPath, pathFromBytes } from '@grepkit/files';

/** By `statfs` magic number, the file systems where every write passes through this kernel. */
const LOCAL_FILE_SYSTEMS = new Set(
  Object.values({
    ext: 0xef53,
    xfs: 0x58465342,
    btrfs: 0x9123683e,
    tmpfs: 0x01021994,
    overlay: 0x794c7630,
    zfs: 0x2fc12fc1,
    f2fs: 0xf2f52010,
    bcachefs: 0xca451a4e,
  }),
);

export function raisesEvents(folder: string): boolean {
  try {
    return (
      process.platform === 'linux' && LOCAL_FILE_SYSTEMS.has(statfsSync(osPath(folder)).type >>> 0) && queueLength() > 0
    );
  } catch {
    return false;
  }
}

function queueLength(): number {
  return Number(readFileSync('/proc/sys/fs/inotify/max_queued_events', 'latin1'));
}

export class Watches {
  /** Events since the event loop last emptied the kernel's queue. */
  private burst = 0;
  private overflowed = false;
  private limit = Infinity;
  private readonly retired: FSWatcher[] = [];

  /** `onEvent` gets an entry's name, and whether only its content changed. Nothing if there is no watch to be had. */
  open(folder: string, onEvent: (name: string, isEdit: boolean) => void): FSWatcher | undefined {
    try {
      if (this.limit === Infinity) this.limit = queueLength() / 2;
      const watcher = watch(osPath(folder), { encoding: 'buffer' }, (type, name) => {
        this.count(1);
        if (name) onEvent(pathFromBytes(name), type === 'change');
        else this.overflowed = true;
      });
      return watcher.on('error', () => {
        this.overflowed = true;
      });
    } catch {
      return undefined;
    }
  }

  /** A watcher is closed only after a drain, as its queued events would be dropped uncounted. */
  retire(watcher: FSWatcher | undefined): void {
    if (watcher) this.retired.push(watcher);
  }

  /** libuv drops the kernel's overflow notice, so a burst of half the queue's length is taken for one. */
  private count(events: number): void {
    if (this.burst === 0) {
      setImmediate(() => {
        this.burst = 0;
      });
    }
    this.burst += events;
    if (this.burst >= this.limit) this.overflowed = true;
  }

  /** Delivers the events of every write that has finished. Resolves to false if some may have been lost. */
  async drain(): Promise<boolean> {
    // Only the second turn is sure to poll after this call.
    await nextTurn();
    await nextTurn();
    // Each closing may queue an event that nobody hears or counts, so they must not fill the queue.
    while (this.retired.length > 0) {
      for (const watcher of this.retired.splice(0, Math.ceil(this.limit / 2))) watcher.close();
      await nextTurn();
    }
    const isComplete = !this.overflowed;
    this.overflowed = false;
    return isComplete;
  }
}
