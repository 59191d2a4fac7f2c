// Copies standard input to a private file, for a page or a search by syntax, which read a text more than once.
import { createWriteStream, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';

/** Returns the file's path. It is removed when the process exits. */
export async function copyStdin(signal: AbortSignal): Promise<string> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'grepkit-')));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const file = join(folder, 'stdin');
  await pipeline(process.stdin, createWriteStream(file), { signal });
  return file.replaceAll('\\', '/');
}
