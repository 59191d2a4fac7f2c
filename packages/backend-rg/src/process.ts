import { spawn } from 'node:child_process';

export interface Exit {
  /** Nothing if it was killed. */
  code: number | null;
  killedBy: string | null;
  stdout: Buffer;
  /** The start of it. */
  stderr: string;
}

const MAX_STDERR = 2000;

/** Runs a program with no shell and no input. An abort kills it, and what it had printed is kept. */
export function runToEnd(command: string, args: string[], signal: AbortSignal, cwd?: string): Promise<Exit> {
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, { cwd, stdio: ['ignore', 'pipe', 'pipe'], windowsHide: true });
    const kill = (): void => {
      child.kill('SIGKILL');
      // A wrapper script's own children would hold the pipes open.
      child.stdout?.destroy();
      child.stderr?.destroy();
    };
    const chunks: Buffer[] = [];
    let stderr = '';
    child.on('error', reject);
    child.stdout?.on('data', (chunk: Buffer) => chunks.push(chunk));
    child.stderr?.on('data', (chunk: Buffer) => {
      stderr = (stderr + chunk).slice(0, MAX_STDERR);
    });
    child.on('close', (code, killedBy) => {
      signal.removeEventListener('abort', kill);
      resolve({ code, killedBy, stdout: Buffer.concat(chunks), stderr });
    });
    if (signal.aborted) kill();
    else signal.addEventListener('abort', kill);
  });
}
