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
const NOT_ASCII = /[^\0-\x7f]/g;
/** The byte that stands for any character outside ASCII, and its code. */
const FOREIGN = '\x80';
const FOREIGN_CODE = 31;
/** A letter has one code in both cases, the digits share the next four, and all else in ASCII is 0. */
const CODES = Uint8Array.from({ length: 0x100 }, (_, unit) => {
  const digit = Number.parseInt(String.fromCharCode(unit), 36);
  if (unit >= 0x80) return FOREIGN_CODE;
  return digit >= 10 ? digit - 9 : digit >= 0 ? 27 + (digit % 4) : 0;
});

/**
 * Holds a text with one byte for each unit, which is read twice as fast as a string. Any chunk of a file fits, unless it
 * has a huge line. That gets a buffer of its own, so that its memory is not kept.
 */
const scratch = Buffer.allocUnsafeSlow(128 * 1024);

/** How the forms of `words` start. Every run that has a character outside ASCII is split too. */
export function startsFor(words: readonly string[]): Starts {
  const starts = new Uint8Array(TABLE_SIZE);
  for (let index = FOREIGN_CODE; index < TABLE_SIZE; index += 1 << CODE_BITS) starts[index] = 1;
  for (const start of words.flatMap((word) => startsOf(stemOf(word)))) {
    const codes = [...start.slice(0, START_LENGTH)].map((char) => CODES[char.charCodeAt(0)] ?? 0);
    // Any characters may follow a start that is shorter than the table's.
    const freeBits = CODE_BITS * (START_LENGTH - codes.length);
    const first = codes.reduce((index, code) => (index << CODE_BITS) | code, 0) << freeBits;
    if (!codes.includes(0)) starts.fill(1, first, first + (1 << freeBits));
  }
  return starts;
}

/** The last place of the first three characters from `from` on that `starts` has, or `length`. */
function nextListed(bytes: Uint8Array, starts: Starts, from: number, length: number): number {
  const codes = CODES;
  let index = 0;
  for (let at = from; at < length; at++) {
    index = ((index << CODE_BITS) | (codes[bytes[at] as number] as number)) & (TABLE_SIZE - 1);
    if (starts[index] === 1) return at;
  }
  return length;
}

/** Visits each run of letters and digits that may hold a wanted word, in order. `visit` must not call this again. */
export function eachRun(text: string, starts: Starts, visit: (start: number, end: number) => void): void {
  const { length } = text;
  const bytes = length <= scratch.length ? scratch : Buffer.allocUnsafeSlow(length);
  bytes.write(Buffer.byteLength(text) === length ? text : text.replace(NOT_ASCII, FOREIGN), 'latin1');
  for (let from = 0; from < length; ) {
    const last = nextListed(bytes, starts, from, length);
    const at = Math.max(from, last - 2);
    // No table can vouch for the two places before a character outside ASCII, or before the end.
    const isUnsure = last === length || (bytes[last] as number) >= 0x80;
    const end = isUnsure || mayStartWord(text, at) ? runEnd(text, at) : at;
    if (end > at) visit(runStart(text, at), end);
    from = end + 1;
  }
}
