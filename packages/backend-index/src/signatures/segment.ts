// A segment indexes some files, and never changes. Files are cut into blocks of whole lines, and the blocks'
// signatures are stored sliced: a row for each signature bit, with one bit in it for each block.

import { isAscii } from 'node:buffer';
import { closeSync, fstatSync, readSync, type Stats } from 'node:fs';
import { childPath } from '@grepkit/core';
import { descriptorChunks, markedEncoding, openFile } from '@grepkit/files';
import { FOLDS_TO_ASCII } from '@grepkit/pattern';
import { REPLACEMENT, REPLACEMENT_BITS, sign } from './grams.js';
import { marks, rowsOf, takeMarks } from './slicer.js';

/** What a tree's memory allows. */
export interface Layout {
  /** The files' text is held beside the index. */
  keepsText: boolean;
  blockBytes: number;
}

/** A larger file is nearly always generated. It repeats itself, so its blocks can be large and still have few grams. */
const LARGE_FILE_BYTES = 512 * 1024;
const LARGE_FILE_BLOCK_BYTES = 8192;
/** A piece at the end of a file that is under this share of a block joins the block before it. */
const MIN_BLOCK_SHARE = 0.25;
/** A larger file is usually a log or a dump, and would take much of the memory. It is scanned instead. */
export const MAX_INDEXED_BYTES = 64 * 2 ** 20;

/**
 * Binary files get signatures, since explaining an empty answer searches them. A file larger than this is mostly media
 * and gets none, as signing it would hold up the build.
 */
const MAX_SIGNED_BINARY_BYTES = 2 ** 20;

export const FileKind = {
  /** Its blocks can be read from disk by their offsets. */
  plain: 0,
  /** It has a byte-order mark, so offsets are not those on disk. */
  marked: 1,
  /** It holds a NUL. Signatures can rule it out, unless it is large, but otherwise it is read whole. */
  binary: 2,
  /** It is too large, was changing or could not be read, so every query scans it. */
  unindexed: 3,
} as const;

export interface SegmentTask {
  root: string;
  /** In path order. */
  paths: string[];
  sizes: number[];
  /** The `mtimeMs` that each file is expected to have, or NaN for one that is to stay unindexed. */
  times: number[];
  layout: Layout;
}

export interface SegmentData {
  /** Each file's `FileKind`. */
  kinds: Uint8Array;
  /** Each file's number of lines. */
  lines: Uint32Array;
  /** Each file's inode and `ctimeMs`, as it was read. */
  inodes: Float64Array;
  changeTimes: Float64Array;
  /** The files that have no signatures: those of the kind `unindexed`, and large binary ones. */
  unindexed: number[];
  largeBinaries: number[];
  /** A file's blocks run from its entry to the next. Each file has at least one. */
  firstBlock: Uint32Array;
  /** The file that a block belongs to. */
  blockFile: Uint32Array;
  /** Where a block ends, in bytes from the start of the segment's first file. */
  blockEnd: Uint32Array;
  /** The number of a block's first line. */
  blockLine: Uint32Array;
  /** `SIGNATURE_BITS` rows of equal length. */
  rows: Int32Array;
  /** The files' text in UTF-8, end to end, which every thread can read. */
  text?: SharedArrayBuffer;
}

export interface Segment extends SegmentData, Pick<SegmentTask, 'paths' | 'sizes'> {}

export function blockBytesFor(fileBytes: number, { blockBytes }: Layout): number {
  return fileBytes > LARGE_FILE_BYTES ? LARGE_FILE_BLOCK_BYTES : blockBytes;
}

const head = Buffer.alloc(3);
const FOLDING = new RegExp(`[${Object.keys(FOLDS_TO_ASCII).join('')}]`, 'g');

const viewOf = (bytes: Buffer): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/**
 * Also signs a block as a pattern sees it, where that differs from its bytes: a bad byte is U+FFFD, and a letter such as
 * the Kelvin sign is the ASCII letter that it folds to. Requirements spell their texts that way.
 */
function signAsRead(block: Buffer): void {
  const text = isAscii(block) ? '' : block.toString();
  const hasReplacement = text.includes(REPLACEMENT);
  if (!hasReplacement && text.search(FOLDING) < 0) return;
  const asRead = Buffer.from(text.replace(FOLDING, (char) => FOLDS_TO_ASCII[char] as string));
  sign(asRead, viewOf(asRead), 0, asRead.length, marks);
  if (hasReplacement) for (const bit of REPLACEMENT_BITS) marks[bit] = 1;
}

