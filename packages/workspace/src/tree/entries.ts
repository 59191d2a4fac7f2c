// The listed files and folders, as data. Each is either watched or compared by its stamp, and each folder knows which
// of its entries lead to a comparison, so that finding those costs nothing where all is watched.
import { childPath } from '@grepkit/core';
import type { IgnoreRules } from '@grepkit/files';
import type { FolderFacts } from '../cursor.js';
import type { Stamp } from '../stamp.js';

interface Listed {
  /** From the root, which is `''`. */
  path: string;
  parent: Folder | undefined;
  /** Absent until it has been looked at, and for a folder that could not be listed. */
  stamp: Stamp | undefined;
  /** An entry has a watch only if its folder has one, since nothing else would tell that the folder was swapped. */
  watch: number | undefined;
  isRemoved: boolean;
}

export interface File extends Listed {
  isFolder: false;
}

export interface Folder extends Listed {
  isFolder: true;
  /** By name. */
  children: Map<string, Entry>;
  /** The children that have no watch, or hold an entry that has none. */
  unwatched: Set<Entry>;
  /** The rules inside it. */
  rules?: IgnoreRules;
  facts?: FolderFacts;
}

export type Entry = File | Folder;

export function newFile(parent: Folder, name: string): File {
  const path = childPath(parent.path, name);
  return { isFolder: false, path, parent, stamp: undefined, watch: undefined, isRemoved: false };
}

export function newFolder(parent?: Folder, name = ''): Folder {
  const path = childPath(parent?.path ?? '', name);
  const contents = { children: new Map(), unwatched: new Set<Entry>() };
  return { isFolder: true, path, parent, stamp: undefined, watch: undefined, isRemoved: false, ...contents };
}

export function absolutePath(root: string, path: string): string {
  return path === '' ? root : childPath(root, path);
}

/** Brings the `unwatched` sets above an entry in line with it, after it gained or lost its watch or was removed. */
export function trackWatch(changed: Entry): void {
  for (let entry = changed; entry.parent; entry = entry.parent) {
    const { unwatched } = entry.parent;
    const belongs = !entry.isRemoved && (entry.watch === undefined || (entry.isFolder && entry.unwatched.size > 0));
    if (belongs === unwatched.has(entry)) return;
    if (belongs) unwatched.add(entry);
    else unwatched.delete(entry);
  }
}

/** The entries on the way from `top` to `path`, as far as they are listed. */
function entriesTo(top: Folder, path: string): Entry[] {
  const way: Entry[] = [top];
  for (const name of path === '' ? [] : path.split('/')) {
    const last = way.at(-1) as Entry;
    const child = last.isFolder && last.children.get(name);
    if (!child) break;
    way.push(child);
  }
  return way;
}

export function entryAt(top: Folder, path: string): Entry | undefined {
  const last = entriesTo(top, path).at(-1);
  return last?.path === path ? last : undefined;
}

/** `start` and everything below it. */
export function entriesFrom(start: Entry): Entry[] {
  const entries = [start];
  for (const entry of entries) if (entry.isFolder) for (const child of entry.children.values()) entries.push(child);
  return entries;
}

/** The entries with no watch that a walk of `paths` depends on: those in them, and the folders above them. */
export function unwatchedIn(top: Folder, paths: readonly string[]): Entry[] {
  const found: Entry[] = [];
  if (top.watch !== undefined && top.unwatched.size === 0) return found;
  const addBelow = (folder: Folder): void => {
    for (const entry of folder.unwatched) {
      if (entry.watch === undefined) found.push(entry);
      if (entry.isFolder) addBelow(entry);
    }
  };
  for (const entry of new Set(paths.flatMap((path) => entriesTo(top, path)))) {
    if (entry.watch === undefined) found.push(entry);
    if (entry.isFolder && paths.includes(entry.path)) addBelow(entry);
  }
  return found;
}
