// Runs the built apps as a user would.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { IS_LINUX } from './platform.js';

export const CLI = fileURLToPath(new URL('../../apps/cli/dist/grepkit.js', import.meta.url));
export const MCP = fileURLToPath(new URL('../../apps/mcp/dist/grepkit-mcp.js', import.meta.url));

const withEnv = (env) => ({ ...process.env, GREPKIT_NO_INSTALL: '1', NO_COLOR: undefined, ...env });

/** `wrapper` is a command that runs it, such as `unshare`. */
export function grepkit(cwd: string, args: string[], { env = {}, wrapper = [], script = CLI, ...options } = {}) {
  const [command, ...rest] = [...wrapper, process.execPath, script, ...args];
  const { status, stdout, stderr } = spawnSync(command, rest, {
    cwd,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    env: withEnv(env),
    ...options,
  });
  return { status, stdout, stderr };
}

/** Starts a script, and kills it when the test ends. `done` resolves like `grepkit`. */
export function start(script: string, cwd: string, args: string[], env = {}) {
  const child = spawn(process.execPath, [script, ...args], { cwd, env: withEnv(env) });
  const seen = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (seen[name] += text));
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, seen, done: once(child, 'close').then(([status]) => ({ status, ...seen })) };
}

export function isAlive(pid: number) {
  try {
    // On Linux, a process that has ended is listed until its parent collects it, which in a container may be never.
    return IS_LINUX ? !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')) : process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Options for `vi.waitFor` that leave room for a busy machine. */
export const PATIENTLY = { timeout: 30_000, interval: 20 };
