// Prints a search from the texts themselves: standard input, and the files of a search whose layout needs more than
// its matches. One text is searched at a time, and each call returns what is ready to be printed.
import type { Pattern, Settings } from '@grepkit/core';
import type { LinePrinter, ShownLine } from '@grepkit/format';
import type { OutputChoices } from '../arguments/invocation.js';
import { type FoundLine, type LineChoices, LineSearch } from './line-search.js';
import { replacedLine, replacedRun } from './replaced-lines.js';

function choicesOf(
  pattern: Pattern,
  settings: Settings,
  output: OutputChoices,
  printer: LinePrinter,
  showsLines: boolean,
): LineChoices {
  const { style, replace, passthru = false, count_matches, stats, quiet } = output;
  const { output_mode } = settings;
  const {
    context_lines = 0,
    before_lines = context_lines,
    after_lines = context_lines,
  } = output.longContext ?? settings;
  const hasContext = showsLines && !passthru;
  const oneIsEnough = !stats && (quiet || output_mode.startsWith('files_'));
  const marksMatches = style.color || style.column || style.only_matching || style.vimgrep || replace !== undefined;
  return {
    pattern,
    invert: settings.invert_match,
    maxCount: Math.min(settings.max_count ?? Infinity, oneIsEnough ? 1 : Infinity),
    before: hasContext ? before_lines : 0,
    after: hasContext ? after_lines : 0,
    passthru: showsLines && passthru,
    wants: {
      numbers: showsLines && (style.line_number !== false || pattern.crosses_lines),
      offsets: showsLines && style.byte_offset === true,
      spans: Boolean(stats || count_matches || (showsLines && marksMatches)),
    },
    template: showsLines ? replace : undefined,
    joinsRuns:
      showsLines && printer.isBare && !stats && settings.max_count === undefined && before_lines + after_lines === 0,
  };
}

export class TextPrinter {
  /** Whether the search has succeeded, as the exit code means it. */
  found = false;
  readonly #totals = { matches: 0, lines: 0, matchingFiles: 0, files: 0, bytesPrinted: 0, bytesSearched: 0 };
  readonly #started = performance.now();
  readonly #choices: LineChoices;
  readonly #showsLines: boolean;
  #search: LineSearch | undefined;
  #out = '';
  #matches = 0;
  #lastLine = 0;
  /** Adjacent matching lines that are waiting to be replaced together. */
  readonly #run: FoundLine[] = [];

  constructor(
    pattern: Pattern,
    private readonly settings: Settings,
    private readonly output: OutputChoices,
    private readonly printer: LinePrinter,
  ) {
    this.#showsLines = settings.output_mode === 'content' && !output.quiet;
    this.#choices = choicesOf(pattern, settings, output, printer, this.#showsLines);
  }

  /** The rest of this text can change nothing. */
  get isDone(): boolean {
    return this.#search?.isDone ?? true;
  }

  /** Ends the text before it, if there is one. `size` is in bytes, where it is known beforehand. */
  start(path: string, size = 0): string {
    const last = this.end();
    const { before, after, wants } = this.#choices;
    this.printer.startFile(path, before + after > 0);
    this.#search = new LineSearch(this.#choices, this.#showsLines || wants.spans ? this.#show : undefined);
    [this.#matches, this.#lastLine] = [0, 0];
    this.countBytes(size);
    return last;
  }

  countBytes(size: number): void {
    this.#totals.bytesSearched += size;
  }

  add(chunk: Buffer): string {
    if (!this.isDone) this.#search?.add(chunk);
    return this.#takeLines();
  }

  end(): string {
    const search = this.#search;
    if (!search) return '';
    this.#search = undefined;
    search.end();
    this.#endRun();
    const { count } = search;
    const totals = this.#totals;
    totals.files++;
    totals.matchingFiles += Math.sign(count);
    totals.lines += count;
    totals.matches += this.#matches;

    const { output_mode } = this.settings;
    const { quiet, count_matches, include_zero } = this.output;
    const isListed = (count === 0) === (output_mode === 'files_without_match');
    this.found ||= isListed;
    if (quiet || this.#showsLines) return this.#takeLines();
    if (output_mode !== 'count') return isListed ? this.printer.pathRow() : '';
    return isListed || include_zero ? `${this.printer.front()}${count_matches ? this.#matches : count}\n` : '';
  }

  /** The figures of `--stats`, in ripgrep's words. */
  stats(): string {
    const { matches, lines, matchingFiles, files, bytesPrinted, bytesSearched } = this.#totals;
    return [
      '',
      `${matches} matches`,
      `${lines} matched lines`,
      `${matchingFiles} files contained matches`,
      `${files} files searched`,
      `${bytesPrinted} bytes printed`,
      `${bytesSearched} bytes searched`,
      `${((performance.now() - this.#started) / 1000).toFixed(6)} seconds spent searching`,
      `${process.uptime().toFixed(6)} seconds total\n`,
    ].join('\n');
  }

  #takeLines(): string {
    const out = this.#out;
    this.#out = '';
    if (this.output.stats) this.#totals.bytesPrinted += Buffer.byteLength(out);
    return out;
  }

  readonly #show = (line: FoundLine): void => {
    const { before, after, template, pattern } = this.#choices;
    if (line.isMatch) for (const [start] of line.spans) if (start >= 0) this.#matches++;
    if (!this.#showsLines) return;
    const isAdjacent = this.#lastLine === 0 || line.line === this.#lastLine + 1;
    this.#lastLine = line.line;
    const isReplaced = template !== undefined && line.spans.length > 0;
    if (!(isAdjacent && isReplaced)) this.#endRun();
    if (!isAdjacent && before + after > 0) this.printer.gap();
    if (isReplaced && pattern.crosses_lines) this.#run.push(line);
    else this.#out += this.printer.line(isReplaced ? replacedLine(line) : (line as ShownLine));
  };

  #endRun(): void {
    if (this.#run.length > 0) for (const line of replacedRun(this.#run.splice(0))) this.#out += this.printer.line(line);
  }
}