/**
 * An open file may not be the one that was stamped: it can be in the middle of a write, or swapped out for a moment. No
 * change would be reported once the stamped file is back, so what is read now must not stand for it.
 */
export function isStamped(
  { sizes, times }: Pick<SegmentTask, 'sizes' | 'times'>,
  file: number,
  { size, mtimeMs }: Stats,
): boolean {
  return size === sizes[file] && mtimeMs === times[file];
}

function joined(texts: Buffer[]): SharedArrayBuffer {
  const whole = Buffer.from(new SharedArrayBuffer(texts.reduce((bytes, { length }) => bytes + length, 0)));
  texts.reduce((at, text) => at + text.copy(whole, at), 0);
  return whole.buffer;
}

export function buildSegment({ root, paths, sizes, times, layout }: SegmentTask): SegmentData {
  const firstBlock: number[] = [];
  const blockFile: number[] = [];
  const blockEnd: number[] = [];
  const blockLine: number[] = [];
  const lines = new Uint32Array(paths.length);
  const inodes = new Float64Array(paths.length);
  const changeTimes = new Float64Array(paths.length);
  const isLarge = (file: number): boolean => (sizes[file] as number) > MAX_SIGNED_BINARY_BYTES;
  const texts: Buffer[] = [];
  let offset = 0;

  function addBlock(file: number, line: number, bytes: number): void {
    takeMarks(blockFile.push(file) - 1);
    offset += bytes;
    blockEnd.push(offset);
    blockLine.push(line);
  }

  function addFile(file: number, fd: number): number {
    const stats = fstatSync(fd);
    if (!isStamped({ sizes, times }, file, stats)) return FileKind.unindexed;
    inodes[file] = stats.ino;
    changeTimes[file] = stats.ctimeMs;
    const start = offset;
    const blockBytes = blockBytesFor(sizes[file] as number, layout);
    let line = 1;
    let isBinary = false;
    for (const chunk of descriptorChunks(fd)) {
      isBinary ||= chunk.includes(0);
      if (isBinary && isLarge(file)) break;
      if (offset - start > 2 * MAX_INDEXED_BYTES) return FileKind.unindexed;
      const ascii = isAscii(chunk);
      const words = viewOf(chunk);
      if (layout.keepsText && !isBinary) texts.push(Buffer.from(chunk));
      for (let from = 0, to = 0; from < chunk.length; from = to) {
        to = chunk.indexOf(10, from + blockBytes) + 1;
        if (to === 0 || chunk.length - to < blockBytes * MIN_BLOCK_SHARE) to = chunk.length;
        if (!ascii) signAsRead(chunk.subarray(from, to));
        const newlines = sign(chunk, words, from, to, marks);
        addBlock(file, line, isBinary ? 0 : to - from);
        line += newlines;
      }
      lines[file] = chunk.at(-1) === 10 ? line - 1 : line;
    }
    if (isBinary) return FileKind.binary;
    return markedEncoding(head, readSync(fd, head, 0, head.length, 0)) ? FileKind.marked : FileKind.plain;
  }

  const kinds = Uint8Array.from(paths, (path, file) => {
    firstBlock.push(blockFile.length);
    let kind: number = FileKind.unindexed;
    let fd: number | undefined;
    try {
      if ((sizes[file] as number) <= MAX_INDEXED_BYTES && !Number.isNaN(times[file])) {
        fd = openFile(childPath(root, path));
        kind = addFile(file, fd);
      }
    } catch {
      // A query will try the file again, and say what is wrong.
    } finally {
      if (fd !== undefined) closeSync(fd);
    }
    if (firstBlock[file] === blockFile.length) addBlock(file, 1, 0);
    return kind;
  });
  firstBlock.push(blockFile.length);

  const filesOf = (kind: number): number[] => [...kinds.keys()].filter((file) => kinds[file] === kind);
  return {
    kinds,
    lines,
    inodes,
    changeTimes,
    unindexed: filesOf(FileKind.unindexed),
    largeBinaries: filesOf(FileKind.binary).filter(isLarge),
    firstBlock: Uint32Array.from(firstBlock),
    blockFile: Uint32Array.from(blockFile),
    blockEnd: Uint32Array.from(blockEnd),
    blockLine: Uint32Array.from(blockLine),
    rows: rowsOf(blockFile.length),
    text: layout.keepsText ? joined(texts) : undefined,
  };
}

/** The memory of a segment's arrays, without its text. */
export function buffersOf(data: SegmentData): ArrayBuffer[] {
  return Object.values(data).flatMap((value) => (ArrayBuffer.isView(value) ? [value.buffer as ArrayBuffer] : []));
}
