// What the ways of printing a search have in common: their inputs, and how hints become an exit code.
import { type Hint, isAboutAGap } from '@grepkit/core';
import type { OutputChoices, SearchInvocation } from '../arguments/invocation.js';
import { printHints } from '../io/hints.js';
import type { ProgressLine } from '../io/progress-line.js';
import type { Stdout } from '../io/stdout.js';
import type { CommandSearcher } from '../searcher/command-searcher.js';

export interface SearchJob {
  /** It is opened only if files are searched. */
  searcher(): Promise<CommandSearcher>;
  request: SearchInvocation['request'];
  output: OutputChoices;
  stdout: Stdout;
  progress: ProgressLine;
  signal: AbortSignal;
  /** Gives a copy of standard input its own name back. */
  rename<File extends { path: string }>(file: File): File;
}

export function exitCode(found: boolean, hints: Hint[]): number {
  // Many trees hold a file in an old encoding, and that must not fail each script that finds what it looks for.
  const isIncomplete = hints.some((hint) => isAboutAGap(hint) && !(found && hint.code === 'not_utf8'));
  if (isIncomplete) return 2;
  return found ? 0 : 1;
}

/** Prints the hints that the flags allow, and gives the exit code. */
export function conclude(found: boolean, hints: Hint[], { quiet, no_messages }: OutputChoices): number {
  // As in grep, one match is a success under -q, whatever was missed. Only the cause of exit code 2 is told.
  if (quiet && found) return 0;
  printHints(hints.filter((hint) => (!quiet || isAboutAGap(hint)) && !(no_messages && hint.code === 'unreadable')));
  return exitCode(found, hints);
}

export function noteEmptyStdin({ quiet }: OutputChoices): void {
  if (!quiet) printHints([{ message: 'Standard input was empty. To search the working folder, pass . as the path.' }]);
}
