// Prints one page of any action: as grep's lines, as an agent's text, or as JSON.
import { type Failure, type Result, type ResultFile, SearchError, type SearchResult } from '@grepkit/core';
import { footer, formatResult, type TextOptions, unixPrinter } from '@grepkit/format';
import { hintInFlags, notesInFlags } from '../io/flag-wording.js';
import { printHints } from '../io/hints.js';
import { conclude, exitCode, type SearchJob } from './search-job.js';

/** A ranking has no total, and a review or a member's overrides stand beside the total. */
function hasFound(result: Exclude<Result, Failure>): boolean {
  if (('review' in result && result.review?.total_files) || ('overrides' in result && result.overrides)) return true;
  return ('total' in result ? result.total.files : result.files.length) > 0;
}

/** What the lines can't say about the page goes to standard error. */
async function printLines(result: SearchResult, { output, stdout }: SearchJob): Promise<number> {
  const printer = unixPrinter(output.style);
  stdout.write(result.files.map((file: ResultFile) => printer.add(file)).join('') + printer.end());
  await stdout.flush();
  const isPartial = result.truncated || (result.files.length === 0 && result.total.files > 0);
  if (isPartial) printHints([{ message: footer(result) }]);
  return conclude(hasFound(result), result.hints, output);
}

function conciseText(result: Result, { request, output }: SearchJob): string {
  const options = request as TextOptions;
  if (!output.speaksInFlags || !result.success) return formatResult(result, options);
  const hints = result.hints.map((hint) => ({ ...hint, message: hintInFlags(hint), retry: undefined }));
  return notesInFlags(formatResult({ ...result, hints }, options));
}

export async function printPage(job: SearchJob): Promise<number> {
  const { request, output, stdout, progress, signal } = job;
  const { mode, forAgent, quiet } = output;
  const answer = await (await job.searcher()).run(request, { signal, for_agent: forAgent, onProgress: progress.show });
  progress.clear();
  if (!answer.success && (mode !== 'json' || quiet || signal.aborted))
    throw new SearchError(answer.error.code, answer.error.message, answer.error.hint);
  if (answer.success && quiet) return conclude(hasFound(answer), answer.hints, output);

  const result = ('files' in answer ? { ...answer, files: answer.files.map(job.rename) } : answer) as Result;
  if (mode === 'lines') return printLines(result as SearchResult, job);
  stdout.write(`${mode === 'json' ? JSON.stringify(result) : conciseText(result, job)}\n`);
  await stdout.flush();
  return result.success ? exitCode(hasFound(result), result.hints) : 2;
}
