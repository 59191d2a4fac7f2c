// Where a path really leads. Every path that leaves this file is absolute and has `/` for its separator.
import { readlinkSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { isWithin } from '@grepkit/core';

const MAX_LINKS = 40;

export function slashed(path: string): string {
  return sep === '/' ? path : path.replaceAll(sep, '/');
}

function leadsTo(path: string, links: number): string {
  try {
    return realpathSync.native(path);
  } catch {
    if (dirname(path) === path) return path;
  }
  const beside = join(leadsTo(dirname(path), links), basename(path));
  try {
    return links < MAX_LINKS ? leadsTo(resolve(dirname(beside), readlinkSync(beside)), links + 1) : beside;
  } catch {
    return beside;
  }
}

/** Follows every link, whether or not anything is at the end: a refusal must not tell what exists outside the root. */
export function realPath(path: string): string {
  return slashed(leadsTo(path, 0));
}

/** Nothing for a user who has none, as in many containers. */
export function homeFolder(): string | undefined {
  try {
    return homedir() || undefined;
  } catch {
    return undefined;
  }
}

/** Whether a folder holds all of a user's files, and so is hardly one project. */
export function isHomeOrAbove(folder: string): boolean {
  const real = realPath(folder);
  const home = homeFolder();
  return dirname(real) === real || (home !== undefined && isWithin(realPath(home), real));
}
