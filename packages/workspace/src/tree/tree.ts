// The files under a root, kept current. The invariant: whatever changes after an entry was looked at is found by the
// next refresh that covers it. So an entry is watched and stamped before it is listed or reported.
import { baseName, isWithin } from '@grepkit/core';
import {
  giveWay,
  IgnoreRules,
  isGone,
  type Listing,
  listFolder,
  mustGiveWay,
  pathBelow,
  unreadable,
} from '@grepkit/files';
import type { Listener } from '../cursor.js';
import type { EventHandlers, Events } from '../events/events.js';
import { isUnchanged, type Stamp, stampOf } from '../stamp.js';
import { Sweep } from '../sweep/sweep.js';
import { Agenda, Look } from './agenda.js';
import { Dependencies } from './dependencies.js';
import {
  absolutePath,
  type Entry,
  entriesFrom,
  entryAt,
  type File,
  type Folder,
  newFile,
  newFolder,
  unwatchedIn,
} from './entries.js';
import { EntryWatches, noteEvent } from './entry-watches.js';

export interface TreeOptions {
  root: string;
  events: Events<Entry> | undefined;
  listeners: Iterable<Listener>;
  /** A refresh fails once the tree has more files than this. */
  maxFiles(): number;
  /** Ends a refresh, which then throws the reason. */
  signal: AbortSignal;
}

/** Stands for a listed file that can't be looked at. Such a file has no watch, so each refresh tries it again. */
const UNKNOWN: Stamp = { size: 0, ino: 0, mtimeMs: 0, ctimeMs: 0, isRacy: true };

export class Tree {
  readonly top: Folder = newFolder();
  /** For the next refresh. What happens during one waits here too, so that a busy writer can't keep it from ending. */
  agenda = new Agenda();
  private readonly watches: EntryWatches;
  private readonly dependencies: Dependencies;
  private fileCount = 0;
  /** The sweep of the whole tree. It is kept until something changes, as making it takes a tenth as long as running it. */
  private wholeSweep: Sweep | undefined;
  /** The folder being listed, which depends on each path that the ignore rules consult. */
  private listing: Folder = this.top;

  private readonly handlers: EventHandlers<Entry> = {
    onEntry: (entry, name, mask) => noteEvent(this.agenda, entry, name, mask),
    onOverflow: () => this.agenda.add(this.top, Look.compare),
    onPath: (path) => this.dependencies.invalidate(path),
    onMount: (point) => {
      const { root } = this.options;
      const entry = isWithin(root, point)
        ? this.top
        : isWithin(point, root) && entryAt(this.top, pathBelow(point, root));
      if (entry) this.agenda.add(entry, Look.compare);
    },
  };

  constructor(private readonly options: TreeOptions) {
    this.watches = new EntryWatches(options.events);
    this.dependencies = new Dependencies(options.events?.paths, (folder) => this.agenda.add(folder, Look.list));
  }

  /** Moves the kernel's events to the agenda. */
  drainEvents(): void {
    this.options.events?.drain(this.handlers);
  }

  /**
   * Makes the tree current in `paths`, and wherever it is watched. It returns no promise if it already is.
   * One refresh runs at a time, and the tree is of no use after one that failed.
   */
  refresh(paths: readonly string[]): Promise<void> | undefined {
    this.drainEvents();
    this.dependencies.compare(paths);
    const sweep = this.sweepOf(paths);
    return sweep.entries.length + this.agenda.size > 0 ? this.catchUp(sweep) : undefined;
  }

  /** Tells a new listener of everything that the others already know. */
  replay(listener: Listener): void {
    for (const entry of entriesFrom(this.top)) {
      if (entry.isFolder && entry.facts) listener.onFolder(entry.path, entry.facts, true);
      else if (!entry.isFolder && entry.stamp) listener.onFile(entry.path, entry.stamp, true);
    }
  }

  private sweepOf(paths: readonly string[]): Sweep {
    const { root, events } = this.options;
    // Where there are events, an entry can lose its watch at any time, so no sweep is kept.
    if (events || !paths.includes('')) return new Sweep(unwatchedIn(this.top, paths), root);
    this.wholeSweep ??= new Sweep(unwatchedIn(this.top, paths), root);
    return this.wholeSweep;
  }

