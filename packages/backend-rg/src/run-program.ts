// Runs ripgrep as a child process, to its end, and makes sure that it does not run on after a cancel or after us.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, fstatSync, openSync, readSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';

export interface Exit {
  /** Nothing if it was killed. */
  code: number | null;
  killedBy: string | null;
  stdout: Buffer;
  stderr: string;
  /** It was killed because `maxStderr` was passed. */
  saidTooMuch: boolean;
}

export interface RunOptions {
  cwd: string;
  signal: AbortSignal;
  /** How many bytes it may have written to stderr after running for `ms`. */
  maxStderr?: (ms: number) => number;
}

const CHECK_EVERY_MS = 10;
/** Most searches are over by now, and so never pay for a guard. */
const GUARD_AFTER_MS = 50;

/**
 * One of a child's outputs. It goes to a private file with no name, if one can be made: ripgrep makes many small
 * writes, and waking a pipe's reader for each costs up to a quarter of the search.
 */
class Capture {
  readonly target: number | 'pipe' = 'pipe';
  private readonly chunks: Buffer[] = [];
  private piped = 0;

  constructor() {
    try {
      const file = join(tmpdir(), `grepkit-${process.pid}-${Math.random()}`);
      this.target = openSync(file, 'wx+', 0o600);
      unlinkSync(file);
    } catch {
      // A pipe gives the same bytes.
    }
  }

  listen(pipe: Readable | null): void {
    pipe?.on('data', (chunk: Buffer) => {
      this.chunks.push(chunk);
      this.piped += chunk.length;
    });
  }

  get size(): number {
    return this.target === 'pipe' ? this.piped : fstatSync(this.target).size;
  }

  read(): Buffer {
    if (this.target === 'pipe') return Buffer.concat(this.chunks);
    const bytes = Buffer.allocUnsafe(this.size);
    return bytes.subarray(0, readSync(this.target, bytes, 0, bytes.length, 0));
  }

  close(): void {
    if (this.target !== 'pipe') closeSync(this.target);
  }
}

/**
 * Starts a shell that kills `child` when the shell's input ends, as it does however this process dies.
 * On Windows, Node.js already ends its children with itself.
 */
function startGuard({ pid }: ChildProcess): ChildProcess | undefined {
  if (process.platform === 'win32' || pid === undefined) return undefined;
  try {
    const args = ['-c', 'read -r _; kill -9 "$0"', String(pid)];
    return spawn('/bin/sh', args, { cwd: '/', env: {}, stdio: ['pipe', 'ignore', 'ignore'] }).on('error', () => {});
  } catch {
    // Without a guard, ripgrep still ends when its search does.
    return undefined;
  }
}

/** Runs a program with no shell and no input. An abort kills it, and what it had printed is kept. */
export async function runToEnd(command: string, args: string[], { cwd, signal, maxStderr }: RunOptions): Promise<Exit> {
  const [stdout, stderr] = [new Capture(), new Capture()];
  const started = performance.now();
  const timers: NodeJS.Timeout[] = [];
  let kill = (): void => {};
  let guard: ChildProcess | undefined;
  let saidTooMuch = false;
  try {
    const child = spawn(command, args, { cwd, stdio: ['ignore', stdout.target, stderr.target], windowsHide: true });
    stdout.listen(child.stdout);
    stderr.listen(child.stderr);
    kill = () => {
      child.kill('SIGKILL');
      // A wrapper script's own children would hold the pipes open.
      child.stdout?.destroy();
      child.stderr?.destroy();
    };
    if (signal.aborted) kill();
    else signal.addEventListener('abort', kill);
    timers.push(setTimeout(() => (guard = startGuard(child)), GUARD_AFTER_MS));
    const checkStderr = (): void => {
      saidTooMuch ||= stderr.size > (maxStderr?.(performance.now() - started) ?? Infinity);
      if (saidTooMuch) kill();
    };
    if (maxStderr) timers.push(setInterval(checkStderr, CHECK_EVERY_MS));
    const [code, killedBy] = await once(child, 'close');
    return { code, killedBy, stdout: stdout.read(), stderr: stderr.read().toString(), saidTooMuch };
  } finally {
    timers.forEach(clearTimeout);
    guard?.kill('SIGKILL');
    signal.removeEventListener('abort', kill);
    stdout.close();
    stderr.close();
  }
}
