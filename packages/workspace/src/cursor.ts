// What one consumer has not been told yet. A path is held once, however often it changes.
import { isWithin } from '@grepkit/core';
import type { FolderEntry } from '@grepkit/files';
import type { Stamp } from './stamp.js';

export interface FolderFacts {
  /** The entries that ignore rules leave out. */
  ignored: FolderEntry[];
  /** Its symlinks, as a listing gives them. What they lead to is not watched. */
  links: FolderEntry[];
  /** A search with this folder as its root has the same ignore rules as one from the workspace's root. */
  standsAlone: boolean;
  inRepository: boolean;
  /** Why it can't be listed. */
  problem?: string;
}

/** By path from the root. The value is `undefined` for an entry that is gone, or is now ignored. */
export interface Changes {
  /** A file that is listed here may have changed even if its stamp has not, as after a write through a mapping. */
  files: ReadonlyMap<string, Stamp | undefined>;
  folders: ReadonlyMap<string, FolderFacts | undefined>;
}

/** Hears of each change as it is found. `isNew` says that the path was not in the tree before. */
export interface Listener {
  onFile(path: string, stamp: Stamp | undefined, isNew: boolean): void;
  onFolder(path: string, facts: FolderFacts | undefined, isNew: boolean): void;
}

/** Whether a folder lies in one of `paths` or above one, so that a walk of them depends on it. */
export function bearsOn(folder: string, paths: readonly string[]): boolean {
  return paths.some((path) => isWithin(folder, path) || isWithin(path, folder));
}

class Untold<Value> {
  values = new Map<string, Value | undefined>();
  /** Paths that the consumer has never heard of. If one goes again it is forgotten, so short-lived files don't pile up. */
  private readonly unknown = new Set<string>();

  note(path: string, value: Value | undefined, isNew: boolean): void {
    if (isNew && !this.values.has(path)) this.unknown.add(path);
    if (value === undefined && this.unknown.delete(path)) this.values.delete(path);
    else this.values.set(path, value);
  }

  takeAll(): Map<string, Value | undefined> {
    const taken = this.values;
    this.values = new Map();
    this.unknown.clear();
    return taken;
  }

  take(isWanted: (path: string) => boolean): Map<string, Value | undefined> {
    const taken = new Map<string, Value | undefined>();
    for (const [path, value] of this.values) {
      if (!isWanted(path)) continue;
      taken.set(path, value);
      this.values.delete(path);
      this.unknown.delete(path);
    }
    return taken;
  }
}

const NO_CHANGES: Changes = { files: new Map(), folders: new Map() };

export class Cursor implements Listener {
  private readonly files = new Untold<Stamp>();
  private readonly folders = new Untold<FolderFacts>();

  get untoldFiles(): number {
    return this.files.values.size;
  }

  onFile(path: string, stamp: Stamp | undefined, isNew: boolean): void {
    this.files.note(path, stamp, isNew);
  }

  onFolder(path: string, facts: FolderFacts | undefined, isNew: boolean): void {
    this.folders.note(path, facts, isNew);
  }

  /** Hands over the changes in `paths` and in the folders above them. The others wait for a later call. */
  take(paths: readonly string[]): Changes {
    if (this.files.values.size + this.folders.values.size === 0) return NO_CHANGES;
    if (paths.includes('')) return { files: this.files.takeAll(), folders: this.folders.takeAll() };
    return {
      files: this.files.take((file) => paths.some((path) => isWithin(file, path))),
      folders: this.folders.take((folder) => bearsOn(folder, paths)),
    };
  }
}
