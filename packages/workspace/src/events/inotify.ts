// One inotify queue, and who owns each of its watches. A watch belongs to an inode and not to a path, so hard links
// share one, and a path that gets another watch than before leads to another inode.
import { constants } from 'node:fs';
import { endianness } from 'node:os';
import { osPath, pathFromBytes } from '@grepkit/files';
import { countWatches, noteShortage } from './allowance.js';
import type { Libc } from './libc.js';

/** Event bits and flags, from `inotify(7)`. */
export const IN = {
  MODIFY: 0x2,
  ATTRIB: 0x4,
  CLOSE_WRITE: 0x8,
  MOVED_FROM: 0x40,
  MOVED_TO: 0x80,
  CREATE: 0x100,
  DELETE: 0x200,
  DELETE_SELF: 0x400,
  MOVE_SELF: 0x800,
  Q_OVERFLOW: 0x4000,
  ONLYDIR: 0x1000000,
  DONT_FOLLOW: 0x2000000,
  MASK_ADD: 0x20000000,
  ONESHOT: 0x80000000,
} as const;

/** An entry of a folder came or went. */
export const ENTRY_EVENTS: number = IN.CREATE | IN.DELETE | IN.MOVED_FROM | IN.MOVED_TO;
/**
 * A file changed, under any of its names. A write through a mapping raises nothing until the mapping is closed. The
 * watch ends with its first event, so that a growing log can't fill the queue.
 */
export const FILE_EVENTS: number = IN.MODIFY | IN.CLOSE_WRITE | IN.ATTRIB | IN.MOVE_SELF | IN.DELETE_SELF | IN.ONESHOT;

const O_CLOEXEC = 0x80000;
/** An event is four 32-bit numbers (watch, mask, cookie and the length of the name), and then the padded name. */
const HEADER_BYTES = 16;
const LARGEST_EVENT_BYTES = HEADER_BYTES + 256;
const IS_LITTLE_ENDIAN = endianness() === 'LE';

const buffer = Buffer.allocUnsafeSlow(64 * 1024);
const view = new DataView(buffer.buffer);

/** `name` is that of an entry of the watched folder, or empty if the event is about the watched inode itself. */
export type OnEvent<Owner> = (owner: Owner, name: string, mask: number) => void;

export class Inotify<Owner> {
  /** Negative if the user has no queue left. */
  readonly fd: number;
  private readonly owners = new Map<number, Owner[]>();

  constructor(private readonly libc: Libc) {
    this.fd = libc.inotifyInit(constants.O_NONBLOCK | O_CLOEXEC);
  }

  /** Watches `path` itself, never what it links to. Returns the watch, or nothing if it can't be had. */
  add(path: string, events: number, owner: Owner): number | undefined {
    const terminated = path.isWellFormed() ? path : osPath(`${path}\0`);
    const watch = this.libc.addWatch(this.fd, terminated, (events | IN.DONT_FOLLOW | IN.MASK_ADD) >>> 0);
    if (watch < 0) {
      if (this.libc.isOutOfSpace()) noteShortage();
      return undefined;
    }
    const owners = this.owners.get(watch);
    if (!owners) {
      this.owners.set(watch, [owner]);
      countWatches(1);
    } else if (!owners.includes(owner)) owners.push(owner);
    return watch;
  }

  /** The watch ends with its last owner. */
  remove(watch: number | undefined, owner: Owner): void {
    const others = watch === undefined ? undefined : this.owners.get(watch)?.filter((other) => other !== owner);
    if (watch === undefined || !others) return;
    if (others.length > 0) this.owners.set(watch, others);
    else {
      this.owners.delete(watch);
      this.libc.removeWatch(this.fd, watch);
      countWatches(-1);
    }
  }

  /** Delivers every event that was queued before this call. Returns false if the kernel dropped some. */
  drain(onEvent: OnEvent<Owner>): boolean {
    let isComplete = true;
    let length: number;
    do {
      length = this.libc.read(this.fd, buffer, buffer.length);
      for (let at = 0, end = 0; at < length; at = end) {
        const mask = view.getUint32(at + 4, IS_LITTLE_ENDIAN);
        const start = at + HEADER_BYTES;
        end = start + view.getUint32(at + 12, IS_LITTLE_ENDIAN);
        if (mask & IN.Q_OVERFLOW) isComplete = false;
        const owners = this.owners.get(view.getInt32(at, IS_LITTLE_ENDIAN));
        if (!owners) continue;
        const name = end === start ? '' : pathFromBytes(buffer.subarray(start, buffer.indexOf(0, start)));
        for (const owner of owners) onEvent(owner, name, mask);
      }
      // A read that left room for another event has emptied the queue.
    } while (length > buffer.length - LARGEST_EVENT_BYTES);
    return isComplete;
  }

  close(): void {
    if (this.fd >= 0) this.libc.close(this.fd);
    countWatches(-this.owners.size);
    this.owners.clear();
  }
}
