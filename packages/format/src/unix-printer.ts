// A stream of results as ripgrep prints it: `path:line:text` for a pipe, and grouped under each path for a terminal.
import { type Match, type NumberedLine, numberedLines, type Range, type ResultFile, TOP_LEVEL } from '@grepkit/core';
import { CLIPPED, LinePrinter, type UnixStyle } from './line-printer.js';

export interface UnixPrinter {
  /** The text for the next entry of the stream. */
  add(file: ResultFile): string;
  /** The text that was held back. */
  end(): string;
}

/** A result has no range for an empty match, or for a node of several lines, but each has a column. */
const AT_THE_START: Range[] = [[0, 0]];

function matchRows(printer: LinePrinter, { line, end_line, column, text, ranges, parts, clipped }: Match): string {
  const lead = column - 1 - (ranges[0]?.[0] ?? 0);
  if (parts?.length) {
    const row = (part: string, i: number): string =>
      printer.line({ line, text: part, isMatch: true, spans: [[0, part.length]], lead: lead + (ranges[i]?.[0] ?? 0) });
    return parts.map(row).join('');
  }
  if (end_line === undefined || end_line === line)
    return printer.line({ line, text, isMatch: true, spans: ranges.length > 0 ? ranges : AT_THE_START, lead, clipped });
  const texts = text.split('\n');
  const row = (part: string, i: number): string =>
    printer.line({
      line: line + i,
      text: part,
      isMatch: true,
      spans: AT_THE_START,
      lead: i === 0 ? column - 1 : 0,
      clipped: clipped && i === texts.length - 1,
    });
  return texts.map(row).join('');
}

function symbolRows(printer: LinePrinter, { symbols = [], clipped }: ResultFile): string {
  const rows = symbols.map(({ name, kind, lineRange, count }) =>
    kind === TOP_LEVEL
      ? `0-0:top level:${count}`
      : `${lineRange.start}-${lineRange.end}:${kind} ${printer.safe(name)}:${count}`,
  );
  return [...rows, ...(clipped ? [CLIPPED] : [])].map((row) => `${printer.front()}${row}\n`).join('');
}

/** Pass `printer` to go on from lines that it has already printed. */
export function unixPrinter(style: UnixStyle, printer: LinePrinter = new LinePrinter(style)): UnixPrinter {
  let path: string | undefined;
  /** The last line printed of this file. */
  let printed = 0;
  /** Context after the last match. The file's next entry may hold those lines as matches. */
  let held: NumberedLine[] = [];

  function rows(lines: NumberedLine[], hasContext: boolean): string {
    let out = '';
    for (const { line, text, match } of lines) {
      if (hasContext && printed > 0 && line > printed + 1) printer.gap();
      out += match ? matchRows(printer, match) : printer.line({ line, text, isMatch: false, spans: [] });
      printed = match?.end_line ?? line;
    }
    return out;
  }

  function release(before = Infinity): string {
    const lines = held.splice(0).filter(({ line }) => line < before);
    return rows(lines, true);
  }

  return {
    end: () => release(),
    add(file) {
      const { matches, count } = file;
      const hasContext = Boolean(matches?.[0]?.before ?? matches?.[0]?.after);
      const out = release(file.path === path ? matches?.[0]?.line : Infinity);
      if (file.path !== path) {
        path = file.path;
        printed = 0;
        printer.startFile(path, hasContext);
      }
      if (file.symbols) return symbolRows(printer, file);
      if (!matches) return count === undefined ? printer.pathRow() : `${printer.front()}${count}\n`;
      const lines = numberedLines(matches, printed);
      held = lines.splice(lines.findLastIndex(({ match }) => match) + 1);
      return out + rows(lines, hasContext);
    },
  };
}
