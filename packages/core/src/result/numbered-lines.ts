// Turns matches, each with its own context, into the lines that a printer shows.
import type { Match } from './result.js';

export interface NumberedLine {
  line: number;
  text: string;
  /** Absent on a context line. */
  match?: Match;
}

/**
 * A file's matches and their context in line order, with each context line once and none that is itself a match.
 * `shownUpTo` is the last line that an earlier call gave for the same file.
 */
export function numberedLines(matches: readonly Match[], shownUpTo = 0): NumberedLine[] {
  const lines: NumberedLine[] = [];
  let shown = shownUpTo;
  const addContext = (texts: string[] | undefined, first: number, limit: number): void => {
    texts?.forEach((text, i) => {
      if (first + i <= shown || first + i >= limit) return;
      shown = first + i;
      lines.push({ line: shown, text });
    });
  };
  matches.forEach((match, i) => {
    const last = match.end_line ?? match.line;
    addContext(match.before, match.line - (match.before?.length ?? 0), match.line);
    lines.push({ line: match.line, text: match.text, match });
    shown = Math.max(shown, last);
    addContext(match.after, last + 1, matches[i + 1]?.line ?? Infinity);
  });
  return lines;
}
