// How much memory a tree's index needs, known from its files' sizes before any of them is read.
import { SIGNATURE_BITS } from '../signatures/grams.js';
import { BLOCK_BYTES, MAX_INDEXED_BYTES } from '../signatures/segment.js';

export const MEGABYTE: number = 2 ** 20;

/** A block takes its signature and three 32-bit numbers. */
const BYTES_PER_BLOCK = SIGNATURE_BITS / 8 + 12;
/** A file takes about this much for its path and its stamp. */
const BYTES_PER_FILE = 400;
/** Text that was dropped is read again only when it fits with room to spare, so a tree at the limit doesn't flap. */
const ROOMY_SHARE = 0.8;
/** Word tables take about this share of the text's size, and have the memory before the text does. */
const WORDS_SHARE = 0.12;

function indexBytesFor(size: number): number {
  return (size > MAX_INDEXED_BYTES ? 1 : Math.ceil((size + 1) / BLOCK_BYTES)) * BYTES_PER_BLOCK + BYTES_PER_FILE;
}

export class Budget {
  files = 0;
  textBytes = 0;
  /** Whether the files' text is held in memory beside the index. */
  keepsText = true;
  /** No more files than this can fit, however small they are. */
  readonly maxFiles: number;
  private indexBytes = 0;

  constructor(private readonly maxBytes: number) {
    this.maxFiles = Math.floor(maxBytes / indexBytesFor(0));
  }

  /** What is left for word tables. */
  get spareBytes(): number {
    return this.maxBytes - this.indexBytes - (this.keepsText ? this.textBytes : 0);
  }

  /** Counts a file's change of size. A size is `undefined` where the file is not in the tree. */
  resize(before: number | undefined, after: number | undefined): void {
    if (before !== undefined) this.count(before, -1);
    if (after !== undefined) this.count(after, 1);
  }

  /** Decides `keepsText` for the sizes counted so far. It throws if not even the index fits. */
  decide(): void {
    const { maxBytes, indexBytes, textBytes } = this;
    if (indexBytes > maxBytes) throw new Error(`the tree needs more than its ${maxBytes / MEGABYTE} MB of memory`);
    this.keepsText = indexBytes + textBytes * (1 + WORDS_SHARE) <= (this.keepsText ? maxBytes : maxBytes * ROOMY_SHARE);
  }

  private count(size: number, sign: 1 | -1): void {
    this.files += sign;
    this.textBytes += sign * size;
    this.indexBytes += sign * indexBytesFor(size);
  }
}
