// Learns from ripgrep's `--debug` log which ignore files and repositories its walk met. That costs nothing in most
// trees, while finding them with a second walk adds a fifth to the search.
import { childPath, type Scope } from '@grepkit/core';
import type { Ripgrep } from './locate.js';

const LOG_LINE = /^rg: DEBUG\|.*\r?\n/gm;
/** A repository shows as a hidden name that was passed over. Paths below the working folder start with `./`. */
const RULE_FILE =
  /^rg: DEBUG\|ignore::[^ ]* (?:opened gitignore file: \.[\\/](.*)$|ignoring \.[\\/](.*[\\/]\.(?:git|jj)): )/gm;

/**
 * The log has a line for each file that is passed over, so it is no use with a filter that passes over most of them.
 * Its wording is no promise of ripgrep's, so it is read only from the version that the tests hold it to.
 */
export function canUseLog({ major }: Ripgrep, scope: Scope): boolean {
  const selectsByName = scope.type_globs.length > 0 || scope.globs.some((glob) => !glob.startsWith('!'));
  return major === 15 && !selectsByName && !scope.include_hidden;
}

/** The log takes about 0.14 ms for each KB, so past this rate a second walk is cheaper. A folder of build output gets there. */
export function maxLogBytes(ms: number): number {
  return (128 + ms) * 1024;
}

/** What ripgrep said that is no part of the log. */
export function withoutLog(stderr: string): string {
  return stderr.replace(LOG_LINE, '');
}

/** Absolute paths, or nothing if the log has garbled a name that isn't UTF-8. */
export function loggedRuleFiles(stderr: string, cwd: string): string[] | undefined {
  const paths = Array.from(stderr.matchAll(RULE_FILE), ([, opened, passed]) => opened ?? passed ?? '');
  if (paths.some((path) => path.includes('\ufffd'))) return undefined;
  return paths.map((path) => childPath(cwd, process.platform === 'win32' ? path.replaceAll('\\', '/') : path));
}
