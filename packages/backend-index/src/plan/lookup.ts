// Finds the blocks of a segment whose signatures can meet a requirement.
import { ANY_BRANCH } from '@grepkit/pattern';
import { bitsOf, SIGNATURE_BITS } from '../signatures/grams.js';
import { FileKind, type Segment } from '../signatures/segment.js';
import type { FileRange } from '../store/shards.js';
import type { Requirement } from './requirement.js';

/** A requirement with each text as its signature bits. */
export type Lookup = { bits: number[] } | { all: Lookup[] } | { any: Lookup[] };

/** A file that may match, and where. */
export interface Candidate {
  path: string;
  segment: Segment;
  file: number;
  /** Pairs of a first block and the block after the last. */
  runs: number[];
  /** The one branch of an alternation that may match in it, or `ANY_BRANCH`. */
  branch: number;
}

/** What to look for in each segment. */
export interface Selection {
  /** A block is wanted if it meets any of these: one for each branch of an alternation. */
  branches: Lookup[];
  /** The requirement's texts may be on different lines, and the whole file is needed. */
  byFile: boolean;
  /** Binary files are wanted too. */
  binary: boolean;
}

export const EVERY_FILE: Selection = { branches: [{ all: [] }], byFile: true, binary: true };

export function lookupOf(requirement: Requirement): Lookup {
  if (typeof requirement === 'string') return { bits: bitsOf(requirement) };
  return 'all' in requirement ? { all: requirement.all.map(lookupOf) } : { any: requirement.any.map(lookupOf) };
}

/** This many segments are looked at to tell how common a bit is. */
const SAMPLES = 12;

