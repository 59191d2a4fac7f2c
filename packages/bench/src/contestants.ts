// The programs that are timed.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { rgPath } from '@vscode/ripgrep';
import { type Timed, timeProcess } from './measure.js';

export const CLI: string = fileURLToPath(new URL('../../../apps/cli/dist/grepkit.js', import.meta.url));

export function ripgrep(args: string[], cwd: string): Timed<string> {
  return timeProcess(rgPath, ['--no-config', ...args], cwd);
}

/** The sum of the counts that `-c` printed. */
export function sumOfCounts(output: string): number {
  return output.split('\n').reduce((sum, row) => sum + Number(row.slice(row.lastIndexOf(':') + 1)), 0);
}

/** `rg -c`, with smart case as in grepkit. `value` is how many lines match. */
export function ripgrepCount(pattern: string, cwd: string): Timed<number> {
  const { ms, value } = ripgrep(['-c', '-S', '-e', pattern, '.'], cwd);
  return { ms, value: sumOfCounts(value) };
}

/** `rg -n`, as an agent runs it. `value` is how many lines it printed. */
export function ripgrepLines(pattern: string, cwd: string, path = '.'): Timed<number> {
  const { ms, value } = ripgrep(['-n', '-S', '-e', pattern, path], cwd);
  return { ms, value: lineCount(value) };
}

export const lineCount = (text: string): number => text.split('\n').length - 1;

/** `mayBeIncomplete` accepts exit code 2, as when a file is too large to parse. */
export function grepkit(args: string[], cwd: string, mayBeIncomplete = false, env = {}): Timed<string> {
  return timeProcess(process.execPath, [CLI, ...args], cwd, mayBeIncomplete ? 2 : 1, env);
}

/** A command as on its first run, when nothing has been parsed yet. */
export function grepkitWithEmptyCache(args: string[], cwd: string, mayBeIncomplete = false): Timed<string> {
  const cache = mkdtempSync(join(tmpdir(), 'grepkit-bench-'));
  try {
    return grepkit(args, cwd, mayBeIncomplete, { XDG_CACHE_HOME: cache });
  } finally {
    rmSync(cache, { recursive: true });
  }
}
