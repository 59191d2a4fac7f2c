// A segment indexes some files, and never changes. Files are cut into blocks of whole lines, and the blocks'
// signatures are stored sliced: a row for each signature bit, with one bit in it for each block.

import { isAscii } from 'node:buffer';
import { closeSync, readSync } from 'node:fs';
import { childPath } from '@grepkit/core';
import { descriptorChunks, markedEncoding, openFile } from '@grepkit/files';
import { FOLDS_TO_ASCII } from '@grepkit/pattern';
import { SIGNATURE_BITS, sign } from './grams.js';
import { marks, rowsOf, takeMarks } from './slicer.js';

export const BLOCK_BYTES = 4096;
/** A shorter end joins the block before it. */
const MIN_BLOCK_BYTES = 1024;
/** A larger file is mostly a log, which would be signed again after each write. It is scanned instead. */
const MAX_INDEXED_BYTES = 64 * 2 ** 20;

export const FileKind = {
  /** Its blocks can be read from disk by their offsets. */
  plain: 0,
  /** It has a byte-order mark, so offsets are not those on disk. */
  marked: 1,
  binary: 2,
  /** Too large or not readable: every query scans it. */
  unindexed: 3,
} as const;

export interface SegmentTask {
  root: string;
  /** In path order. */
  paths: string[];
  sizes: number[];
  keepText: boolean;
}

export interface SegmentData {
  kinds: Uint8Array;
  /** How many each file has. */
  lines: Uint32Array;
  /** The files of these two kinds, which have no signatures. */
  unindexed: number[];
  binaries: number[];
  /** A file's blocks run from its entry to the next. Each file has at least one. */
  firstBlock: Uint32Array;
  blockFile: Uint32Array;
  /** Where a block ends, in bytes from the start of the segment's first file. */
  blockEnd: Uint32Array;
  /** The number of a block's first line. */
  blockLine: Uint32Array;
  /** `SIGNATURE_BITS` rows of equal length. */
  rows: Int32Array;
  /** The files' text in UTF-8, end to end. */
  text?: Uint8Array;
}

export interface Segment extends SegmentData, Pick<SegmentTask, 'paths' | 'sizes'> {}

const head = Buffer.alloc(3);
const FOLDING = new RegExp(`[${Object.keys(FOLDS_TO_ASCII).join('')}]`, 'g');

const viewOf = (bytes: Buffer): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** A plan spells the Kelvin sign as `k`, so a block that holds one gets those grams as well. */
function signFolded(block: Buffer): void {
  const text = isAscii(block) ? '' : block.toString();
  if (text.search(FOLDING) < 0) return;
  const folded = Buffer.from(text.replace(FOLDING, (char) => FOLDS_TO_ASCII[char] as string));
  sign(folded, viewOf(folded), 0, folded.length, marks);
}

export function buildSegment({ root, paths, sizes, keepText }: SegmentTask): SegmentData {
  const firstBlock: number[] = [];
  const blockFile: number[] = [];
  const blockEnd: number[] = [];
  const blockLine: number[] = [];
  const lines = new Uint32Array(paths.length);
  const texts: Buffer[] = [];
  let offset = 0;

  function addBlock(file: number, line: number, bytes: number): void {
    takeMarks(blockFile.push(file) - 1);
    offset += bytes;
    blockEnd.push(offset);
    blockLine.push(line);
  }

  function addFile(file: number, fd: number): number {
    const start = offset;
    let line = 1;
    for (const chunk of descriptorChunks(fd)) {
      if (chunk.includes(0)) return FileKind.binary;
      if (offset - start > 2 * MAX_INDEXED_BYTES) return FileKind.unindexed;
      const ascii = isAscii(chunk);
      const words = viewOf(chunk);
      if (keepText) texts.push(Buffer.from(chunk));
      for (let from = 0, to = 0; from < chunk.length; from = to) {
        to = chunk.indexOf(10, from + BLOCK_BYTES) + 1;
        if (to === 0 || chunk.length - to < MIN_BLOCK_BYTES) to = chunk.length;
        if (!ascii) signFolded(chunk.subarray(from, to));
        const newlines = sign(chunk, words, from, to, marks);
        addBlock(file, line, to - from);
        line += newlines;
      }
      lines[file] = chunk.at(-1) === 10 ? line - 1 : line;
    }
    return markedEncoding(head, readSync(fd, head, 0, head.length, 0)) ? FileKind.marked : FileKind.plain;
  }

  const kinds = Uint8Array.from(paths, (path, file) => {
    firstBlock.push(blockFile.length);
    let kind: number = FileKind.unindexed;
    let fd: number | undefined;
    try {
      if ((sizes[file] as number) <= MAX_INDEXED_BYTES) {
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
    unindexed: filesOf(FileKind.unindexed),
    binaries: filesOf(FileKind.binary),
    firstBlock: Uint32Array.from(firstBlock),
    blockFile: Uint32Array.from(blockFile),
    blockEnd: Uint32Array.from(blockEnd),
    blockLine: Uint32Array.from(blockLine),
    rows: rowsOf(blockFile.length),
    // A copy of its own, as a small Buffer shares its memory and could not be handed to another thread.
    ...(keepText && { text: new Uint8Array(Buffer.concat(texts)) }),
  };
}

/** The memory of a segment's arrays. */
export function buffersOf(data: SegmentData): ArrayBuffer[] {
  return Object.values(data).flatMap((value) => (ArrayBuffer.isView(value) ? [value.buffer as ArrayBuffer] : []));
}

/** About how many bytes it takes to index a file, its text aside: signatures, block tables, a path and a stamp. */
export function indexBytesFor(size: number): number {
  return (size > MAX_INDEXED_BYTES ? 1 : Math.ceil((size + 1) / BLOCK_BYTES)) * (SIGNATURE_BITS / 8 + 12) + 400;
}
