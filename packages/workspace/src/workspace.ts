// The way in. Consumers that know nothing of each other open a root, and share one listing and one set of watches.
import { realPath } from '@grepkit/files';
import { type Changes, Cursor } from './cursor.js';
import { checkedFreshness, type Freshness } from './freshness.js';
import { SharedTree } from './shared-tree.js';
import type { Stamp } from './stamp.js';
import { stampPool } from './stamp-pool.js';
import { entryAt, type File, unwatchedIn } from './tree/entries.js';

export interface WorkspaceOptions {
  /** Without it, a root that is already open is shared as it is, and any other follows `GREPKIT_FRESHNESS`. */
  freshness?: Freshness;
  /** `changes` fails for a tree with more files than any of its consumers allows. The default is 500,000. */
  maxFiles?: number;
  /** Called between searches when many files have changed, as after a branch switch. It should call `changes`. */
  onBurst?(): void;
}

/** One consumer's hold on a tree: its regular files that are not ignored, hidden ones included. Paths are from the root. */
export interface Workspace {
  /**
   * What has changed in `paths` since this consumer last asked about them, which at first is everything. It covers every
   * write that finished before the call. If it rejects, the workspace is of no more use: close it, and open it anew.
   */
  changes(paths?: readonly string[]): Promise<Changes>;
  /** A file's stamp, with no system call. It is at least as new as the last `changes` that covered the file. */
  stampOf(path: string): Stamp | undefined;
  /** The same, but only for a file that is watched. That stamp is as new as the last `changes`, whatever its paths. */
  watchedStampOf(path: string): Stamp | undefined;
  /** How changes are found, in words. */
  describe(): string;
  close(): Promise<void>;
}

const DEFAULT_MAX_FILES = 500_000;

const open = new Set<SharedTree>();

function sharedTree(root: string, freshness: Freshness | undefined): SharedTree {
  const fits = (shared: SharedTree): boolean =>
    shared.root === root && !shared.hasEnded && (freshness === undefined || shared.freshness === freshness);
  const shared = [...open].find(fits) ?? new SharedTree(root, checkedFreshness(freshness));
  open.add(shared);
  return shared;
}

/** Nothing is listed until the first call of `changes`. */
export function openWorkspace(root: string, options: WorkspaceOptions = {}): Workspace {
  const { freshness, maxFiles = DEFAULT_MAX_FILES, onBurst } = options;
  const shared = sharedTree(realPath(root), freshness);
  const cursor = new Cursor();
  let isClosed = false;
  shared.join(cursor, { maxFiles, onBurst });
  const fileAt = (path: string): File | undefined => {
    const entry = shared.tree && entryAt(shared.tree.top, path);
    return entry?.isFolder === false ? entry : undefined;
  };
  return {
    changes: (paths = ['']) => (isClosed ? Promise.reject(new Error('it is closed')) : shared.changes(cursor, paths)),

    stampOf: (path) => fileAt(path)?.stamp,

    watchedStampOf(path) {
      const file = fileAt(path);
      return file?.watch === undefined ? undefined : file.stamp;
    },

    describe() {
      const top = shared.tree?.top;
      if (top?.watch === undefined) return 'stamps';
      const { length } = unwatchedIn(top, ['']);
      return length === 0 ? 'events' : `events, and stamps for ${length} ${length === 1 ? 'entry' : 'entries'}`;
    },

    async close() {
      isClosed = true;
      await shared.leave(cursor);
      if (shared.hasEnded) open.delete(shared);
      if (open.size === 0) await stampPool.close();
    },
  };
}
