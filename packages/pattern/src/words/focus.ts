// What a scan looks for. A table counts every term; a scan counts a query's few, and splits only the runs of letters and
// digits in which a word starts as one of those does.
import { mayStartWord, runEnd, runStart } from './split.js';
import { startsOf, stemOf } from './stem.js';
import type { Term } from './terms.js';

/** For each three characters, by their codes, whether a wanted word may start with them. */
export type Starts = Uint8Array;

export interface Focus {
  terms: ReadonlySet<Term>;
  starts: Starts;
  /** For the last word of each wanted name, the fewest words that such a name has. */
  nameLengths: ReadonlyMap<Term, number>;
}

const CODE_BITS = 5;
const START_LENGTH = 3;
const TABLE_SIZE = 1 << (CODE_BITS * START_LENGTH);
const ASCII = 0x80;
/** A letter has one code in both cases, two digits share each of the codes after those, and all else is 0. */
const CODES = Uint8Array.from({ length: ASCII }, (_, unit) => {
  const digit = Number.parseInt(String.fromCharCode(unit), 36);
  return digit >= 10 ? digit - 9 : digit >= 0 ? 27 + (digit % 5) : 0;
});

/** How the forms of `words` start. A start outside ASCII needs no entry, as every run with such a character is split. */
export function startsFor(words: readonly string[]): Starts {
  const starts = new Uint8Array(TABLE_SIZE);
  for (const start of words.flatMap((word) => startsOf(stemOf(word)))) {
    const codes = [...start.slice(0, START_LENGTH)].map((char) => CODES[char.charCodeAt(0)] ?? 0);
    // Any characters may follow a start that is shorter than the table's.
    const freeBits = CODE_BITS * (START_LENGTH - codes.length);
    const first = codes.reduce((index, code) => (index << CODE_BITS) | code, 0) << freeBits;
    if (!codes.includes(0)) starts.fill(1, first, first + (1 << freeBits));
  }
  return starts;
}

/** The first place from `from` on at which a wanted word may start, or a character outside ASCII stands. */
function nextStart(text: string, starts: Starts, from: number): number {
  let index = 0;
  for (let at = from; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    index = ((index << CODE_BITS) | (unit < ASCII ? (CODES[unit] as number) : 0)) & (TABLE_SIZE - 1);
    if (starts[index] === 1 && mayStartWord(text, at - 2)) return at - 2;
    // The place before is taken too, since a word of one letter may end there.
    if (unit >= ASCII) return Math.max(from, at - 1);
  }
  // The last places have too few characters after them to be looked up.
  return Math.max(from, text.length - 2);
}

/** Visits each run of letters and digits that may hold a wanted word, in order. */
export function eachRun(text: string, starts: Starts, visit: (start: number, end: number) => void): void {
  for (let at = nextStart(text, starts, 0); at < text.length; ) {
    const end = runEnd(text, at);
    if (end > at) visit(runStart(text, at), end);
    at = nextStart(text, starts, end + 1);
  }
}
