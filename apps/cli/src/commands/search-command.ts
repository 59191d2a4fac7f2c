// The command of every action: reads what the command line only points to, prints the answer, and gives the exit code.
import { statSync } from 'node:fs';
import { isSearchError } from '@grepkit/core';
import { type SearchInvocation, STDIN_PATH } from '../arguments/invocation.js';
import { patternFields } from '../arguments/patterns.js';
import { onStdin, placesOf } from '../arguments/resolve-search.js';
import { printHints } from '../io/hints.js';
import { isInputPiped } from '../io/piped-input.js';
import { progressLine } from '../io/progress-line.js';
import { openStdout } from '../io/stdout.js';
import { chooseSearcher } from '../searcher/choose-searcher.js';
import type { CommandSearcher } from '../searcher/command-searcher.js';
import { printStream } from './print-stream.js';
import { conclude, noteEmptyStdin, type SearchJob } from './search-job.js';

/** A `\|` whose backslash is not itself escaped. */
const GREPS_ALTERNATION = /(?<!\\)(?:\\\\)*\\\|/;

/** The invocation once its patterns and its trace are read, and it is known whether standard input is searched. */
async function settled(invocation: SearchInvocation, stop: AbortSignal): Promise<SearchInvocation> {
  const { patternFiles, mayReadStdin, mayReadTrace } = invocation;
  let { request } = invocation;
  if (patternFiles) {
    const read = await (await import('../io/pattern-files.js')).readPatternFiles(patternFiles.paths);
    request = { ...request, ...patternFields([...patternFiles.others, ...read], request.literal === true) };
  }
  const places = mayReadTrace && isInputPiped() ? [STDIN_PATH] : placesOf(request);
  if (places.includes(STDIN_PATH)) {
    const piped = await (await import('../io/piped-places.js')).readPipedPlaces(stop);
    request = { ...request, at: places.map((place) => (place === STDIN_PATH ? piped : place)) };
  }
  if (mayReadStdin && isInputPiped()) request = { ...request, path: [STDIN_PATH] };
  return request.path.includes(STDIN_PATH) ? onStdin({ ...invocation, request }) : { ...invocation, request };
}

function noteAlternation({ request: { pattern, literal }, output }: SearchInvocation): void {
  if (output.quiet || literal || typeof pattern !== 'string' || !GREPS_ALTERNATION.test(pattern)) return;
  printHints([{ message: 'Here | is the alternation, and \\| is a plain bar. For "a or b", write a|b.' }]);
}

/** `stop` aborts on Ctrl-C. */
export async function searchCommand(typed: SearchInvocation, stop: AbortSignal): Promise<number> {
  const invocation = await settled(typed, stop);
  const { request, host, output, copiesStdin } = invocation;
  const copy = copiesStdin && (await (await import('../io/copy-stdin.js')).copyStdin(stop));
  if (copy && request.path.length === 1 && statSync(copy).size === 0) noteEmptyStdin(output);
  const stdout = openStdout();
  let opening: Promise<CommandSearcher> | undefined;
  const job: SearchJob = {
    searcher() {
      opening ??= chooseSearcher(host);
      return opening;
    },
    request: { ...request, path: request.path.map((path) => (path === STDIN_PATH && copy) || path) },
    output,
    stdout,
    progress: output.quiet ? { clear() {} } : progressLine(),
    signal: AbortSignal.any([stop, stdout.closed]),
    rename: (file) => (file.path === copy ? { ...file, path: output.label } : file),
  };
  try {
    if (output.mode === 'patch') {
      const { found, hints } = await (await import('./print-patch.js')).printPatch(
        await job.searcher(),
        job,
        host.root,
      );
      return conclude(found, hints, output);
    }
    const print = output.mode === 'stream' ? printStream : (await import('./print-page.js')).printPage;
    const code = await print(job);
    if (code === 1) noteAlternation(invocation);
    return code;
  } catch (error) {
    // A reader such as `head` has all that it wants.
    if (stdout.closed.aborted) return 0;
    if (output.no_messages && isSearchError(error) && error.code === 'PATH_NOT_FOUND') return 2;
    throw error;
  } finally {
    await (await opening?.catch(() => undefined))?.close();
  }
}
