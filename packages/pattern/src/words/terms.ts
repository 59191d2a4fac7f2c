// A term is what is counted in a file: a word, or the whole of a name that the file defines. It is a 32-bit hash of
// stems, so that a table of terms holds no strings. Two terms that collide count as one, in a table and in a scan alike.
import { WordCursor } from './split.js';
import { stemOf } from './stem.js';

export type Term = number;

const FNV_BASIS = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;
const GOLDEN = 0x9e3779b1 | 0;
const CACHE_BITS = 16;
const DIGIT_NINE = 0x39;

/** For each recent word, two hashes of its spelling and its term. Stemming takes fifty times as long as a lookup. */
const recent = new Int32Array(3 << CACHE_BITS);

const mix = (term: Term, other: number): Term => Math.imul(((term << 13) | (term >>> 19)) ^ other, GOLDEN);

/** Numbers and single letters are not joined, or each hexadecimal number would make terms of its own. */
const isJoinable = (text: string, start: number, end: number): boolean =>
  end - start > 1 && text.charCodeAt(start) > DIGIT_NINE;

export function termOf(word: string): Term {
  const stem = stemOf(word);
  let term = FNV_BASIS;
  for (let i = 0; i < stem.length; i++) term = Math.imul(term ^ stem.charCodeAt(i), FNV_PRIME);
  return term;
}

/** The term of the word that lies between two places in a text. */
export function termAt(text: string, start: number, end: number): Term {
  let first = FNV_BASIS;
  let second = 1;
  for (let i = start; i < end; i++) {
    const unit = text.charCodeAt(i);
    first = Math.imul(first ^ unit, FNV_PRIME);
    second = mix(second, unit);
  }
  const slot = 3 * (second >>> (32 - CACHE_BITS));
  if (recent[slot] !== first || recent[slot + 1] !== second) {
    recent[slot] = first;
    recent[slot + 1] = second;
    recent[slot + 2] = termOf(text.slice(start, end));
  }
  return recent[slot + 2] as Term;
}

export function termsOf(text: string): Term[] {
  const terms: Term[] = [];
  for (const cursor = new WordCursor(text); cursor.next(); ) terms.push(termAt(text, cursor.start, cursor.end));
  return terms;
}

/** Calls `visit` for each word of a line, and for each two that are written as one: `websocket` must find `WebSocket`. */
export function eachTerm(
  line: string,
  visit: (term: Term, isJoined: boolean, start: number) => void,
  from = 0,
  to = line.length,
): void {
  let lastStart = -1;
  let lastEnd = -1;
  for (const cursor = new WordCursor(line, from, to); cursor.next(); ) {
    const { start, end } = cursor;
    visit(termAt(line, start, end), false, start);
    if (start === lastEnd && isJoinable(line, lastStart, start) && isJoinable(line, start, end))
      visit(termAt(line, lastStart, end), true, lastStart);
    lastStart = start;
    lastEnd = end;
  }
}

/** The term for a whole name, from its words. `get_user` and `getUsers` have the same one. */
export const nameTerm = (words: readonly Term[]): Term => words.reduce(mix, 2);

/** Counted once in a file that says at its top that a program wrote it. */
export const GENERATED: Term = 3;
