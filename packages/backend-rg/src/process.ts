import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, fstatSync, openSync, readSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Exit {
  /** Nothing if it was killed. */
  code: number | null;
  killedBy: string | null;
  stdout: Buffer;
  /** The start of it. */
  stderr: string;
}

const MAX_STDERR = 2000;

/**
 * A private file with no name, if one can be made. ripgrep writes once for each file that matches, and waking a pipe's
 * reader each time costs up to a quarter of the search.
 */
function openScratch(): number | undefined {
  try {
    const file = join(tmpdir(), `grepkit-${process.pid}-${Math.random()}`);
    const fd = openSync(file, 'wx+', 0o600);
    unlinkSync(file);
    return fd;
  } catch {
    return undefined;
  }
}

function readAll(fd: number): Buffer {
  const bytes = Buffer.allocUnsafe(fstatSync(fd).size);
  return bytes.subarray(0, readSync(fd, bytes, 0, bytes.length, 0));
}

/** Runs a program with no shell and no input. An abort kills it, and what it had printed is kept. */
export async function runToEnd(command: string, args: string[], signal: AbortSignal, cwd?: string): Promise<Exit> {
  const scratch = openScratch();
  let kill = (): void => {};
  try {
    const child = spawn(command, args, { cwd, stdio: ['ignore', scratch ?? 'pipe', 'pipe'], windowsHide: true });
    const chunks: Buffer[] = [];
    let stderr = '';
    child.stdout?.on('data', (chunk: Buffer) => chunks.push(chunk));
    child.stderr?.on('data', (chunk: Buffer) => {
      stderr = (stderr + chunk).slice(0, MAX_STDERR);
    });
    kill = () => {
      child.kill('SIGKILL');
      // A wrapper script's own children would hold the pipes open.
      child.stdout?.destroy();
      child.stderr?.destroy();
    };
    if (signal.aborted) kill();
    else signal.addEventListener('abort', kill);
    const [code, killedBy] = await once(child, 'close');
    return { code, killedBy, stdout: scratch === undefined ? Buffer.concat(chunks) : readAll(scratch), stderr };
  } finally {
    signal.removeEventListener('abort', kill);
    if (scratch !== undefined) closeSync(scratch);
  }
}
