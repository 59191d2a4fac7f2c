// The path `-`. Input is copied to a private file, so that every backend can search it, in bounded memory.
import { createWriteStream, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';

export const STDIN_NAME = '<stdin>';

/** Returns the file's path. It is removed when the process exits. */
export async function spoolStdin(signal: AbortSignal): Promise<string> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'grepkit-')));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const file = join(folder, 'stdin');
  await pipeline(process.stdin, createWriteStream(file), { signal });
  return file.replaceAll('\\', '/');
}
