// How much memory a tree's index needs, known from its files' sizes before any of them is read, and so how fine it can be.
import { SIGNATURE_BITS } from '../signatures/grams.js';
import { blockBytesFor, type Layout, MAX_INDEXED_BYTES } from '../signatures/segment.js';

export const MEGABYTE: number = 2 ** 20;

/** Fastest first. Halving the blocks takes about a third off a search that has many candidates. */
const LAYOUTS: readonly Layout[] = [
  { keepsText: true, blockBytes: 1024 },
  { keepsText: true, blockBytes: 4096 },
  { keepsText: false, blockBytes: 2048 },
  { keepsText: false, blockBytes: 4096 },
];
/** A block takes its signature and three 32-bit numbers. */
const BYTES_PER_BLOCK = SIGNATURE_BITS / 8 + 12;
/** A file takes about this much for its path and its stamp. */
const BYTES_PER_FILE = 400;
/** A faster layout is taken up again only when it fits with room to spare, so a tree at the limit doesn't flap. */
const ROOMY_SHARE = 0.8;
/** Word tables take about this share of the text's size. They have the memory before any faster layout does. */
const WORDS_SHARE = 0.12;

function bytesFor(size: number, layout: Layout): number {
  const blocks = size > MAX_INDEXED_BYTES ? 1 : Math.ceil((size + 1) / blockBytesFor(size, layout));
  return blocks * BYTES_PER_BLOCK + BYTES_PER_FILE + (layout.keepsText ? size : 0);
}

export class Budget {
  files = 0;
  textBytes = 0;
  layout = LAYOUTS[0] as Layout;
  /** No more files than this can fit, however small they are. */
  readonly maxFiles: number;
  /** For each of `LAYOUTS`. */
  private readonly needs = LAYOUTS.map(() => 0);

  constructor(private readonly maxBytes: number) {
    this.maxFiles = Math.floor(maxBytes / bytesFor(0, this.layout));
  }

  /** What is left for word tables. */
  get spareBytes(): number {
    return this.maxBytes - (this.needs[LAYOUTS.indexOf(this.layout)] as number);
  }

  /** Counts a file's change of size. A size is `undefined` where the file is not in the tree. */
  resize(before: number | undefined, after: number | undefined): void {
    if (before !== undefined) this.count(before, -1);
    if (after !== undefined) this.count(after, 1);
  }

  /** Decides `layout` for the sizes counted so far. It throws if none fits. */
  decide(): void {
    const { maxBytes, needs, textBytes } = this;
    if ((needs.at(-1) as number) > maxBytes)
      throw new Error(`the tree needs more than its ${maxBytes / MEGABYTE} MB of memory`);
    const current = LAYOUTS.indexOf(this.layout);
    const fits = (bytes: number, i: number): boolean =>
      bytes + textBytes * WORDS_SHARE <= maxBytes * (i < current ? ROOMY_SHARE : 1);
    // Where none fits beside the words, the index of -1 gives the last.
    this.layout = LAYOUTS.at(needs.findIndex(fits)) as Layout;
  }

  private count(size: number, sign: 1 | -1): void {
    this.files += sign;
    this.textBytes += sign * size;
    LAYOUTS.forEach((layout, i) => {
      (this.needs[i] as number) += sign * bytesFor(size, layout);
    });
  }
}
