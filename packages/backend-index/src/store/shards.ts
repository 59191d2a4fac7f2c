// The index is a list of shards, each for one range of paths. A shard is a segment, plus a small one for each file
// that has changed since. Shards are replaced, never altered, so a running search keeps a steady view.
import { comparePaths, isWithin } from '@grepkit/core';
import { buffersOf, type Segment } from '../signatures/segment.js';

export interface Shard {
  base: Segment;
  /** By path. The value is `undefined` for a file of the base that is gone. */
  patches: ReadonlyMap<string, Segment | undefined>;
}

/** A file's size in bytes, by path. The value is `undefined` for a file that is gone. */
export type FileChanges = Map<string, number | undefined>;

/** The position of a first file, and of the one after the last. */
export type FileRange = [first: number, last: number];

/** Builds the segment for some files. `isBase` is false for a patch. */
export type Build = (paths: string[], sizes: number[], isBase: boolean) => Promise<Segment>;

/** A shard takes about 40 ms to build. Smaller ones would make every lookup touch more memory. */
const SHARD_BYTES = 16 * 2 ** 20;
const SHARD_FILES = 2048;
/** A patch takes 16 KB and a lookup of its own, so past this many a shard is built anew. */
const MAX_PATCHES = 32;

/** How many of the first positions pass `test`. None that fails may come before one that passes. */
function countWhile(length: number, test: (index: number) => boolean): number {
  let low = 0;
  for (let high = length; low < high; ) {
    const middle = (low + high) >> 1;
    if (test(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The last position whose path is not after `path`, or 0. */
function floor(length: number, pathAt: (index: number) => string, path: string): number {
  return Math.max(0, countWhile(length, (index) => comparePaths(pathAt(index), path) <= 0) - 1);
}

function shardOf(shards: readonly Shard[], path: string): number {
  return floor(shards.length, (index) => shards[index]?.base.paths[0] as string, path);
}

export function positionIn({ paths }: Segment, path: string): number | undefined {
  const file = floor(paths.length, (index) => paths[index] as string, path);
  return paths[file] === path ? file : undefined;
}

/** The files of a segment that are `path` or lie below it. In path order, those stand together. */
export function filesUnder({ paths }: Segment, path: string): FileRange {
  if (path === '') return [0, paths.length];
  const isBefore = (index: number): boolean => comparePaths(paths[index] as string, path) < 0;
  const first = countWhile(paths.length, isBefore);
  return [first, countWhile(paths.length, (index) => index < first || isWithin(paths[index] as string, path))];
}

function sizeInSegment(segment: Segment, path: string): number | undefined {
  return segment.sizes[positionIn(segment, path) ?? -1];
}

/** A file's size in bytes, or nothing if the index doesn't hold it. */
export function sizeOfFile(shards: readonly Shard[], path: string): number | undefined {
  const shard = shards[shardOf(shards, path)];
  if (shard?.patches.has(path)) return shard.patches.get(path)?.sizes[0];
  return shard && sizeInSegment(shard.base, path);
}

/** The shards that may hold `path` or anything below it. */
export function shardsUnder(shards: readonly Shard[], path: string): Shard[] {
  const first = shardOf(shards, path);
  return shards.filter(({ base }, i) => i === first || (i > first && isWithin(base.paths[0] as string, path)));
}

export function segmentsOf(shards: readonly Shard[]): Segment[] {
  return shards.flatMap(({ base, patches }) => [base, ...patches.values()]).filter((segment) => segment !== undefined);
}

export function memoryOf(shards: readonly Shard[]): number {
  return segmentsOf(shards)
    .flatMap((segment) => [...buffersOf(segment), ...(segment.text ? [segment.text] : [])])
    .reduce((bytes, { byteLength }) => bytes + byteLength, 0);
}

function rebuild(shard: Shard | undefined, changes: FileChanges, build: Build): Promise<Shard[]> {
  const sizes: FileChanges = new Map(shard?.base.paths.map((path, i) => [path, shard.base.sizes[i]]));
  for (const [path, patch] of shard?.patches ?? []) sizes.set(path, patch?.sizes[0]);
  for (const [path, size] of changes) sizes.set(path, size);
  const paths = [...sizes.keys()].filter((path) => sizes.get(path) !== undefined).sort(comparePaths);
  const bases: Promise<Segment>[] = [];
  for (let start = 0, end = 0; start < paths.length; start = end) {
    const taken: number[] = [];
    for (
      let bytes = 0;
      end < paths.length && bytes < SHARD_BYTES && taken.length < SHARD_FILES;
      bytes += taken.at(-1) as number
    ) {
      taken.push(sizes.get(paths[end++] as string) as number);
    }
    bases.push(build(paths.slice(start, end), taken, true));
  }
  return Promise.all(bases.map(async (base) => ({ base: await base, patches: new Map() })));
}

async function patched(shard: Shard, changes: FileChanges, build: Build): Promise<Shard[]> {
  const added = [...changes.keys()].filter((path) => !shard.patches.has(path)).length;
  if (shard.patches.size + added > MAX_PATCHES) return rebuild(shard, changes, build);
  const patches = new Map(shard.patches);
  await Promise.all(
    [...changes].map(async ([path, size]) => {
      if (size !== undefined) patches.set(path, await build([path], [size], false));
      else if (sizeInSegment(shard.base, path) !== undefined) patches.set(path, undefined);
      else patches.delete(path);
    }),
  );
  return [{ base: shard.base, patches }];
}

/** The shards after `changes`. With `rebuildsAll`, each is built anew, whether it has changed or not. */
export async function withChanges(
  shards: readonly Shard[],
  changes: FileChanges,
  build: Build,
  rebuildsAll: boolean,
): Promise<Shard[]> {
  if (shards.length === 0) return rebuild(undefined, changes, build);
  const byShard = shards.map((): FileChanges => new Map());
  for (const [path, size] of changes) byShard[shardOf(shards, path)]?.set(path, size);
  const updated = shards.map((shard, i) => {
    const own = byShard[i] as FileChanges;
    if (rebuildsAll) return rebuild(shard, own, build);
    return own.size > 0 ? patched(shard, own, build) : [shard];
  });
  return (await Promise.all(updated)).flat();
}
