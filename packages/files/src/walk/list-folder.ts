import { type Dirent, readdirSync } from 'node:fs';
import { childPath, comparePaths, type Target } from '@grepkit/core';
import { osPath, pathFromBytes } from '../disk/os-path.js';
import type { IgnoreRules } from '../ignore/ignore-rules.js';

export interface FolderEntry {
  name: string;
  isFolder: boolean;
}

export interface Listing {
  /** Regular files and folders that are not ignored, hidden ones too, in path order. Never `.git`. */
  entries: FolderEntry[];
  ignored: FolderEntry[];
  /** The rules inside the folder. */
  rules: IgnoreRules | undefined;
}

function readEntries(folder: string): Dirent[] {
  const entries = readdirSync(osPath(folder), { withFileTypes: true });
  if (!entries.some(({ name }) => name.includes('\ufffd'))) return entries;
  const raw = readdirSync(osPath(folder), { withFileTypes: true, encoding: 'buffer' });
  return raw.map((entry) => Object.assign(entry as unknown as Dirent, { name: pathFromBytes(entry.name) }));
}

/** Lists an absolute `folder`, given the rules above it, or none to list ignored entries too. */
export function listFolder(folder: string, above: IgnoreRules | undefined): Listing {
  const found = readEntries(folder);
  const hidden = found.filter(({ name }) => name.startsWith('.'));
  const rules = above?.enter(folder, (name) => hidden.some((entry) => entry.name === name));
  const isIgnored = rules?.within(folder);
  const entries: FolderEntry[] = [];
  const ignored: FolderEntry[] = [];
  for (const entry of found) {
    const isFolder = !entry.isFile();
    if ((isFolder && !entry.isDirectory()) || entry.name === '.git') continue;
    (isIgnored?.(entry.name, isFolder) ? ignored : entries).push({ name: entry.name, isFolder });
  }
  return { entries: entries.sort((a, b) => comparePaths(a.name, b.name)), ignored, rules };
}

/** An entry of the folder at `path`, as if a request had named it. */
export function entryTarget({ name, isFolder }: FolderEntry, path: string, real: string): Target {
  return { path: childPath(path, name), real: childPath(real, name), kind: isFolder ? 'folder' : 'file' };
}
