// Searches one text in a single pass, as its chunks arrive, and hands over each selected line with its context.
// It keeps only the lines that may yet be context, so its memory is bounded, unless the pattern crosses lines.
import { isAscii } from 'node:buffer';
import { type Pattern, SearchError } from '@grepkit/core';
import type { ShownLine } from '@grepkit/format';
import { lineEnd, lineMatcher, lineStart, MAX_WHOLE_FILE_BYTES } from '@grepkit/pattern';
import { countNewlines } from './count-newlines.js';
import { acrossLines, type MatchFinder, type Span, withinLines } from './match-finder.js';

export interface LineChoices {
  pattern: Pattern;
  invert: boolean;
  maxCount: number;
  before: number;
  /** With `passthru`, every line is shown, and `after` has no effect. */
  after: number;
  passthru: boolean;
  /** Each of these costs time, so it is worked out only if wanted. */
  wants: { numbers: boolean; offsets: boolean; spans: boolean };
  template: string | undefined;
  /** Lines are printed as they are and never counted, so a run of them may be handed over as one. */
  joinsRuns: boolean;
}

export type FoundLine = Omit<ShownLine, 'spans'> & { spans: readonly Span[] };

const NO_SPANS: readonly Span[] = [];
const NEWLINE = 10;
const RETURN = 13;

export class LineSearch {
  /** Selected lines so far. */
  count = 0;
  readonly #choices: LineChoices;
  /** Without it, lines are only counted. */
  readonly #show: ((line: FoundLine) => void) | undefined;
  readonly #numbersLines: boolean;
  /** Nothing in a chunk without these bytes is shown or counted. */
  readonly #needle: Buffer | undefined;
  #finder: MatchFinder;
  #chunk: Buffer = Buffer.alloc(0);
  #text = '';
  /** The next line's start in the text, its start in the chunk, and its number. */
  #at = 0;
  #byteAt = 0;
  #line = 1;
  #bytesBeforeChunk = 0;
  #contextLeft: number;
  readonly #mayBeContext: FoundLine[] = [];
  readonly #heldChunks: Buffer[] = [];
  #heldBytes = 0;

  constructor(choices: LineChoices, show: ((line: FoundLine) => void) | undefined) {
    const { pattern, invert, before, after, passthru, wants, template } = choices;
    this.#choices = choices;
    this.#show = show;
    this.#numbersLines = wants.numbers || wants.offsets || before + after > 0;
    this.#needle = invert || passthru || before + after > 0 ? undefined : lineMatcher(pattern).needle;
    this.#finder = withinLines(pattern, template);
    this.#contextLeft = passthru ? Infinity : 0;
  }

  /** No later line can be shown or counted. */
  get isDone(): boolean {
    return this.count >= this.#choices.maxCount && this.#contextLeft === 0;
  }

