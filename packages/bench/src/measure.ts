// Timing, averaging, checking answers, and printing tables.
import { spawnSync } from 'node:child_process';

export interface Timed<T> {
  ms: number;
  value: T;
}

export async function timed<T>(work: () => T | Promise<T>): Promise<Timed<T>> {
  const start = performance.now();
  const value = await work();
  return { ms: performance.now() - start, value };
}

/** A whole process, from its start to its exit. `value` is what it printed. Exit code 1 is grep's "no match". */
export function timeProcess(command: string, args: string[], cwd: string, worstStatus = 1, env = {}): Timed<string> {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(command, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    maxBuffer: 2 ** 30,
  });
  const ms = performance.now() - start;
  if (status === null || status > worstStatus)
    throw new Error(`${command} ${args.join(' ')} exited with ${status}: ${stderr}`);
  return { ms, value: stdout.toString() };
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[sorted.length >> 1] as number) + (sorted[(sorted.length - 1) >> 1] as number)) / 2;
}

export function geometricMean(values: number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

/** A time means nothing beside a wrong answer, so a difference fails the run. */
export function expectSame(what: string, actual: unknown, expected: unknown): void {
  if (actual === expected) return;
  console.error(`WRONG: ${what} gave ${actual}, not ${expected}`);
  process.exitCode = 1;
}

/** Prints rows as a Markdown table, with numbers to three significant digits. */
export function printTable(title: string, rows: Record<string, string | number>[]): void {
  const cell = (value: string | number = ''): string =>
    typeof value === 'string'
      ? value.replaceAll('|', '\\|')
      : (value >= 100 ? Math.round(value) : Number(value.toPrecision(3))).toLocaleString('en');
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const lines = [columns, columns.map(() => '---'), ...rows.map((row) => columns.map((column) => cell(row[column])))];
  console.log(`\n### ${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}
