// What must be looked at before the tree is current again.
import type { Entry, File, Folder } from './entries.js';

/** How closely to look at an entry. Each level includes those before it. */
export const Look = {
  /** List the folder, for entries that came or went. */
  list: 0,
  /** Watch it and all below it anew, and compare their stamps. */
  compare: 1,
  /** It has changed or was replaced, with all below it, whatever the stamps say. */
  changed: 2,
} as const;
export type Look = (typeof Look)[keyof typeof Look];

export class Agenda {
  readonly folders = new Map<Folder, Look>();
  readonly files = new Map<File, Look>();

  get size(): number {
    return this.folders.size + this.files.size;
  }

  add(entry: Entry, look: Look): void {
    const due: Map<Entry, Look> = entry.isFolder ? this.folders : this.files;
    if (look > (due.get(entry) ?? -1)) due.set(entry, look);
  }
}
