// A block's signature has one bit, by hash, for each gram in it. A block can hold a text only if it has the bits of
// all the text's grams.
//
// There are three kinds of gram, which measured best on source code: any three bytes, whatever their case; five letters,
// whatever their case, which tell apart names made of the same common pieces; and three capitals. A letter is any byte
// with the bit 0x40, so `_` is one, and the bit 0x20 is its case. A word is four bytes of text, the first in the low bits.

export const SHORT_GRAM = 3;
export const LONG_GRAM = 5;
/** A block of 4 KB sets about a quarter of them, and one of 1 KB a tenth. Each hash below keeps its top 12 bits. */
export const SIGNATURE_BITS = 4096;

/** U+FFFD, which stands for each byte that is not UTF-8. */
export const REPLACEMENT = '\uFFFD';
/**
 * The bits of a text that holds U+FFFD. Searching for it alone is how files in other encodings are found, and its one
 * gram would let a quarter of all blocks through. A block has all of these by chance only if it is nearly full.
 */
export const REPLACEMENT_BITS: readonly number[] = Array.from({ length: 24 }, (_, i) => 1 + i * 170);

// A multiplier that ends in a zero byte drops the word's fourth byte.
function shortBit(word: number): number {
  return Math.imul(word | 0x20202020, 0x3779b100) >>> 20;
}

function capitalsBit(word: number): number {
  return Math.imul(word, 0x27d4eb00) >>> 20;
}

function longBit(word: number, next: number): number {
  return Math.imul((word | 0x20202020) ^ Math.imul(next | 0x20202020, 33), 0xc2b2ae35) >>> 20;
}

/** Visits the bit of each gram that lies wholly between `start` and `end`. */
function eachBit(bytes: Uint8Array, start: number, end: number, visit: (bit: number) => void): void {
  const byte = (at: number): number => (at < end ? (bytes[at] as number) : 0);
  for (let at = start; at + SHORT_GRAM <= end; at++) {
    const word = byte(at) | (byte(at + 1) << 8) | (byte(at + 2) << 16) | (byte(at + 3) << 24);
    const next = (word >>> 8) | (byte(at + 4) << 24);
    visit(shortBit(word));
    if ((word & 0x606060) === 0x404040) visit(capitalsBit(word));
    if ((word & next & 0x40404040) === 0x40404040) visit(longBit(word, next));
  }
}

/** The signature bits that a block with `text` in it must have. */
export function bitsOf(text: string): number[] {
  const bytes = Buffer.from(text);
  const bits = new Set(text.includes(REPLACEMENT) ? REPLACEMENT_BITS : []);
  eachBit(bytes, 0, bytes.length, (bit) => bits.add(bit));
  return [...bits];
}

/**
 * `eachBit` for a whole block, four places at a time, as this loop is most of the time that a build takes. It sets a
 * byte of `marks` for each bit, and returns how many newlines it passed. `words` is a view of `bytes`.
 */
export function sign(bytes: Uint8Array, words: DataView, start: number, end: number, marks: Uint8Array): number {
  let newlines = 0;
  let at = start;
  for (; at + 8 <= end; at += 4) {
    const w0 = words.getInt32(at, true);
    const w4 = words.getInt32(at + 4, true);
    // Runs of spaces are a seventh of some trees, and bring no new gram after their first word.
    if (w0 === w4 && w0 === 0x20202020) {
      marks[shortBit(w0)] = 1;
      continue;
    }
    const w1 = (w0 >>> 8) | (w4 << 24);
    const w2 = (w0 >>> 16) | (w4 << 16);
    const w3 = (w0 >>> 24) | (w4 << 8);
    marks[shortBit(w0)] = 1;
    marks[shortBit(w1)] = 1;
    marks[shortBit(w2)] = 1;
    marks[shortBit(w3)] = 1;

    // In each byte of these masks, 0x40 says that such a gram starts there. Where none does, mark 0 is set instead,
    // which is faster than a branch.
    const threeLetters = w0 & w1 & w2 & 0x40404040;
    const long = threeLetters & w3 & w4;
    marks[longBit(w0, w1) & ((long << 25) >> 31)] = 1;
    marks[longBit(w1, w2) & ((long << 17) >> 31)] = 1;
    marks[longBit(w2, w3) & ((long << 9) >> 31)] = 1;
    marks[longBit(w3, w4) & ((long << 1) >> 31)] = 1;
    const capitals = threeLetters & ~((w0 | w1 | w2) << 1);
    if (capitals !== 0) {
      marks[capitalsBit(w0) & ((capitals << 25) >> 31)] = 1;
      marks[capitalsBit(w1) & ((capitals << 17) >> 31)] = 1;
      marks[capitalsBit(w2) & ((capitals << 9) >> 31)] = 1;
      marks[capitalsBit(w3) & ((capitals << 1) >> 31)] = 1;
    }

    // This puts a 1 in each byte that is a newline, and then adds up the four bytes.
    const differs = w0 ^ 0x0a0a0a0a;
    const ones = (~(((differs & 0x7f7f7f7f) + 0x7f7f7f7f) | differs) >>> 7) & 0x01010101;
    newlines = (newlines + (Math.imul(ones, 0x01010101) >>> 24)) | 0;
  }
  return newlines + signEnd(bytes, at, end, marks);
}

function signEnd(bytes: Uint8Array, start: number, end: number, marks: Uint8Array): number {
  eachBit(bytes, start, end, (bit) => {
    marks[bit] = 1;
  });
  let newlines = 0;
  for (let at = start; at < end; at++) if (bytes[at] === 10) newlines++;
  return newlines;
}
