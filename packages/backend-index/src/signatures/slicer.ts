// Turns blocks' signatures, which come one at a time, into rows: one for each signature bit, with a bit for each block.
import { SIGNATURE_BITS } from './grams.js';

/** The block being signed, one byte for each bit. */
export const marks: Uint8Array = new Uint8Array(SIGNATURE_BITS);
const markWords = new Int32Array(marks.buffer);
/** Each holds eight blocks, a byte for each signature bit. Reused from one segment to the next. */
const groups: Int32Array[] = [];

/** Moves the marks to the segment's next block. */
export function takeMarks(block: number): void {
  const shift = block & 7;
  if (shift === 0) groups[block >> 3] = groups[block >> 3]?.fill(0) ?? new Int32Array(markWords.length);
  const group = groups[block >> 3] as Int32Array;
  const words = markWords;
  for (let i = 0; i < SIGNATURE_BITS / 4; i += 4) {
    (group[i] as number) |= (words[i] as number) << shift;
    (group[i + 1] as number) |= (words[i + 1] as number) << shift;
    (group[i + 2] as number) |= (words[i + 2] as number) << shift;
    (group[i + 3] as number) |= (words[i + 3] as number) << shift;
  }
  words.fill(0);
}

/** The rows for the blocks taken so far. Bits past the last block mean nothing. */
export function rowsOf(blocks: number): Int32Array {
  const width = Math.ceil(blocks / 32);
  const rows = new Int32Array(SIGNATURE_BITS * width);
  for (let word = 0; word < width; word++) {
    const [a, b, c, d] = [0, 1, 2, 3].map((i) => new Uint8Array((groups[word * 4 + i] ?? markWords).buffer)) as [
      Uint8Array,
      Uint8Array,
      Uint8Array,
      Uint8Array,
    ];
    for (let row = 0; row < SIGNATURE_BITS; row++) {
      rows[row * width + word] =
        (a[row] as number) | ((b[row] as number) << 8) | ((c[row] as number) << 16) | ((d[row] as number) << 24);
    }
  }
  return rows;
}