function countOnes(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Puts each text's rarest bits first, so that a lookup reads little of the other rows. */
export function rarestFirst(lookup: Lookup, segments: Segment[]): Lookup {
  if (segments.length < 2 * SAMPLES) return lookup;
  if ('all' in lookup) return { all: lookup.all.map((part) => rarestFirst(part, segments)) };
  if ('any' in lookup) return { any: lookup.any.map((part) => rarestFirst(part, segments)) };
  // A bit's count goes in the high part of one number, which sorts without a comparator.
  const ranked = Int32Array.from(lookup.bits);
  for (let sample = 0; sample < SAMPLES; sample++) {
    const { rows } = segments[Math.floor(((sample + 0.5) * segments.length) / SAMPLES)] as Segment;
    const width = rows.length / SIGNATURE_BITS;
    for (let i = 0; i < ranked.length; i++) {
      (ranked[i] as number) +=
        countOnes(rows[(lookup.bits[i] as number) * width + (width >> 1)] as number) * SIGNATURE_BITS;
    }
  }
  return { bits: Array.from(ranked.sort(), (entry) => entry % SIGNATURE_BITS) };
}

/** Clears each block of `blocks` whose signature lacks one of `bits`. Returns whether any is left. */
function keepSigned(rows: Int32Array, bits: number[], blocks: Int32Array): boolean {
  const width = blocks.length;
  const last = bits.length - 1;
  for (let i = 0; i <= last; i += 3) {
    // Three rows are read at a time, as the processor can fetch them from memory side by side.
    const a = (bits[i] as number) * width;
    const b = (bits[Math.min(i + 1, last)] as number) * width;
    const c = (bits[Math.min(i + 2, last)] as number) * width;
    let left = 0;
    for (let word = 0; word < width; word++) {
      const before = blocks[word] as number;
      if (before === 0) continue;
      const kept = before & (rows[a + word] as number) & (rows[b + word] as number) & (rows[c + word] as number);
      blocks[word] = kept;
      left |= kept;
    }
    if (left === 0) return false;
  }
  return true;
}

const has = (blocks: Int32Array, block: number): boolean => (((blocks[block >> 5] as number) >>> block) & 1) === 1;

/** The first block from `from` on that is set, or `count`. */
function nextSet(blocks: Int32Array, from: number, count: number): number {
  for (let word = from >> 5, mask = -1 << from; word < blocks.length; word++, mask = -1) {
    const set = (blocks[word] as number) & mask;
    if (set !== 0) return Math.min(count, word * 32 + 31 - Math.clz32(set & -set));
  }
  return count;
}

function setFile({ firstBlock }: Segment, file: number, blocks: Int32Array): void {
  for (let block = firstBlock[file] as number; block < (firstBlock[file + 1] as number); block++)
    (blocks[block >> 5] as number) |= 1 << block;
}

/** Clears each block of `blocks` that can't meet the lookup. Returns whether any is left. */
function narrow(segment: Segment, lookup: Lookup, byFile: boolean, blocks: Int32Array): boolean {
  if ('all' in lookup) return lookup.all.every((part) => narrow(segment, part, byFile, blocks));
  if ('bits' in lookup) {
    if (!keepSigned(segment.rows, lookup.bits, blocks)) return false;
    const count = byFile ? segment.blockFile.length : 0;
    for (let block = nextSet(blocks, 0, count); block < count; ) {
      const file = segment.blockFile[block] as number;
      setFile(segment, file, blocks);
      block = nextSet(blocks, segment.firstBlock[file + 1] as number, count);
    }
    return true;
  }
  const before = blocks.slice();
  const branch = blocks.slice();
  let isAnyLeft = false;
  blocks.fill(0);
  for (const part of lookup.any) {
    branch.set(before);
    if (!narrow(segment, part, byFile, branch)) continue;
    isAnyLeft = true;
    for (let word = 0; word < blocks.length; word++) (blocks[word] as number) |= branch[word] as number;
  }
  return isAnyLeft;
}

let scratch = new Int32Array(256);

/** Sets the blocks from `start` up to `end`, and clears the others. */
function setOnly(blocks: Int32Array, start: number, end: number): Int32Array {
  blocks.fill(0).fill(-1, start >> 5, (end + 31) >> 5);
  (blocks[start >> 5] as number) &= -1 << start;
  if (end & 31) (blocks[end >> 5] as number) &= ~(-1 << end);
  return blocks;
}

/** Keeps the blocks that some branch may match. Returns which branch that is for each of their files. */
function branchesByFile(segment: Segment, { branches, byFile }: Selection, blocks: Int32Array): Map<number, number> {
  const { blockFile } = segment;
  const width = blocks.length;
  const own = scratch.subarray(width, 2 * width);
  const before = scratch.copyWithin(2 * width, 0, width).subarray(2 * width, 3 * width);
  const branchOf = new Map<number, number>();
  blocks.fill(0);
  branches.forEach((lookup, branch) => {
    own.set(before);
    if (!narrow(segment, lookup, byFile, own)) return;
    for (let word = 0; word < width; word++) (blocks[word] as number) |= own[word] as number;
    for (let block = nextSet(own, 0, blockFile.length); block < blockFile.length; ) {
      const file = blockFile[block] as number;
      branchOf.set(file, branchOf.has(file) ? ANY_BRANCH : branch);
      block = nextSet(own, segment.firstBlock[file + 1] as number, blockFile.length);
    }
  });
  return branchOf;
}

/** The files of a segment that may match, in path order. Only those from `first` up to `last` are looked at. */
export function candidatesIn(
  segment: Segment,
  selection: Selection,
  [first, last]: FileRange = [0, segment.paths.length],
): Candidate[] {
  const { branches, byFile, binary } = selection;
  const { kinds, blockFile, firstBlock, paths } = segment;
  if (first === last) return [];
  const width = segment.rows.length / SIGNATURE_BITS;
  if (scratch.length < 3 * width) scratch = new Int32Array(3 * width);
  const blocks = setOnly(scratch.subarray(0, width), firstBlock[first] as number, firstBlock[last] as number);
  const branchOf = branches.length > 1 ? branchesByFile(segment, selection, blocks) : undefined;
  const isAnyLeft = branchOf ? branchOf.size > 0 : narrow(segment, branches[0] as Lookup, byFile, blocks);
  const unsigned = binary ? segment.unindexed.concat(segment.largeBinaries) : segment.unindexed;
  if (!isAnyLeft && unsigned.length === 0) return [];
  for (const file of unsigned) if (first <= file && file < last) setFile(segment, file, blocks);

  const candidates: Candidate[] = [];
  const count = blockFile.length;
  for (let block = nextSet(blocks, 0, count); block < count; ) {
    const file = blockFile[block] as number;
    const end = firstBlock[file + 1] as number;
    const runs: number[] = [];
    for (; block < end; block = nextSet(blocks, block, count)) {
      runs.push(block);
      while (block < end && has(blocks, block)) block++;
      runs.push(block);
    }
    const isSigned = (kinds[file] as number) <= FileKind.marked;
    const branch = (isSigned ? branchOf?.get(file) : undefined) ?? ANY_BRANCH;
    if (binary || kinds[file] !== FileKind.binary)
      candidates.push({ path: paths[file] as string, segment, file, runs, branch });
  }
  return candidates;
}
