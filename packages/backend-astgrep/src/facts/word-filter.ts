// A Bloom filter of the whole words in a file's symbol names, in any case, without its imports. It takes a byte a word,
// so a server keeps one for every file. A search by name then reads the facts of few files that only use the name.
import { IMPORT_MARK } from '../labels/label-table.js';

/** One character for each byte, as a string takes less memory than a small Buffer. */
export type WordFilter = string;

/** With this many bits a word, about one absent word in thirty passes. */
const PROBES = 3;
const IS_WORD_BYTE = Uint8Array.from({ length: 0x100 }, (_, byte) => Number(/\w/.test(String.fromCharCode(byte))));
const [MARK, NEWLINE] = [IMPORT_MARK.charCodeAt(0), 0x0a];

function hashesIn(names: Buffer): number[] {
  const hashes: number[] = [];
  for (let at = 0; at < names.length; at++) {
    if (names[at] === MARK) while (at < names.length && names[at] !== NEWLINE) at++;
    const start = at;
    let hash = 0;
    for (; at < names.length && IS_WORD_BYTE[names[at] as number]; at++)
      hash = Math.imul(hash ^ ((names[at] as number) | 0x20), 0x01000193) ^ (hash >>> 15);
    if (at > start) hashes.push(hash);
  }
  return hashes;
}

const bitOf = (hash: number, probe: number, bytes: number): number =>
  (Math.imul(hash, 0x9e3779b1 + probe * 0x632be5ac) >>> 4) % (bytes * 8);

/** `names` is as a label table has them. */
export function wordFilterOf(names: Buffer): WordFilter {
  const hashes = hashesIn(names);
  const bits = Buffer.alloc(hashes.length + 1);
  for (const hash of hashes) {
    for (let probe = 0; probe < PROBES; probe++) {
      const bit = bitOf(hash, probe, bits.length);
      (bits[bit >> 3] as number) |= 1 << (bit & 7);
    }
  }
  return bits.toString('latin1');
}

/** Returns the test of whether a filter may hold `word`, which is of ASCII letters, digits and `_`. */
export function mayHold(word: string): (filter: WordFilter) => boolean {
  const [hash = 0] = hashesIn(Buffer.from(word));
  return (filter) => {
    for (let probe = 0; probe < PROBES; probe++) {
      const bit = bitOf(hash, probe, filter.length);
      if ((filter.charCodeAt(bit >> 3) & (1 << (bit & 7))) === 0) return false;
    }
    return true;
  };
}
