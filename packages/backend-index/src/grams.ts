// A block's signature has one bit, by hash, for each gram in it. A query is signed by the same function, and a block
// can hold the query's text only if it has all of the query's bits.
//
// Three kinds of gram, which measured best on source code: any three bytes, case aside; five bytes of a name, case
// aside, which tell apart names made of the same common pieces; and three bytes of a name in capitals.

export const SHORT_GRAM = 3;
export const LONG_GRAM = 5;
/** A block of 4 KB sets about a quarter of them. */
export const SIGNATURE_BITS = 4096;
const HASH_SHIFT = 32 - Math.log2(SIGNATURE_BITS);

// The low 24 bits of a byte's traits feed three runs, one a byte, that record whether each recent byte had the trait.
const IN_NAME = 1;
const IN_CAPITALS = 1 << 8;
const IN_LINE = 1 << 16;
const RUNS = 0x07071f;
/** Added to the runs, it carries out of each that is unbroken: into bits 5, 11 and 19. */
const CARRY = IN_NAME | IN_CAPITALS | IN_LINE;

const TRAITS = Int32Array.from({ length: 256 }, (_, byte) => {
  const char = String.fromCharCode(byte);
  const folded = /[A-Z]/.test(char) ? byte + 32 : byte;
  return (
    (folded << 24) |
    (/[\w\x80-\xff]/.test(char) ? IN_NAME : 0) |
    (/[A-Z_]/.test(char) ? IN_CAPITALS : 0) |
    (char === '\n' ? 0 : IN_LINE)
  );
});

/**
 * Sets `bit` in the word of each gram of `bytes`. Word 0 also takes the places where no gram ends, which is faster than
 * a branch, and so means nothing.
 */
export function sign(bytes: Uint8Array, start: number, end: number, words: Int32Array, bit: number): void {
  const table = TRAITS;
  let short = 0;
  let long = 0;
  let runs = 0;
  for (let i = start; i < end; i++) {
    const traits = table[bytes[i] as number] as number;
    const folded = traits >>> 24;
    short = ((short << 8) | folded) & 0xffffff;
    long = ((long << 6) ^ folded) & 0x3fffffff;
    runs = ((runs << 1) | traits) & RUNS;
    const unbroken = runs + CARRY;
    (words[(Math.imul(short, 0x9e3779b1) >>> HASH_SHIFT) & ((unbroken << 12) >> 31)] as number) |= bit;
    (words[(Math.imul(long, 0xc2b2ae35) >>> HASH_SHIFT) & ((unbroken << 26) >> 31)] as number) |= bit;
    (words[(Math.imul(short, 0x27d4eb2f) >>> HASH_SHIFT) & ((unbroken << 20) >> 31)] as number) |= bit;
  }
}

const scratch = new Int32Array(SIGNATURE_BITS);

/** The signature bits that a block with `text` in it must have. */
export function bitsOf(text: string): number[] {
  const bytes = Buffer.from(text);
  sign(bytes, 0, bytes.length, scratch.fill(0), 1);
  const bits: number[] = [];
  for (let bit = scratch.indexOf(1, 1); bit > 0; bit = scratch.indexOf(1, bit + 1)) bits.push(bit);
  return bits;
}
