// Writes a tree of files that is described as data.
import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** By path: a file's text or bytes, a symlink, a named pipe, or null for an empty folder. */
export type Tree = Record<string, string | Uint8Array | { link: string } | { fifo: true } | null>;

export function writeTree(root: string, tree: Tree): void {
  for (const [path, entry] of Object.entries(tree)) {
    const file = join(root, path);
    mkdirSync(entry === null ? file : dirname(file), { recursive: true });
    if (entry === null) continue;
    if (typeof entry === 'string' || entry instanceof Uint8Array) writeFileSync(file, entry);
    else if ('link' in entry) symlinkSync(entry.link, file);
    else execFileSync('mkfifo', [file]);
  }
}
