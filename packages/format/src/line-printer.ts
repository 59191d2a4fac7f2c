// Lays out lines as ripgrep does: the path, numbers and separators in front of each, and its matches in colour.
// It is told which lines to print, and knows nothing of where they came from.
import type { Range } from '@grepkit/core';
import { previewOf, standInFor } from './long-lines.js';
import { visible } from './visible.js';

export interface UnixStyle {
  line_number?: boolean;
  /** Counts bytes, from 1. */
  column?: boolean;
  byte_offset?: boolean;
  with_filename?: boolean;
  /** Show control characters as pictures. */
  terminal?: boolean;
  /** Group lines under their path. Default: on a terminal. */
  heading?: boolean;
  color?: boolean;
  /** End each path with a NUL. */
  null?: boolean;
  /** A row for each match, with only the matched text. */
  only_matching?: boolean;
  /** A row for each match, with the whole line. */
  vimgrep?: boolean;
  /** Drop the white space at the start of each line. */
  trim?: boolean;
  /** Leave out a line of more bytes than this, or with a preview all but its start. */
  max_columns?: number;
  max_columns_preview?: boolean;
  path_separator?: string;
  field_match_separator?: string;
  field_context_separator?: string;
  /** False for none. */
  context_separator?: string | false;
}

export interface ShownLine {
  line: number;
  text: string;
  /** False for context. */
  isMatch: boolean;
  /** Its matches, where they were looked for. One that crosses lines may start before 0, or end past the text. */
  spans: readonly Range[];
  /** Where the line starts in its file, in bytes. */
  offset?: number;
  /** How many columns were cut from the start of `text`. */
  lead?: number;
  /** The bytes of its line end, which count toward `max_columns`. */
  ending?: number;
  clipped?: boolean;
}

const PATH = '35';
const NUMBER = '32';
const MATCH = '1;31';
export const CLIPPED = '[clipped]';

export class LinePrinter {
  readonly #style: UnixStyle;
  readonly #isGrouped: boolean;
  /** No choice of style changes a line's text. */
  readonly #isPlain: boolean;
  #path = '';
  /** What stands before the numbers of a matching line, and of a context line. */
  #fronts = { match: '', context: '' };
  /** What goes before the next line: a heading or a separator. */
  #due = '';
  #hasPrinted = false;

  constructor(style: UnixStyle) {
    this.#style = style;
    this.#isGrouped = !style.vimgrep && (style.heading ?? style.terminal ?? false);
    this.#isPlain = !(style.color || style.terminal || style.trim || style.max_columns);
  }

  /** A line with no match in it is printed just as it is. */
  get isBare(): boolean {
    const { with_filename, line_number, byte_offset } = this.#style;
    return this.#isPlain && with_filename === false && line_number === false && !byte_offset;
  }

  /** Text that can't disturb a terminal. */
  safe(text: string): string {
    return this.#style.terminal ? visible(text) : text;
  }

  /** The path as the start of a row. */
  front(separator = ':'): string {
    return this.#style.with_filename === false ? '' : this.#path + (this.#style.null ? '\0' : separator);
  }

  /** The path as a row of its own. */
  pathRow(): string {
    return this.#path + (this.#style.null ? '\0' : '\n');
  }

  startFile(path: string, hasContext = false): void {
    const { path_separator, field_match_separator = ':', field_context_separator = '-' } = this.#style;
    this.#path = this.#paint(PATH, this.safe(path_separator ? path.split('/').join(path_separator) : path));
    this.#due = '';
    if (this.#isGrouped) this.#due = (this.#hasPrinted ? '\n' : '') + this.front('\n');
    else {
      this.#fronts = { match: this.front(field_match_separator), context: this.front(field_context_separator) };
      if (hasContext && this.#hasPrinted) this.gap();
    }
  }

  /** Says that the next line of this file does not follow the last. */
  gap(): void {
    const { context_separator = '--' } = this.#style;
    if (context_separator !== false) this.#due = `${context_separator}\n`;
  }

  line(line: ShownLine): string {
    const { only_matching, vimgrep } = this.#style;
    const { text, spans } = line;
    let rows = this.#due;
    this.#due = '';
    this.#hasPrinted = true;
    if (spans.length === 0 || !(only_matching || vimgrep))
      return rows + this.#row(line, spans[0]?.[0], 0, this.#body(line, text, spans));

    for (const [start, end] of spans) {
      const from = Math.max(0, start);
      if (only_matching) {
        const part = text.slice(from, end);
        // Of a match that crosses lines, a line that holds nothing gets no row.
        if (part !== '' || start === end)
          rows += this.#row(line, from, from, this.#body(line, part, [[0, part.length]]));
      } else if (start >= 0) rows += this.#row(line, from, from, this.#body(line, text, [[start, end]]));
    }
    return rows;
  }

  #paint(code: string, text: string): string {
    return this.#style.color && text !== '' ? `\x1b[${code}m${text}\x1b[0m` : text;
  }

  /** `columnAt` and `offsetAt` are the places in the line's text that the two numbers point to. */
  #row(line: ShownLine, columnAt: number | undefined, offsetAt: number, body: string): string {
    const style = this.#style;
    const mark = line.isMatch ? (style.field_match_separator ?? ':') : (style.field_context_separator ?? '-');
    let row = line.isMatch ? this.#fronts.match : this.#fronts.context;
    if (style.line_number !== false) row += this.#paint(NUMBER, String(line.line)) + mark;
    if (style.column && columnAt !== undefined) row += (line.lead ?? 0) + bytesBefore(line, columnAt) + 1 + mark;
    if (style.byte_offset) row += (line.offset ?? 0) + bytesBefore(line, offsetAt) + mark;
    return `${row}${body}${line.clipped ? ` ${CLIPPED}` : ''}\n`;
  }

  /** `text` is the line or a part of it, and `spans` are what to colour in that. */
  #body(line: ShownLine, text: string, spans: readonly Range[]): string {
    if (this.#isPlain) return text;
    const { trim, max_columns, max_columns_preview, only_matching, color } = this.#style;
    const start = trim ? (/^[\t-\r ]*/.exec(text)?.[0].length ?? 0) : 0;
    const isPart = only_matching === true && line.spans.length > 0;
    // As in ripgrep, the line end counts unless it had to be taken off to colour the line.
    const ending = isPart || (color && spans.length > 0) ? 0 : (line.ending ?? 1);
    if (!max_columns || Buffer.byteLength(text) - start + ending <= max_columns)
      return this.#painted(text, spans, start, text.length);
    if (!max_columns_preview) return standInFor(line.isMatch, isPart ? 0 : line.spans.length);
    const { end, note } = previewOf(text, start, max_columns, color ? spans : line.spans);
    return this.#painted(text, spans, start, end) + note;
  }

  #painted(text: string, spans: readonly Range[], start: number, end: number): string {
    let out = '';
    let at = start;
    for (const span of this.#style.color ? spans : []) {
      const [from, to] = [Math.max(at, span[0]), Math.min(end, span[1])];
      if (from >= to) continue;
      out += this.safe(text.slice(at, from)) + this.#paint(MATCH, this.safe(text.slice(from, to)));
      at = to;
    }
    return out + this.safe(text.slice(at, end));
  }
}

function bytesBefore({ text }: ShownLine, at: number): number {
  return at > 0 ? Buffer.byteLength(text.slice(0, at)) : 0;
}
