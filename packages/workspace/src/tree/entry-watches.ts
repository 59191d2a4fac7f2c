// Watches on the tree's own entries. A folder's watch tells of entries that come and go. Each file needs one too, as a
// write through a hard link elsewhere raises no event in this folder, and neither does the making of that link.
import type { Stats } from 'node:fs';
import { mayWatch, takeShortage } from '../events/allowance.js';
import type { Events } from '../events/events.js';
import { ENTRY_EVENTS, FILE_EVENTS, IN } from '../events/inotify.js';
import { statOf } from '../stamp.js';
import { type Agenda, Look } from './agenda.js';
import { type Entry, entriesFrom, type Folder, trackWatch } from './entries.js';

/**
 * Single writes are left to each file's own watch or stamp, so an ignored log costs nothing. A close is asked for
 * because a file with no watch can change through a mapping and keep its stamp.
 */
const FOLDER_EVENTS = ENTRY_EVENTS | IN.CLOSE_WRITE | IN.ATTRIB | IN.MOVE_SELF | IN.DELETE_SELF | IN.ONLYDIR;

export class EntryWatches {
  constructor(private readonly events: Events<Entry> | undefined) {}

  /** Watches whatever is at `real` now, if it can, and then looks at it. In that order, no change is missed. */
  watchAndStat(entry: Entry, real: string): Stats | undefined {
    const { events } = this;
    const { isFolder, parent, watch } = entry;
    const hasRoom = events && (watch !== undefined || mayWatch(isFolder ? 'folder' : 'file'));
    const isWanted = hasRoom && (!parent || parent.watch !== undefined);
    this.set(entry, isWanted ? events.entries.add(real, isFolder ? FOLDER_EVENTS : FILE_EVENTS, entry) : undefined);
    const stats = statOf(real);
    const isAsListed = isFolder ? stats?.isDirectory() : stats?.isFile();
    if (entry.watch !== undefined && !(isAsListed && events?.raisesEvents(real, stats))) this.unwatch(entry);
    return stats;
  }

  unwatch(entry: Entry): void {
    this.set(entry, undefined);
  }

  /** If the kernel ran out of watches, gives back those of enough files to leave other programs some. */
  giveBack(top: Folder): void {
    if (!this.events || !takeShortage()) return;
    for (const entry of entriesFrom(top)) if (!entry.isFolder && !mayWatch('file')) this.unwatch(entry);
  }

  private set(entry: Entry, watch: number | undefined): void {
    if (watch !== entry.watch) this.events?.entries.remove(entry.watch, entry);
    entry.watch = watch;
    trackWatch(entry);
  }
}

/** Adds to the agenda what an event on the watch of `entry` calls for. */
export function noteEvent(agenda: Agenda, entry: Entry, name: string, mask: number): void {
  if (!entry.isFolder) agenda.add(entry, Look.changed);
  else if (name === '') agenda.add(entry, mask & IN.MOVE_SELF ? Look.changed : Look.compare);
  else {
    const child = entry.children.get(name);
    if (mask & ENTRY_EVENTS) agenda.add(entry, Look.list);
    if (child && (mask & ENTRY_EVENTS || !child.isFolder)) agenda.add(child, Look.changed);
  }
}
