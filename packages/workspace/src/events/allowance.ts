// How many watches this process may hold. The kernel's limit is for all of a user's programs, their editor among them,
// so all workspaces together take at most half of it.
import { readFileSync } from 'node:fs';

/** The second is a container's own limit. */
const LIMIT_FILES = ['/proc/sys/fs/inotify/max_user_watches', '/proc/sys/user/max_inotify_watches'];
/** The kernel's smallest default, which stands in where no limit can be read. */
const USUAL_LIMIT = 8192;
/** Files leave some of the allowance to folders made later, as nothing in a folder is watched unless the folder is. */
const FILE_SHARE = 0.95;

let allowed: number | undefined;
let held = 0;
let hasRunOut = false;

function kernelLimit(): number {
  const limits = LIMIT_FILES.flatMap((file) => {
    try {
      return Number(readFileSync(file, 'latin1'));
    } catch {
      return [];
    }
  });
  return limits.length > 0 ? Math.min(...limits) : USUAL_LIMIT;
}

export function mayWatch(kind: 'file' | 'folder'): boolean {
  allowed ??= Math.floor(kernelLimit() / 2);
  return held < (kind === 'file' ? allowed * FILE_SHARE : allowed);
}

/** Records watches that were added, or with a negative count, removed. With none left, the limit is read anew. */
export function countWatches(count: number): void {
  held += count;
  if (held === 0) allowed = undefined;
}

/** The kernel has no watch left for this user, so from now on half of those held here are left to other programs. */
export function noteShortage(): void {
  if (!hasRunOut) allowed = Math.min(allowed ?? Infinity, Math.floor(held / 2));
  hasRunOut = true;
}

/** Whether there was a shortage since the last call. The caller must then give watches back. */
export function takeShortage(): boolean {
  const was = hasRunOut;
  hasRunOut = false;
  return was;
}
