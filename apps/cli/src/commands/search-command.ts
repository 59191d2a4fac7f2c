// The command of every action: asks for the answer, prints it, and gives the exit code.
import {
  type Failure,
  type Hint,
  isAboutAGap,
  type Result,
  type ResultFile,
  SearchError,
  type SearchResult,
} from '@grepkit/core';
import { footer, formatResult, type TextOptions, unixPrinter } from '@grepkit/format';
import { type OutputChoices, type Request, type SearchInvocation, STDIN_PATH } from '../arguments/invocation.js';
import { printHints } from '../io/hints.js';
import { type ProgressLine, progressLine } from '../io/progress-line.js';
import { openStdout, type Stdout } from '../io/stdout.js';
import { chooseSearcher } from '../searcher/choose-searcher.js';
import type { CommandSearcher } from '../searcher/command-searcher.js';

interface Job {
  searcher: CommandSearcher;
  request: Request;
  output: OutputChoices;
  stdout: Stdout;
  progress: ProgressLine;
  signal: AbortSignal;
  /** Gives the copy of standard input its own name back. */
  rename<File extends { path: string }>(file: File): File;
}

const STDIN_NAME = '<stdin>';
/** More ranges than any line has. */
const EVERY_RANGE = 2 ** 31;

/** A ranking has no total. */
function hasFound(result: Exclude<Result, Failure>): boolean {
  return ('total' in result ? result.total.files : result.files.length) > 0;
}

function exitCode(found: boolean, hints: Hint[]): number {
  // Many trees hold a file in an old encoding, and that must not fail each script that finds what it looks for.
  const isIncomplete = hints.some((hint) => isAboutAGap(hint) && !(found && hint.code === 'not_utf8'));
  if (isIncomplete) return 2;
  return found ? 0 : 1;
}

/** As in grep, one match is a success whatever was missed. Only the cause of exit code 2 is told. */
function quietExitCode(found: boolean, hints: Hint[]): number {
  if (found) return 0;
  printHints(hints.filter(isAboutAGap));
  return exitCode(found, hints);
}

async function printStream({ searcher, request, output, stdout, progress, signal, rename }: Job): Promise<number> {
  const { style, quiet } = output;
  const printer = unixPrinter(style);
  const hints: Hint[] = [];
  // A pipe gets whole lines, as from any grep. Finding every range in them is only worth it if they are printed.
  const whole_lines = style.terminal ? undefined : { ranges: style.color || request.only_matching ? EVERY_RANGE : 1 };
  const options = { signal, whole_lines, onProgress: progress.show, onHint: (hint: Hint) => hints.push(hint) };
  let found = false;
  try {
    // Only an action that streams is given this mode.
    for await (const file of searcher.stream(request as Parameters<CommandSearcher['stream']>[0], options)) {
      found = true;
      if (quiet) break;
      progress.clear();
      const drained = stdout.write(printer.add(rename(file)));
      if (drained) await drained;
    }
  } finally {
    progress.clear();
    stdout.write(printer.end());
    await stdout.flush();
  }
  if (quiet) return quietExitCode(found, hints);
  printHints(hints);
  return exitCode(found, hints);
}

/** Prints a page as grep would. What the lines can't say about it goes to standard error. */
async function printLines(result: SearchResult, { output, stdout }: Job): Promise<void> {
  const printer = unixPrinter(output.style);
  stdout.write(result.files.map((file: ResultFile) => printer.add(file)).join('') + printer.end());
  await stdout.flush();
  const isPartial = result.truncated || (result.files.length === 0 && result.total.files > 0);
  printHints([...(isPartial ? [{ message: footer(result) }] : []), ...result.hints]);
}

async function printPage(job: Job): Promise<number> {
  const { searcher, request, stdout, progress, signal } = job;
  const { mode, forAgent, quiet } = job.output;
  const answer = await searcher.run(request, { signal, for_agent: forAgent, onProgress: progress.show });
  progress.clear();
  if (!answer.success && (mode !== 'json' || quiet || signal.aborted))
    throw new SearchError(answer.error.code, answer.error.message, answer.error.hint);
  if (answer.success && quiet) return quietExitCode(hasFound(answer), answer.hints);

  const result = ('files' in answer ? { ...answer, files: answer.files.map(job.rename) } : answer) as Result;
  if (mode === 'lines') await printLines(result as SearchResult, job);
  else stdout.write(`${mode === 'json' ? JSON.stringify(result) : formatResult(result, request as TextOptions)}\n`);
  await stdout.flush();
  return result.success ? exitCode(hasFound(result), result.hints) : 2;
}

/** `stop` aborts on Ctrl-C. */
export async function searchCommand({ request, host, output }: SearchInvocation, stop: AbortSignal): Promise<number> {
  const stdinCopy = request.path.includes(STDIN_PATH) && (await (await import('../io/stdin.js')).copyStdin(stop));
  const stdout = openStdout();
  const searcher = await chooseSearcher(host);
  const job: Job = {
    searcher,
    request: { ...request, path: request.path.map((path) => (path === STDIN_PATH ? stdinCopy : path)) },
    output,
    stdout,
    progress: output.quiet ? { clear() {} } : progressLine(),
    signal: AbortSignal.any([stop, stdout.closed]),
    rename: (file) => (file.path === stdinCopy ? { ...file, path: STDIN_NAME } : file),
  };
  try {
    if (output.mode === 'patch') {
      const { found, hints } = await (await import('./print-patch.js')).printPatch(searcher, job, host.root);
      printHints(hints);
      return exitCode(found, hints);
    }
    return await (output.mode === 'stream' ? printStream(job) : printPage(job));
  } catch (error) {
    // A reader such as `head` has all that it wants.
    if (stdout.closed.aborted) return 0;
    throw error;
  } finally {
    await searcher.close();
  }
}
