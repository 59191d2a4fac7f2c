// What a scan looks for. A table counts every term; a scan counts a query's few, and skips the lines that can't hold one.
import { startsOf, stemOf } from './stem.js';
import type { Term } from './terms.js';

export interface Focus {
  terms: ReadonlySet<Term>;
  /** Matches every line that gives one of the terms. Without it, all lines are split. */
  prefilter: RegExp | undefined;
}

/** With more alternatives than this, a regex is slower than splitting every line. */
const MAX_ALTERNATIVES = 48;
const NOT_ASCII = String.raw`[^\0-\x7f]`;
/** These two capitals, the dotted I and the Kelvin sign, have ASCII letters in their lower case. */
const FOLDS_TO_ASCII = String.raw`[\u0130\u212a]`;

/** A regex for the lines that may hold a form of one of `words`. */
export function prefilterFor(words: readonly string[]): RegExp | undefined {
  const starts = [...new Set(words.flatMap((word) => startsOf(stemOf(word))))];
  const shortest = starts.filter((start) => !starts.some((other) => other !== start && start.startsWith(other)));
  // Outside ASCII, a regex's idea of case is not that of `toLowerCase`.
  const alternatives = new Set(shortest.map((start) => (/^\w+$/.test(start) ? start : NOT_ASCII)));
  if (alternatives.size > MAX_ALTERNATIVES) return undefined;
  return new RegExp([...alternatives, FOLDS_TO_ASCII].join('|'), 'i');
}

/** Calls `visit` for each line of `text` that passes the prefilter, with the line's offset. */
export function eachLine(text: string, prefilter: RegExp | undefined, visit: (line: string, at: number) => void): void {
  const finder = prefilter && new RegExp(prefilter, 'gi');
  for (let start = 0; start < text.length; ) {
    if (finder) {
      finder.lastIndex = start;
      if (!finder.test(text)) return;
      start = text.lastIndexOf('\n', finder.lastIndex - 1) + 1;
    }
    const newline = text.indexOf('\n', start);
    const end = newline < 0 ? text.length : newline;
    if (end > start) visit(text.slice(start, end), start);
    start = end + 1;
  }
}
