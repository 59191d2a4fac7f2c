// Finds the matching lines of a text and the matches in each, alike for a pattern that stays in one line and one that
// crosses lines. The matching itself is the shared matcher's.
import type { Pattern, Range } from '@grepkit/core';
import { lineEnd, lineMatcher, type Replaced, replacementsIn } from '@grepkit/pattern';

/** A match in a line, and what replaces it if a template was given. */
export type Span = Range | Replaced;

export interface MatchFinder {
  /** Visits the end of each line that matches, in order. */
  eachLine(text: string, isAscii: boolean, visit: (end: number) => void): void;
  /** The matches that touch the line at `start`, counted from there. Lines must be asked about in order. */
  spansOf(line: string, start: number): Span[];
}

function spansIn(pattern: Pattern, text: string, template: string | undefined): Span[] {
  if (template?.includes('$')) return replacementsIn(pattern, text, template);
  const matcher = lineMatcher(pattern);
  const spans = pattern.crosses_lines ? matcher.spansInText(text) : matcher.spansInLine(text, Infinity);
  return template === undefined ? spans : spans.map(([start, end]) => [start, end, template]);
}

export function withinLines(pattern: Pattern, template: string | undefined): MatchFinder {
  return { eachLine: lineMatcher(pattern).eachLine, spansOf: (line) => spansIn(pattern, line, template) };
}

/** The place of a match's last character, or of the match itself if it is empty. */
const lastOf = ([start, end]: Span): number => Math.max(start, end - 1);

/** For the whole of one `text`. */
export function acrossLines(pattern: Pattern, template: string | undefined, text: string): MatchFinder {
  const spans = spansIn(pattern, text, template);
  let next = 0;
  return {
    eachLine(_, __, visit) {
      // What follows the last line end is no line.
      const limit = text === '' || text.endsWith('\n') ? text.length - 1 : text.length;
      let from = 0;
      for (const span of spans) {
        for (let at = Math.max(from, span[0]); at <= Math.min(lastOf(span), limit); at = from) {
          const end = lineEnd(text, at);
          visit(end);
          from = end + 1;
        }
      }
    },

    spansOf(line, start) {
      while (next < spans.length && lastOf(spans[next] as Span) < start) next++;
      const touching: Span[] = [];
      for (let i = next, span = spans[i]; span && span[0] <= start + line.length; span = spans[++i]) {
        const [from, to, ...replacement] = span;
        touching.push([from - start, to - start, ...replacement] as Span);
      }
      return touching;
    },
  };
}
