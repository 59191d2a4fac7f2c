// Lists one folder, and sorts its entries into those that ignore rules hide and those that they leave.
import { type Dirent, lstatSync, type Stats } from 'node:fs';
import { childPath, comparePaths, type Target } from '@grepkit/core';
import { readFolder } from '../disk/door.js';
import type { IgnoreRules } from '../ignore/ignore-rules.js';

export interface FolderEntry {
  name: string;
  isFolder: boolean;
}

export interface Listing {
  /** Regular files and folders that are not ignored, hidden ones too, in path order. Never `.git`. */
  entries: FolderEntry[];
  ignored: FolderEntry[];
  /** Each symlink, once for each kind of entry as which it would not be ignored. Its real kind is not looked up. */
  links: FolderEntry[];
  /** The rules inside the folder. */
  rules: IgnoreRules | undefined;
}

/**
 * On Windows a listing calls every reparse point a link, though OneDrive's files and folders and deduplicated files are
 * reparse points too. `lstat` says so only of symlinks and junctions.
 */
function trueKind(folder: string, entry: Dirent): Dirent | Stats {
  if (!entry.isSymbolicLink() || process.platform !== 'win32') return entry;
  try {
    return lstatSync(childPath(folder, entry.name));
  } catch {
    return entry;
  }
}

/**
 * The regular files, folders and symlinks in the real path `folder` but `.git`, in no order; all its hidden names; and the
 * rules inside it. Rules go by the path that the folder was `reachedAs`, which differs behind a link.
 */
export function enterFolder(
  folder: string,
  above: IgnoreRules | undefined,
  reachedAs: string = folder,
): { found: FolderEntry[]; linkNames: string[]; hidden: string[]; rules: IgnoreRules | undefined } {
  const found: FolderEntry[] = [];
  const linkNames: string[] = [];
  const hidden: string[] = [];
  for (const entry of readFolder(folder)) {
    const { name } = entry;
    if (name.startsWith('.')) hidden.push(name);
    const kind = trueKind(folder, entry);
    const isFolder = !kind.isFile();
    if (name === '.git') continue;
    if (!isFolder || kind.isDirectory()) found.push({ name, isFolder });
    else if (kind.isSymbolicLink()) linkNames.push(name);
  }
  return { found, linkNames, hidden, rules: above?.enter(reachedAs, (name) => hidden.includes(name)) };
}

/** Lists an absolute `folder`, given the rules above it, or none to list ignored entries too. */
export function listFolder(folder: string, above: IgnoreRules | undefined, reachedAs: string = folder): Listing {
  const { found, linkNames, rules } = enterFolder(folder, above, reachedAs);
  const isIgnored = rules?.within(reachedAs);
  const entries: FolderEntry[] = [];
  const ignored: FolderEntry[] = [];
  for (const entry of found) (isIgnored?.(entry.name, entry.isFolder) ? ignored : entries).push(entry);
  const links = linkNames.flatMap((name) =>
    [false, true].flatMap((isFolder) => (isIgnored?.(name, isFolder) ? [] : { name, isFolder })),
  );
  return { entries: entries.sort((a, b) => comparePaths(a.name, b.name)), ignored, links, rules };
}

/** An entry of the folder at `path`, as if a request had named it. */
export function entryTarget({ name, isFolder }: FolderEntry, path: string, real: string): Target {
  return { path: childPath(path, name), real: childPath(real, name), kind: isFolder ? 'folder' : 'file' };
}
