// The files under a root, kept current. The invariant: whatever changes after an entry was looked at is found by the
// next `changes()`. So a folder is watched, or stamped, before it is listed, and a file is stamped before it is read.
import type { FSWatcher, Stats } from 'node:fs';
import { baseName, childPath } from '@grepkit/core';
import {
  IGNORE_FILES,
  IgnoreRules,
  isGone,
  type Listing,
  listFolder,
  REPOSITORY_MARKS,
  unreadable,
} from '@grepkit/files';
import { isUnchanged, type Stamp, stampOf, statOf } from '@grepkit/workspace';
import type { Changes, TreeSize, WatchOptions } from './changes.js';
import { RuleSources } from './rule-sources.js';
import { indexBytesFor } from './segment.js';
import { raisesEvents, Watches } from './watches.js';

interface Folder {
  path: string;
  real: string;
  parent: Folder | undefined;
  stamp?: Stamp;
  watcher?: FSWatcher;
  /** The rules inside it. Absent until it has been listed. */
  rules?: IgnoreRules;
  files: Map<string, Stamp>;
  folders: Map<string, Folder>;
  isRemoved?: true;
}

/** How closely to look at a folder. */
interface Visit {
  /** Entries that events named. They have changed, whatever their stamps say. */
  named: Set<string>;
  /** Entries may have come or gone. */
  lists: boolean;
  /** It may be another folder than before: watch it anew, and compare every stamp in and below it. */
  renews: boolean;
}

/** More names than this are not worth remembering one by one. */
const MAX_NAMED = 2000;
const BUSY_EVENTS = 300;
const RULE_NAMES = [...IGNORE_FILES, ...REPOSITORY_MARKS];
/** Stands in for a file that can't be looked at, and so is looked at again each time. */
const UNKNOWN: Stamp = { size: 0, ino: 0, mtimeMs: 0, ctimeMs: 0, isRacy: true };

const newFolder = (path: string, real: string, parent?: Folder): Folder => ({
  path,
  real,
  parent,
  files: new Map(),
  folders: new Map(),
});

export class Tree {
  private readonly top: Folder;
  private readonly watches = new Watches();
  private readonly sources = new RuleSources<Folder>();
  private readonly due = new Map<Folder, Visit>();
  /** Folders that raise no events. */
  private readonly polled = new Set<Folder>();
  /** Files with several hard links: a write through a link elsewhere raises no event here. */
  private readonly linked = new Map<string, Folder>();
  private readonly newlyLinked = new Set<number>();
  private readonly devicesWithEvents = new Map<number, boolean>();
  private readonly size: TreeSize = { files: 0, textBytes: 0, indexBytes: 0 };
  private found: Pick<Changes, 'files' | 'folders'> = { files: new Map(), folders: new Map() };
  private events = 0;

  constructor(
    private readonly options: WatchOptions,
    private readonly onBusy: () => void,
  ) {
    this.top = newFolder('', options.root);
  }

  async changes(): Promise<Changes> {
    const isComplete = await this.watches.drain();
    this.events = 0;
    const stats = statOf(this.top.real);
    if (!isComplete || !this.top.stamp || stats?.ino !== this.top.stamp.ino) this.plan(this.top).renews = true;
    for (const folder of this.sources.changed()) this.plan(folder).lists = true;
    for (const folder of this.polled) {
      if (!folder.rules || !isUnchanged(folder.stamp, statOf(folder.real))) this.plan(folder).lists = true;
      for (const name of folder.files.keys()) this.checkFile(folder, name, false);
    }
    for (const [path, folder] of this.linked) this.checkFile(folder, baseName(path), false);
    // The map grows as visits plan more.
    for (const [folder, visit] of this.due) {
      this.due.delete(folder);
      if (!folder.isRemoved && this.size.indexBytes <= this.options.maxBytes) this.visit(folder, visit);
    }
    this.findOtherLinks();
    const { found } = this;
    this.found = { files: new Map(), folders: new Map() };
    return { ...found, size: this.size, polledFolders: this.polled.size };
  }

  private plan(folder: Folder): Visit {
    if (!this.due.has(folder)) this.due.set(folder, { named: new Set(), lists: false, renews: false });
    return this.due.get(folder) as Visit;
  }

  private onEvent(folder: Folder, name: string, isEdit: boolean): void {
    const setsRules = RULE_NAMES.includes(name);
    if (isEdit && !setsRules && !folder.files.has(name) && !folder.folders.has(name)) return;
    const visit = this.plan(folder);
    visit.lists ||= !isEdit || setsRules || folder.folders.has(name);
    // An event about the watched folder itself carries its own name. Below the top, its parent hears of it too.
    if (visit.named.size >= MAX_NAMED || (folder === this.top && !isEdit && name === baseName(folder.real)))
      visit.renews = true;
    else visit.named.add(name);
    if (++this.events === BUSY_EVENTS) this.onBusy();
  }

