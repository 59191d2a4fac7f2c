// Counts the newlines in bytes, four at a time. Finding them one by one would be most of the cost of `-n` on a long pipe.

const NEWLINE = 10;
const FOUR_NEWLINES = 0x0a0a0a0a;
const LOW_BITS = 0x7f7f7f7f;
/** Each byte of a sum counts one of the four places in a word, so it must stay under 256, and the top one under 128. */
const WORDS_IN_A_SUM = 127;

function countSingly(bytes: Buffer, start: number, end: number): number {
  let count = 0;
  for (let i = start; i < end; i++) if (bytes[i] === NEWLINE) count++;
  return count;
}

export function countNewlines(bytes: Buffer): number {
  const unaligned = -bytes.byteOffset & 3;
  if (bytes.length < unaligned) return countSingly(bytes, 0, bytes.length);
  const words = new Int32Array(bytes.buffer, bytes.byteOffset + unaligned, (bytes.length - unaligned) >> 2);
  let count = countSingly(bytes, 0, unaligned) + countSingly(bytes, unaligned + words.byteLength, bytes.length);
  for (let start = 0; start < words.length; start += WORDS_IN_A_SUM) {
    const end = Math.min(start + WORDS_IN_A_SUM, words.length);
    let sum = 0;
    for (let i = start; i < end; i++) {
      // Newlines become zero bytes, and only a zero byte ends with its top bit set.
      const word = (words[i] as number) ^ FOUR_NEWLINES;
      sum = (sum + (~(((word & LOW_BITS) + LOW_BITS) | word | LOW_BITS) >>> 7)) | 0;
    }
    count += (sum & 0xff) + ((sum >> 8) & 0xff) + ((sum >> 16) & 0xff) + (sum >> 24);
  }
  return count;
}
