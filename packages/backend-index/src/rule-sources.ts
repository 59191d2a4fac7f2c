// The files that ignore rules came from and that no watch covers: parents' ignore files, git's excludes and its config.
import type { Stats } from 'node:fs';
import { parentPath } from '@grepkit/core';
import { isUnchanged, type Stamp, stampOf, statOf } from '@grepkit/workspace';

/** `.git` changes with every git command, and only that it is there matters. */
type Seen = Stamp | 'folder' | undefined;

const isSame = (seen: Seen, stats: Stats | undefined): boolean =>
  seen === 'folder' || stats?.isDirectory()
    ? seen === 'folder' && stats?.isDirectory() === true
    : isUnchanged(seen, stats);

export class RuleSources<Folder> {
  private readonly seen = new Map<Folder, Map<string, Seen>>();
  private current: { folder: Folder; watched: string | undefined } | undefined;

  /** What is consulted from now on is for `folder`. `watched` is its path, if it has a watch. */
  start(folder: Folder, watched: string | undefined): void {
    this.forget(folder);
    this.current = { folder, watched };
  }

  readonly consult = (path: string): void => {
    if (!this.current) return;
    const { folder, watched } = this.current;
    const own = parentPath(path) === watched ? statOf(path) : undefined;
    if (own && !own.isSymbolicLink() && (own.isDirectory() || own.nlink === 1)) return;
    const stats = statOf(path, true);
    const paths = this.seen.get(folder) ?? new Map<string, Seen>();
    if (!paths.has(path)) paths.set(path, stats?.isDirectory() ? 'folder' : stats && stampOf(stats));
    this.seen.set(folder, paths);
  };

  forget(folder: Folder): void {
    this.seen.delete(folder);
  }

  /** The folders whose rules may have changed. */
  *changed(): Generator<Folder> {
    for (const [folder, paths] of this.seen) {
      for (const [path, seen] of paths) {
        if (isSame(seen, statOf(path, true))) continue;
        yield folder;
        break;
      }
    }
  }
}
