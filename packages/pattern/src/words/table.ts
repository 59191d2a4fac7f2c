// Packs the tallies of some files into a `WordTable`, and looks terms up in one. A term's postings are pairs of numbers:
// the step from the previous file, and the count. A number takes seven bits a byte, low bits first, so most take one byte.
import type { WordTable } from '@grepkit/core';
import type { Tally } from './tally.js';
import type { Term } from './terms.js';

/** The length of a file that was not counted. A binary or empty file has the length 0. */
export const NOT_COUNTED = -1;

const MORE = 0x80;

export class TableBuilder {
  private readonly lengths: number[] = [];
  /** For each term, a file and its count, then the next file and its count. */
  private readonly postings = new Map<Term, number[]>();

  /** Adds the next file, with no tally if it could not be counted. */
  add(tally: Tally | undefined): void {
    const file = this.lengths.push(tally?.length ?? NOT_COUNTED) - 1;
    tally?.counts.forEach((count, term) => {
      const list = this.postings.get(term);
      if (list) list.push(file, count);
      else this.postings.set(term, [file, count]);
    });
  }

  build(): WordTable {
    const terms = Int32Array.from(this.postings.keys()).sort();
    const starts = new Uint32Array(terms.length + 1);
    const bytes: number[] = [];
    const write = (number: number): void => {
      let rest = number;
      for (; rest >= MORE; rest >>>= 7) bytes.push(rest | MORE);
      bytes.push(rest);
    };
    terms.forEach((term, i) => {
      const list = this.postings.get(term) as number[];
      for (let at = 0; at < list.length; at += 2) {
        write((list[at] as number) - (at > 0 ? (list[at - 2] as number) : 0));
        write(list[at + 1] as number);
      }
      starts[i + 1] = bytes.length;
    });
    return { lengths: Float64Array.from(this.lengths), terms, starts, postings: new Uint8Array(bytes) };
  }
}

function positionOf(terms: Int32Array, term: Term): number | undefined {
  let low = 0;
  for (let high = terms.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if ((terms[middle] as number) < term) low = middle + 1;
    else high = middle;
  }
  return terms[low] === term ? low : undefined;
}

/** Adds each file's count of `term` to `counts`, in which the table's first file is at `offset`. */
export function addCounts(
  { terms, starts, postings }: WordTable,
  term: Term,
  counts: Uint32Array,
  offset: number,
): void {
  const position = positionOf(terms, term);
  if (position === undefined) return;
  let at = starts[position] as number;
  const read = (): number => {
    let number = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = postings[at++] as number;
      number |= (byte & ~MORE) << shift;
      if (byte < MORE) return number;
    }
  };
  for (let file = offset, end = starts[position + 1] as number; at < end; ) {
    file += read();
    counts[file] = (counts[file] as number) + read();
  }
}

export function buffersOfTable({ lengths, terms, starts, postings }: WordTable): ArrayBuffer[] {
  return [lengths, terms, starts, postings].map(({ buffer }) => buffer as ArrayBuffer);
}