  private watch(folder: Folder, stats: Stats | undefined): void {
    const { freshness } = this.options;
    if (stats && !this.devicesWithEvents.has(stats.dev))
      this.devicesWithEvents.set(stats.dev, freshness === 'events' || raisesEvents(folder.real));
    const isWatchable = freshness !== 'stamps' && stats?.isDirectory() && this.devicesWithEvents.get(stats.dev);
    this.watches.retire(folder.watcher);
    const watcher: FSWatcher | undefined = isWatchable
      ? this.watches.open(
          folder.real,
          (name, isEdit) => folder.watcher === watcher && this.onEvent(folder, name, isEdit),
        )
      : undefined;
    folder.watcher = watcher;
  }

  private list(folder: Folder, renews: boolean): Listing {
    const stats = statOf(folder.real);
    if (renews) this.watch(folder, stats);
    folder.stamp = stats && stampOf(stats);
    this.sources.start(folder, folder.watcher && folder.real);
    const above = folder.parent?.rules ?? IgnoreRules.above(folder.real, folder.real, this.sources.consult);
    let listing: Listing = { entries: [], ignored: [], rules: undefined };
    let problem: string | undefined;
    try {
      if (stats?.isDirectory() !== false) listing = listFolder(folder.real, above);
    } catch (error) {
      if (!isGone(error)) problem = unreadable(folder.path, error).reason;
    }
    if (folder.watcher && listing.rules) this.polled.delete(folder);
    else this.polled.add(folder);
    const inRepository = listing.rules?.repository !== undefined;
    this.found.folders.set(folder.path, {
      ignored: listing.ignored,
      inRepository,
      standsAlone: inRepository || !above.hasGitRules,
      problem,
    });
    return listing;
  }

  private visit(folder: Folder, { named, lists, renews }: Visit): void {
    if (!lists && !renews) {
      for (const name of named) if (folder.files.has(name)) this.checkFile(folder, name, true);
      return;
    }
    const before = folder.rules;
    const { entries, rules } = this.list(folder, renews);
    folder.rules = rules;
    const rulesChanged = !before || !rules?.equals(before);
    const isFolder = new Map(entries.map((entry) => [entry.name, entry.isFolder]));
    for (const name of folder.files.keys()) if (isFolder.get(name) !== false) this.setFile(folder, name, undefined);
    for (const [name, child] of folder.folders) if (!isFolder.get(name)) this.removeFolder(child);
    for (const { name, isFolder } of entries) {
      if (!isFolder) {
        if (renews || named.has(name) || !folder.files.has(name)) this.checkFile(folder, name, named.has(name));
        continue;
      }
      const known = folder.folders.get(name);
      const child = known ?? newFolder(childPath(folder.path, name), childPath(folder.real, name), folder);
      folder.folders.set(name, child);
      // Where no event would tell, a child that has a watch of its own may have been swapped.
      if (!known || renews || named.has(name) || (!folder.watcher && child.watcher)) this.plan(child).renews = true;
      else if (rulesChanged) this.plan(child).lists = true;
    }
  }

  private checkFile(folder: Folder, name: string, hasChanged: boolean): void {
    const stats = statOf(`${folder.real}/${name}`);
    if (!hasChanged && stats && isUnchanged(folder.files.get(name), stats)) return;
    // What is no longer a file is dropped when its folder is listed.
    this.setFile(folder, name, stats?.isFile() ? stampOf(stats) : UNKNOWN, stats?.isFile() && stats.nlink > 1);
  }

  private setFile(folder: Folder, name: string, stamp: Stamp | undefined, isLinked = false): void {
    const path = childPath(folder.path, name);
    this.tally(folder.files.get(name), -1);
    this.tally(stamp, 1);
    if (stamp) folder.files.set(name, stamp);
    else folder.files.delete(name);
    if (isLinked && stamp && !this.linked.has(path)) this.newlyLinked.add(stamp.ino);
    if (isLinked) this.linked.set(path, folder);
    else this.linked.delete(path);
    this.found.files.set(path, stamp?.size);
  }

  private tally(stamp: Stamp | undefined, sign: number): void {
    if (!stamp) return;
    this.size.files += sign;
    this.size.textBytes += sign * stamp.size;
    this.size.indexBytes += sign * indexBytesFor(stamp.size);
  }

  private *foldersFrom(start: Folder): Generator<Folder> {
    const folders = [start];
    for (const folder of folders) {
      for (const child of folder.folders.values()) folders.push(child);
      yield folder;
    }
  }

  /** Making a link raises no event for the file's older name. */
  private findOtherLinks(): void {
    if (this.newlyLinked.size === 0) return;
    for (const folder of this.foldersFrom(this.top)) {
      for (const [name, { ino }] of folder.files) if (this.newlyLinked.has(ino)) this.checkFile(folder, name, false);
    }
    this.newlyLinked.clear();
  }

  private removeFolder(removed: Folder): void {
    removed.parent?.folders.delete(baseName(removed.path));
    for (const folder of this.foldersFrom(removed)) {
      for (const name of folder.files.keys()) this.setFile(folder, name, undefined);
      folder.isRemoved = true;
      this.watches.retire(folder.watcher);
      folder.watcher = undefined;
      this.polled.delete(folder);
      this.sources.forget(folder);
      this.found.folders.set(folder.path, undefined);
    }
  }
}
