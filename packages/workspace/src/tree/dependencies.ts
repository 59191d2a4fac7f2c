// The paths that a folder's listing depends on besides the folder itself: ignore files in it and above it, git's
// excludes and config, and the root's own path. Each is watched if it can be, and is otherwise compared by stamp.
import type { Stats } from 'node:fs';
import { bearsOn } from '../cursor.js';
import type { PathWatches } from '../events/path-watches.js';
import { isUnchanged, type Stamp, stampOf, statOf } from '../stamp.js';
import type { Folder } from './entries.js';

/** A folder such as `.git` changes all the time and only its identity matters, so it is remembered by its inode. */
type Seen = Stamp | number | undefined;

function isAsSeen(seen: Seen, stats: Stats | undefined): boolean {
  if (stats?.isDirectory()) return seen === stats.ino;
  return typeof seen !== 'number' && isUnchanged(seen, stats);
}

export class Dependencies {
  /** By absolute path, the folders that depend on it. */
  private readonly dependents = new Map<string, Set<Folder>>();
  private readonly pathsOf = new Map<Folder, Set<string>>();
  private readonly unwatched = new Map<string, Seen>();

  /** `onChange` is told of each folder that must be listed again. */
  constructor(
    private readonly watches: PathWatches | undefined,
    private readonly onChange: (folder: Folder) => void,
  ) {}

  /** Must be called before `path` is looked at. */
  add(folder: Folder, path: string): void {
    // An earlier stamp can't vouch for what this folder is about to read, unless it still holds.
    if (this.unwatched.has(path) && !this.dependents.get(path)?.has(folder)) this.compareOne(path);
    if (!this.dependents.has(path) && !this.watches?.add(path)) {
      const stats = statOf(path, true);
      this.unwatched.set(path, stats?.isDirectory() ? stats.ino : stats && stampOf(stats));
    }
    this.dependents.set(path, (this.dependents.get(path) ?? new Set<Folder>()).add(folder));
    this.pathsOf.set(folder, (this.pathsOf.get(folder) ?? new Set<string>()).add(path));
  }

  /** Reports the folders that depend on `path`, and forgets it. Listing them adds it anew. */
  invalidate(path: string): void {
    for (const folder of this.dependents.get(path) ?? []) {
      this.pathsOf.get(folder)?.delete(path);
      this.onChange(folder);
    }
    this.drop(path);
  }

  /** Compares the stamps that a walk of `paths` depends on. */
  compare(paths: readonly string[]): void {
    for (const path of this.unwatched.keys()) {
      if ([...(this.dependents.get(path) ?? [])].some((folder) => bearsOn(folder.path, paths))) this.compareOne(path);
    }
  }

  forget(folder: Folder): void {
    for (const path of this.pathsOf.get(folder) ?? []) {
      const folders = this.dependents.get(path);
      if (folders?.delete(folder) && folders.size === 0) this.drop(path);
    }
    this.pathsOf.delete(folder);
  }

  private compareOne(path: string): void {
    if (!isAsSeen(this.unwatched.get(path), statOf(path, true))) this.invalidate(path);
  }

  private drop(path: string): void {
    this.dependents.delete(path);
    this.unwatched.delete(path);
    this.watches?.remove(path);
  }
}
