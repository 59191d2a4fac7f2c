// One `rg --count` pass. It gives exact totals for the price of a bare search, in little memory however many lines match.

import { isUtf8 } from 'node:buffer';
import { childPath, SearchError } from '@grepkit/core';
import { pathFromBytes } from '@grepkit/files';
import pLimit from 'p-limit';
import { REMEDY, type Ripgrep } from './locate.js';
import { runToEnd } from './run-program.js';
import { loggedRuleFiles, maxLogBytes, withoutLog } from './walk-log.js';

export interface Pass {
  cwd: string;
  /** What result paths call `cwd`. */
  prefix: string;
  /** Relative to `cwd`. */
  paths: string[];
  args: string[];
  /** Whether to learn from ripgrep's log what rules its walk met. */
  logs?: boolean;
}

export interface Counts {
  files: { path: string; count: number }[];
  /** ripgrep could not read some file or ignore rule. */
  complained: boolean;
  /** The ignore files and repository marks that its walk met, if the log told. */
  ruleFiles?: string[];
  /** The log was slowing the pass down, so it was stopped and has no results. */
  gaveUp?: boolean;
}

// Without mmap, ripgrep sees a NUL wherever it is in a walked file.
const ALWAYS = [
  '--no-config',
  '--count',
  '--null',
  '--with-filename',
  '--no-mmap',
  '--color=never',
  '--path-separator=/',
];

/** The most of ripgrep's own words that an error repeats. */
const MAX_CAUSE = 2000;

/** Each ripgrep uses every core, so many at once would only all reach their deadlines together. */
const inTurn = pLimit(4);

/** Reads rows of `./path`, NUL, count, newline. `rest` is whatever follows the last whole row. */
export function parseCounts(output: Buffer, prefix: string): { files: Counts['files']; rest: string } {
  const plain = isUtf8(output);
  const text = output.toString(plain ? 'utf8' : 'latin1');
  const folder = childPath(prefix, '');
  const row = /\.\/([^\0]+)\0(\d+)\r?\n/y;
  const files: Counts['files'] = [];
  let end = 0;
  for (let match = row.exec(text); match; match = row.exec(text)) {
    const path = match[1] as string;
    files.push({ path: folder + (plain ? path : pathFromBytes(Buffer.from(path, 'latin1'))), count: Number(match[2]) });
    end = row.lastIndex;
  }
  return { files, rest: text.slice(end) };
}

export async function countWithRipgrep({ command }: Ripgrep, pass: Pass, signal: AbortSignal): Promise<Counts> {
  const { cwd, logs } = pass;
  const args = [...ALWAYS, ...(logs ? ['--debug'] : []), ...pass.args, '--', ...pass.paths.map((path) => `./${path}`)];
  const options = { cwd, signal, maxStderr: logs ? maxLogBytes : undefined };
  const exit = await inTurn(() => (signal.aborted ? undefined : runToEnd(command, args, options)));
  if (!exit) return { files: [], complained: false };
  if (exit.saidTooMuch) return { files: [], complained: false, gaveUp: true };
  const { code, killedBy, stdout } = exit;
  const stderr = withoutLog(exit.stderr);
  const { files, rest } = parseCounts(stdout, pass.prefix);
  const finished =
    code === 2
      ? /(?<!No space left on device )\(os error|error parsing glob|: line \d+: /.test(stderr)
      : code === 1 || (code === 0 && files.length > 0);
  if (signal.aborted || (finished && rest === ''))
    return { files, complained: stderr !== '', ruleFiles: logs ? loggedRuleFiles(exit.stderr, cwd) : undefined };
  const cause = killedBy
    ? `was killed by ${killedBy}`
    : `exited with ${code}: ${stderr.trim().slice(0, MAX_CAUSE) || 'its output was not understood'}`;
  throw new SearchError('BACKEND_FAILED', `ripgrep ${cause}`, REMEDY);
}
