// Where git keeps a repository's own files. They are found by reading, as git itself may be missing.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { osPath } from '../disk/os-path.js';
import { decodeContent } from '../disk/read.js';

/** A small file's text, or nothing if there is none. */
export type ReadConfig = (file: string) => string | undefined;

export interface GitFolders {
  /** Holds this work tree's `HEAD` and index. */
  own: string;
  /** Holds the config and the objects, which linked work trees share. */
  common: string;
}

/** Rules that can't be read hide nothing, as in git, so the search only grows. */
export function readConfig(file: string): string | undefined {
  try {
    return statSync(osPath(file), { throwIfNoEntry: false })?.isFile()
      ? decodeContent(readFileSync(osPath(file)))
      : undefined;
  } catch {
    return undefined;
  }
}

/** Nothing if `top` has no `.git`. In a submodule or a linked work tree, `.git` is a file that names the folder. */
export function gitFolders(top: string, read: ReadConfig = readConfig): GitFolders | undefined {
  const mark = join(top, '.git');
  const link = /^gitdir: (.*)/.exec(read(mark) ?? '')?.[1];
  if (link === undefined) return existsSync(osPath(mark)) ? { own: mark, common: mark } : undefined;
  const own = resolve(top, link);
  return { own, common: resolve(own, read(join(own, 'commondir'))?.trim() ?? '') };
}

/** The repository's `info/exclude`. Like ripgrep, we read that of a linked work tree but not that of a submodule. */
export function repositoryExcludePath(top: string, read: ReadConfig): string | undefined {
  const folders = gitFolders(top, read);
  if (!folders || (folders.own === folders.common && folders.own !== join(top, '.git'))) return undefined;
  return join(folders.common, 'info', 'exclude');
}
