// A stream of results as ripgrep prints it: `path:line:text` for a pipe, and grouped under each path for a terminal.
import { type Match, type NumberedLine, numberedLines, type ResultFile, type Settings, TOP_LEVEL } from '@grepkit/core';
import { visible } from './visible.js';

export interface UnixStyle extends Partial<Pick<Settings, 'line_number' | 'column'>> {
  /** Group lines under their path, and show control characters as pictures. */
  terminal?: boolean;
  color?: boolean;
  /** End each path with a NUL. */
  null?: boolean;
}

export interface UnixPrinter {
  /** The text for the next entry of the stream. */
  add(file: ResultFile): string;
  /** The text that was held back. */
  end(): string;
}

const PATH = '35';
const NUMBER = '32';
const MATCH = '1;31';
const CLIPPED = ' [clipped]';

export function unixPrinter({
  line_number = true,
  column,
  terminal,
  color,
  null: endsWithNul,
}: UnixStyle): UnixPrinter {
  const paint = (code: string, text: string): string => (color ? `\x1b[${code}m${text}\x1b[0m` : text);
  const safe = terminal ? visible : (text: string): string => text;
  let path: string | undefined;
  let shownPath = '';
  /** The last line printed of this file. */
  let printed = 0;
  let started = false;
  /** Context after the last match. The file's next entry may hold those lines as matches. */
  let held: NumberedLine[] = [];

  function row(line: number, mark: string, text: string, at?: number): string {
    const where = terminal ? '' : shownPath + (endsWithNul ? '\0' : mark);
    return `${where}${line_number ? paint(NUMBER, String(line)) + mark : ''}${column && at ? `${at}${mark}` : ''}${text}\n`;
  }

  function painted({ text, ranges, clipped }: Match): string {
    let out = '';
    let at = 0;
    for (const [start, end] of color ? ranges : []) {
      out += safe(text.slice(at, start)) + paint(MATCH, safe(text.slice(start, end)));
      at = end;
    }
    return out + safe(text.slice(at)) + (clipped ? CLIPPED : '');
  }

  function matchRows(match: Match): string {
    const { line, parts, ranges, end_line, text } = match;
    if (parts?.length) {
      const columnOf = (i: number): number => match.column + (ranges[i]?.[0] ?? 0) - (ranges[0]?.[0] ?? 0);
      return parts.map((part, i) => row(line, ':', paint(MATCH, safe(part)), columnOf(i))).join('');
    }
    if (end_line === undefined || end_line === line) return row(line, ':', painted(match), match.column);
    return (text + (match.clipped ? CLIPPED : ''))
      .split('\n')
      .map((part, i) => row(line + i, ':', safe(part), i === 0 ? match.column : 1))
      .join('');
  }

  function rows(lines: NumberedLine[], hasContext: boolean): string {
    let out = '';
    for (const { line, text, match } of lines) {
      if (hasContext && (printed === 0 ? started && !terminal : line > printed + 1)) out += '--\n';
      out += match ? matchRows(match) : row(line, '-', safe(text));
      printed = match?.end_line ?? line;
      started = true;
    }
    return out;
  }

  const end = (before = Infinity): string =>
    rows(
      held.splice(0).filter(({ line }) => line < before),
      true,
    );

  return {
    end: () => end(),
    add(file) {
      const { matches, count, symbols } = file;
      let out = end(file.path === path ? matches?.[0]?.line : Infinity);
      if (file.path !== path) {
        path = file.path;
        shownPath = paint(PATH, safe(path));
        printed = 0;
        if (terminal && matches) out += `${started ? '\n' : ''}${shownPath}\n`;
      }
      const head = shownPath + (endsWithNul ? '\0' : ':');
      if (symbols) {
        const rows = symbols.map(({ name, kind, lineRange, count }) =>
          kind === TOP_LEVEL
            ? `${head}0-0:top level:${count}\n`
            : `${head}${lineRange.start}-${lineRange.end}:${kind} ${safe(name)}:${count}\n`,
        );
        return rows.join('') + (file.clipped ? `${head}${CLIPPED.trim()}\n` : '');
      }
      if (!matches) return count === undefined ? shownPath + (endsWithNul ? '\0' : '\n') : `${head}${count}\n`;
      const lines = numberedLines(matches, printed);
      held = lines.splice(lines.findLastIndex(({ match }) => match) + 1);
      return out + rows(lines, Boolean(matches[0]?.before ?? matches[0]?.after));
    },
  };
}
