// The one door to the disk: every reader, parsers included, opens files and folders here.
//
// Containment and the deny list judge real paths. So a path that was allowed is safe to read for just as long as it has
// no symlink in it, and that is checked on what was opened. An entry that has become a link, or lies under one, is gone.
import {
  closeSync,
  constants,
  type Dirent,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  type Stats,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { osPath, pathFromBytes } from './os-path.js';

const IS_LINUX = process.platform === 'linux';
/** A pipe that has taken a file's place does not block. Windows has neither of the last two flags. */
const FLAGS = constants.O_RDONLY | (constants.O_NOFOLLOW ?? 0) | (constants.O_NONBLOCK ?? 0);
/** An editor may replace a file between its opening and its check. */
const ATTEMPTS = 3;

const linked = (): Error => Object.assign(new Error('its path holds a symlink'), { code: 'ELOOP' });

/** Linux names the file behind a descriptor, which settles the question in one system call. */
function isNamedByKernel(fd: number, path: string): boolean {
  try {
    return IS_LINUX && readlinkSync(`/proc/self/fd/${fd}`) === path;
  } catch {
    return false;
  }
}

function assertNoLink(folder: string): void {
  if (pathFromBytes(realpathSync.native(osPath(folder), 'buffer')) !== resolve(folder)) throw linked();
}

/** A folder could be swapped back after the opening, so the file that is there now must also be the one that is open. */
function isStillThere(fd: number, path: string): boolean {
  assertNoLink(dirname(path));
  return lstatSync(osPath(path), { bigint: true }).ino === fstatSync(fd, { bigint: true }).ino;
}

/** Tells one file from any other. Its `ctimeMs` moves when it is written, and when a link to it is made. */
export type Identity = Pick<Stats, 'ino' | 'ctimeMs'>;

function isSameFile(fd: number, known: Identity): boolean {
  // Some file systems give every file the number 0, and a double rounds Windows' largest ones to those of their neighbours.
  if (known.ino === 0 || !Number.isSafeInteger(known.ino)) return false;
  const { ino, ctimeMs } = fstatSync(fd);
  return ino === known.ino && ctimeMs === known.ctimeMs;
}

/**
 * Opens an absolute real path for reading. `known` is the file that was opened there before, which is quicker to check
 * than the path. That very file, unchanged, is let through by any route, since it holds only what was allowed then.
 */
export function openFile(path: string, known?: Identity): number {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const fd = openSync(osPath(path), FLAGS);
    let isSafe = false;
    try {
      isSafe = (known && isSameFile(fd, known)) || isNamedByKernel(fd, path) || isStillThere(fd, path);
      if (isSafe) return fd;
    } finally {
      if (!isSafe) closeSync(fd);
    }
  }
  throw new Error('it keeps being replaced');
}

function entriesOf(folder: string): Dirent[] {
  const entries = readdirSync(osPath(folder), { withFileTypes: true });
  if (!entries.some(({ name }) => name.includes('\ufffd'))) return entries;
  const raw = readdirSync(osPath(folder), { withFileTypes: true, encoding: 'buffer' });
  return raw.map((entry) => Object.assign(entry as unknown as Dirent, { name: pathFromBytes(entry.name) }));
}

/** The entries of the folder at an absolute real path, in no order. */
export function readFolder(path: string): Dirent[] {
  const fd = IS_LINUX ? openSync(osPath(path), FLAGS | constants.O_DIRECTORY) : undefined;
  try {
    if (fd !== undefined && isNamedByKernel(fd, path)) return entriesOf(`/proc/self/fd/${fd}`);
    const entries = entriesOf(path);
    assertNoLink(path);
    return entries;
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}