  private async catchUp(sweep: Sweep): Promise<void> {
    const { maxFiles, signal } = this.options;
    const { agenda } = this;
    this.agenda = new Agenda();
    for (const entry of await sweep.run(signal)) agenda.add(entry, entry.isFolder ? Look.list : Look.compare);
    if (agenda.size > 0) this.wholeSweep = undefined;
    // Folders go first, so that they get their watches before the files use them up. The map grows as they are listed.
    for (const [folder, look] of agenda.folders) {
      agenda.folders.delete(folder);
      if (!folder.isRemoved) this.visitFolder(folder, look, agenda);
      if (this.fileCount > maxFiles()) throw new Error(`the tree has more than ${maxFiles()} files`);
      if (mustGiveWay()) await this.pause();
    }
    for (const [file, look] of agenda.files) {
      if (!file.isRemoved) this.visitFile(file, look);
      if (mustGiveWay()) await this.pause();
    }
    this.watches.giveBack(this.top);
  }

  /** Events are drained on the way, so that the kernel's queue doesn't overflow during long work. */
  private async pause(): Promise<void> {
    await giveWay();
    this.options.signal.throwIfAborted();
    this.drainEvents();
  }

  private visitFolder(folder: Folder, asked: Look, agenda: Agenda): void {
    const { watch, rules } = folder;
    const { entries } = this.list(folder);
    // With another watch it is another folder, or one whose entries must now gain or lose their watches.
    const look = asked === Look.list && folder.watch !== watch ? Look.compare : asked;
    const hasSameRules = rules !== undefined && folder.rules?.equals(rules);
    if (folder.children.size > 0) {
      const isFolder = new Map(entries.map((entry) => [entry.name, entry.isFolder]));
      for (const [name, child] of folder.children) if (isFolder.get(name) !== child.isFolder) this.remove(child);
    }
    for (const { name, isFolder } of entries) {
      const known = folder.children.get(name);
      if (!known) {
        const child = isFolder ? newFolder(folder, name) : newFile(folder, name);
        folder.children.set(name, child);
        if (!isFolder) this.fileCount++;
        agenda.add(child, Look.changed);
      } else if (look !== Look.list || (isFolder && !hasSameRules)) agenda.add(known, look);
    }
  }

  private list(folder: Folder): Listing {
    const real = absolutePath(this.options.root, folder.path);
    this.listing = folder;
    // No watch in the tree tells that a folder above the root was moved or replaced.
    if (!folder.parent && this.options.events) this.dependencies.add(folder, real);
    const stats = this.watches.watchAndStat(folder, real);
    const stamp = stats && stampOf(stats);
    const above =
      folder.parent?.rules ?? IgnoreRules.above(real, real, (path) => this.dependencies.add(this.listing, path));
    let listing: Listing = { entries: [], ignored: [], links: [], rules: undefined };
    let problem: string | undefined;
    try {
      if (stats?.isDirectory() !== false) listing = listFolder(real, above);
    } catch (error) {
      if (!isGone(error)) problem = unreadable(folder.path, error).reason;
    }
    // With no watch and no stamp, a folder that could not be listed is tried again by each refresh.
    if (!listing.rules) this.watches.unwatch(folder);
    folder.stamp = listing.rules && stamp;
    folder.rules = listing.rules;

    const isNew = !folder.facts;
    const inRepository = listing.rules?.repository !== undefined;
    const { ignored, links } = listing;
    folder.facts = { ignored, links, inRepository, standsAlone: inRepository || !above.hasGitRules, problem };
    for (const listener of this.options.listeners) listener.onFolder(folder.path, folder.facts, isNew);
    return listing;
  }

  private visitFile(file: File, look: Look): void {
    const { watch, stamp } = file;
    const stats = this.watches.watchAndStat(file, absolutePath(this.options.root, file.path));
    // A file's watch ends with its first event, so a new one in its place shows a change whose event was lost.
    const isSuspect = look === Look.changed || (watch !== undefined && watch !== file.watch);
    const isSame = stats?.isFile() ? !isSuspect && isUnchanged(stamp, stats) : stamp === UNKNOWN;
    if (isSame) return;
    // Only a listing of its folder may drop a file: it can be missing for a moment, or be there and closed to us.
    file.stamp = stats?.isFile() ? stampOf(stats) : UNKNOWN;
    for (const listener of this.options.listeners) listener.onFile(file.path, file.stamp, !stamp);
  }

  private remove(removed: Entry): void {
    const { listeners } = this.options;
    removed.parent?.children.delete(baseName(removed.path));
    for (const entry of entriesFrom(removed)) {
      entry.isRemoved = true;
      this.watches.unwatch(entry);
      if (entry.isFolder) {
        this.dependencies.forget(entry);
        if (entry.facts) for (const listener of listeners) listener.onFolder(entry.path, undefined, false);
      } else {
        this.fileCount--;
        if (entry.stamp) for (const listener of listeners) listener.onFile(entry.path, undefined, false);
      }
    }
  }
}
