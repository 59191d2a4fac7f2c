// Cuts long lines to a window, so that one minified file can't fill a page.
import { MAX_LINE, type Match, type Range, type Settings } from '@grepkit/core';

/** More than this beside a node or a symbol on its line is minified code. */
export const MAX_BESIDE = 200;
const MAX_PARTS = 100;
/** How much of the window goes before the match. */
const LEAD = 150;

const splitsPair = (text: string, at: number): boolean => (text.charCodeAt(at) & 0xfc00) === 0xdc00;

/** The start of a line, up to the limit. */
export function clipLine(line: string): string {
  return line.length <= MAX_LINE ? line : line.slice(0, splitsPair(line, MAX_LINE) ? MAX_LINE - 1 : MAX_LINE);
}

/** A matching line as the caller sees it. `whole` leaves it uncut. */
export function presentLine(
  match: Match,
  { trim, only_matching }: Pick<Settings, 'trim' | 'only_matching'>,
  whole = false,
): Match {
  const { text, ranges } = match;
  if (!trim && !only_matching && (whole || text.length <= MAX_LINE)) return match;
  let start = trim ? text.length - text.trimStart().length : 0;
  let end = trim ? Math.max(start, text.trimEnd().length) : text.length;
  let clipped = !whole && end - start > MAX_LINE;
  if (clipped) {
    const [from, to] = ranges[0] ?? [match.column - 1, match.column - 1];
    start = Math.max(start, Math.min(from - Math.max(0, Math.min(LEAD, MAX_LINE - (to - from))), end - MAX_LINE));
    end = start + MAX_LINE;
    if (splitsPair(text, start)) start++;
    if (splitsPair(text, end)) end--;
  }
  const shown = ranges
    .map(([from, to]): Range => [Math.max(from, start) - start, Math.min(to, end) - start])
    .filter(([from, to]) => from < to);
  const presented: Match = { ...match, text: text.slice(start, end), ranges: shown };
  if (only_matching) {
    const parts = (whole ? ranges : ranges.slice(0, MAX_PARTS)).map(([from, to]) => text.slice(from, to));
    presented.parts = whole ? parts : parts.map(clipLine);
    clipped ||= parts.length < ranges.length;
  }
  return clipped ? { ...presented, clipped } : presented;
}