  /** `chunk` is whole lines in UTF-8. It may be overwritten afterwards. */
  add(chunk: Buffer): void {
    if (this.#choices.pattern.crosses_lines) this.#hold(chunk);
    else if (!this.#needle || chunk.includes(this.#needle)) {
      const ascii = isAscii(chunk);
      this.#search(chunk, chunk.toString(ascii ? 'latin1' : 'utf8'), ascii);
    } else if (this.#numbersLines) {
      this.#start(chunk, '');
      this.#line += countNewlines(chunk);
    }
  }

  /** Call after the last chunk. */
  end(): void {
    if (this.#heldChunks.length === 0) return;
    const { pattern, template } = this.#choices;
    const whole = Buffer.concat(this.#heldChunks.splice(0));
    const text = pattern.sees_cr ? whole.toString() : whole.toString().replaceAll('\r\n', '\n');
    this.#finder = acrossLines(pattern, template, text);
    this.#search(whole, text, false);
  }

  #hold(chunk: Buffer): void {
    this.#heldChunks.push(Buffer.from(chunk));
    this.#heldBytes += chunk.length;
    if (this.#heldBytes <= MAX_WHOLE_FILE_BYTES) return;
    const message = `The input is over ${MAX_WHOLE_FILE_BYTES / 2 ** 20} MB, the limit for a pattern that crosses lines.`;
    throw new SearchError('INVALID_REQUEST', message, 'Match within one line, and add -A or -B for the others.');
  }

  #start(chunk: Buffer, text: string): void {
    this.#bytesBeforeChunk += this.#chunk.length;
    this.#chunk = chunk;
    this.#text = text;
    this.#at = 0;
    this.#byteAt = 0;
  }

  #search(chunk: Buffer, text: string, ascii: boolean): void {
    this.#start(chunk, text);
    if (this.#choices.invert) {
      const joinsRuns = this.#choices.joinsRuns && text.endsWith('\n') && !text.includes('\r');
      const selectUpTo = (limit: number): void => {
        while (this.#at < limit) this.#select(joinsRuns ? limit - 1 : lineEnd(text, this.#at));
      };
      this.#finder.eachLine(text, ascii, (end) => {
        selectUpTo(lineStart(text, end));
        this.#passOver(end + 1);
      });
      selectUpTo(text.length);
    } else {
      this.#finder.eachLine(text, ascii, (end) => {
        if (this.#show) this.#passOver(lineStart(text, end));
        this.#select(end);
      });
      this.#passOver(text.length);
    }
  }

  /** Moves past the next line, which ends at `end`. */
  #advance(end: number): void {
    this.#at = end + 1;
    this.#line++;
    // A bad byte is longer as text, so offsets are counted in the bytes themselves.
    if (this.#choices.wants.offsets) this.#byteAt = this.#chunk.indexOf(NEWLINE, this.#byteAt) + 1;
  }

  /** The next line, which ends at `end`. */
  #take(end: number, isSelected: boolean): FoundLine {
    const { pattern, invert, wants } = this.#choices;
    const start = this.#at;
    const hasNewline = end < this.#text.length;
    const hasReturn = hasNewline && end > start && this.#text.charCodeAt(end - 1) === RETURN;
    const text = this.#text.slice(start, hasReturn ? end - 1 : end);
    const spans =
      wants.spans && isSelected !== invert
        ? this.#finder.spansOf(hasReturn && pattern.sees_cr ? `${text}\r` : text, start)
        : NO_SPANS;
    const offset = this.#bytesBeforeChunk + this.#byteAt;
    const ending = Number(hasNewline) + Number(hasReturn);
    const line = { line: this.#line, text, isMatch: isSelected, spans, offset, ending };
    this.#advance(end);
    return line;
  }

  #select(end: number): void {
    const { maxCount, after, passthru } = this.#choices;
    const isWithinCount = this.count < maxCount;
    if (isWithinCount) this.count++;
    if (!this.#show) this.#advance(end);
    else if (isWithinCount) {
      if (this.#mayBeContext.length > 0) this.#mayBeContext.splice(0).forEach(this.#show);
      this.#show(this.#take(end, true));
      if (!passthru) this.#contextLeft = after;
    } else if (this.#contextLeft > 0) {
      // As in ripgrep, a match in the context of the last one is still marked as a match.
      this.#contextLeft--;
      this.#show(this.#take(end, !passthru));
    } else this.#advance(end);
  }

  /** Moves past the lines before `limit`, none of which is selected. */
  #passOver(limit: number): void {
    const text = this.#text;
    const end = Math.min(limit, text.length);
    for (; this.#at < end && this.#contextLeft > 0; this.#contextLeft--)
      this.#show?.(this.#take(lineEnd(text, this.#at), false));
    if (!this.#numbersLines) {
      this.#at = limit;
      return;
    }
    const { before } = this.#choices;
    let keptFrom = end;
    for (let kept = 0; kept < before && keptFrom > this.#at; kept++) keptFrom = lineStart(text, keptFrom - 1);
    while (this.#at < keptFrom) this.#advance(lineEnd(text, this.#at));
    while (this.#at < end) {
      if (this.#mayBeContext.push(this.#take(lineEnd(text, this.#at), false)) > before) this.#mayBeContext.shift();
    }
  }
}
