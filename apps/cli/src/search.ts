// The search commands: a request in, text and an exit code out.

import { type Hint, isAboutAGap, type Result, type ResultFile, SearchError } from '@grepkit/core';
import type { Dispatcher } from '@grepkit/dispatcher';
import { footer, formatResult, type TextOptions, type UnixStyle, unixPrinter, visible } from '@grepkit/format';
import { chooseSearch } from './choose-search.js';
import { type HostFlags, type OutputFlags, type Request, retryAsFlags } from './flags.js';
import { type ProgressLine, progressLine } from './progress.js';
import { type Output, openOutput } from './stdout.js';

export type Search = Pick<Dispatcher, 'run' | 'stream' | 'close'> & Partial<Pick<Dispatcher, 'ready'>>;

interface Job {
  search: Search;
  request: Request;
  flags: OutputFlags;
  output: Output;
  progress: ProgressLine;
  signal: AbortSignal;
  /** A file as it is shown. */
  rename<File extends { path: string }>(file: File): File;
}

const PAGE_FIELDS = ['max_results', 'offset', 'max_bytes', 'exact_total'];

const exitCode = (found: boolean, hints: Hint[]): number => (hints.some(isAboutAGap) ? 2 : found ? 0 : 1);

function tell(hints: Omit<Hint, 'code'>[]): void {
  for (const { message, retry } of hints)
    console.error(visible(`grepkit: ${message}${retry ? ` Retry ${retryAsFlags(retry)}.` : ''}`));
}

function styleOf({ request, flags }: Job): UnixStyle {
  const terminal = Boolean(process.stdout.isTTY);
  const auto = terminal && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  return {
    ...(request as TextOptions),
    terminal,
    null: flags.null,
    color: flags.color === 'always' || (flags.color !== 'never' && auto),
  };
}

async function printStream(job: Job): Promise<number> {
  const { search, request, flags, output, progress, signal } = job;
  const style = styleOf(job);
  const printer = unixPrinter(style);
  const hints: Hint[] = [];
  // A pipe gets whole lines, as from any grep. Finding every range in them is only worth it if they are printed.
  const whole_lines = style.terminal ? undefined : { ranges: style.color || request.only_matching ? 2 ** 31 : 1 };
  let found = false;
  try {
    for await (const file of search.stream(request, {
      signal,
      onProgress: progress.show,
      whole_lines,
      onHint: (hint) => hints.push(hint),
    })) {
      if (flags.quiet) return 0;
      found = true;
      progress.clear();
      const wait = output.write(printer.add(job.rename(file)));
      if (wait) await wait;
    }
  } finally {
    progress.clear();
    output.write(printer.end());
    await output.flush();
  }
  tell(hints);
  return exitCode(found, hints);
}

async function printPage(job: Job): Promise<number> {
  const { search, request, flags, output, progress, signal } = job;
  const for_agent = flags.concise || (request.action === 'outline' && !flags.json);
  const answer = await search.run(request, { signal, for_agent, onProgress: progress.show });
  progress.clear();
  const result = ('files' in answer ? { ...answer, files: answer.files.map(job.rename) } : answer) as Result;
  const asJson = flags.json || (request.response_format ?? 'concise') !== 'concise';
  const asLines = !asJson && !flags.concise && 'action' in result && result.action !== 'outline';
  if (!result.success && (!asJson || signal.aborted))
    throw new SearchError(result.error.code, result.error.message, result.error.hint);
  if (asLines) {
    const printer = unixPrinter(styleOf(job));
    output.write(result.files.map((file: ResultFile) => printer.add(file)).join('') + printer.end());
  } else if (!flags.quiet) output.write(`${asJson ? JSON.stringify(result) : formatResult(result, request)}\n`);
  await output.flush();
  if (asLines)
    tell([
      ...(result.truncated || (result.files.length === 0 && result.total.files > 0)
        ? [{ message: footer(result) }]
        : []),
      ...result.hints,
    ]);
  return result.success ? exitCode(result.total.files > 0, result.hints) : 2;
}

export async function searchCommand(
  request: Request,
  paths: string[],
  flags: HostFlags & OutputFlags,
  stop: AbortSignal,
): Promise<number> {
  let rename: Job['rename'] = (file) => file;
  if (paths.includes('-')) {
    if (flags.root !== undefined && paths.length > 1) {
      throw new SearchError(
        'INVALID_REQUEST',
        'With --root, - must be the only path.',
        'Search the other paths in a second command.',
      );
    }
    const { STDIN_NAME, spoolStdin } = await import('./stdin.js');
    const spooled = await spoolStdin(stop);
    rename = (file) => (file.path === spooled ? { ...file, path: STDIN_NAME } : file);
    paths = paths.map((path) => (path === '-' ? spooled : path));
    flags = { ...flags, root: undefined };
  }
  const output = openOutput();
  const search = await chooseSearch(flags);
  const signal = AbortSignal.any([stop, output.closed]);
  const isPage =
    flags.json ||
    flags.concise ||
    request.action === 'outline' ||
    [...PAGE_FIELDS, 'response_format'].some((name) => name in request);
  try {
    return await (isPage ? printPage : printStream)({
      search,
      request: { ...request, path: paths },
      flags,
      output,
      progress: progressLine(),
      signal,
      rename,
    });
  } catch (error) {
    if (output.closed.aborted) return 0;
    throw error;
  } finally {
    await search.close();
  }
}
