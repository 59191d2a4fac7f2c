// Prints every result as grep does: those of standard input first, and then those of the files.
import { type Hint, isAboutAGap, SearchError } from '@grepkit/core';
import { LinePrinter, unixPrinter } from '@grepkit/format';
import { STDIN_PATH } from '../arguments/invocation.js';
import type { TextSearch } from '../lines/text-search.js';
import type { CommandSearcher } from '../searcher/command-searcher.js';
import { conclude, noteEmptyStdin, type SearchJob } from './search-job.js';

/** More ranges than any line has. */
const EVERY_RANGE = 2 ** 31;

function lacksText(path: string, flag: string): SearchError {
  const message = `${flag} needs the text of ${JSON.stringify(path)}, and its backend gives only matches.`;
  return new SearchError('UNSUPPORTED', message, `Leave out ${flag}.`);
}

/** Resolves to whether any file came with its result, as opposed to its text. */
async function printFiles(
  job: SearchJob,
  lines: LinePrinter,
  own: TextSearch | undefined,
  onHint: (hint: Hint) => void,
): Promise<boolean> {
  const { request, output, stdout, progress, signal, rename } = job;
  const { style, quiet, texts, needsText } = output;
  const printer = unixPrinter(style, lines);
  // A pipe gets whole lines, as from any grep. Finding every range in them is only worth it if they are printed.
  const ranges = style.color || style.vimgrep || request.only_matching ? EVERY_RANGE : 1;
  const options = {
    signal,
    whole_lines: style.terminal ? undefined : { ranges },
    texts,
    onProgress: progress.show,
    onHint,
  };
  let found = false;
  try {
    // Only an action that streams is given this mode.
    for await (const file of (await job.searcher()).stream(
      request as Parameters<CommandSearcher['stream']>[0],
      options,
    )) {
      const isText = own && texts && !file.matches;
      if (!isText && needsText) throw lacksText(file.path, needsText);
      found ||= !isText;
      if (found && quiet) break;
      progress.clear();
      const drained = stdout.write(
        isText ? printer.end() + own.add(file) : (own?.end() ?? '') + printer.add(rename(file)),
      );
      if (drained) await drained;
    }
  } finally {
    progress.clear();
    stdout.write(printer.end() + (own?.end() ?? ''));
  }
  return found;
}

export async function printStream(job: SearchJob): Promise<number> {
  const { request, output, stdout, signal } = job;
  const hints = new Map<string, Hint>();
  const onHint = (hint: Hint): void => void hints.set(hint.message, hint);
  const path = request.path.filter((one) => one !== STDIN_PATH);
  const readsStdin = path.length < request.path.length;
  const readsFiles = !readsStdin || path.length > 0;
  const lines = new LinePrinter(output.style);
  const own =
    readsStdin || output.texts
      ? new (await import('../lines/text-search.js')).TextSearch(request, output, lines, onHint)
      : undefined;

  let found = false;
  try {
    if (own && readsStdin) {
      own.requestHints.forEach(onHint);
      if (!(await own.searchStdin(output.label, stdout, signal)) && !readsFiles) noteEmptyStdin(output);
    }
    const isSettled = output.quiet && !output.stats && own?.texts.found;
    if (readsFiles && !isSettled)
      found = await printFiles({ ...job, request: { ...request, path } }, lines, own, onHint);
    if (own && output.stats) stdout.write(own.texts.stats());
  } catch (error) {
    // A pattern that doesn't parse is an error only if it is found nowhere as plain text.
    if (!(own?.ifEmpty && own.texts.found && (error as SearchError).code === own.ifEmpty.code)) throw error;
  } finally {
    await stdout.flush();
  }
  found ||= own?.texts.found ?? false;
  const said = [...hints.values()];
  if (!found && own?.ifEmpty && !said.some(isAboutAGap)) throw own.ifEmpty;
  return conclude(found, said, output);
}
