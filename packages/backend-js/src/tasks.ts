// The work that a thread does, the host's or a worker.
import { statSync } from 'node:fs';
import type { Match } from '@grepkit/core';
import { countAfterFailure, type FileCount, osPath, readChunks } from '@grepkit/files';
import { type LineQuery, Scanner } from '@grepkit/pattern';

export interface CountTask {
  query: LineQuery;
  /** Absolute. */
  files: string[];
  max_file_size: number | undefined;
  encoding: string | undefined;
}

export interface FileCounts {
  counts: FileCount[];
  /** The positions of the files that hold a line too long for the host's thread. */
  heavy: number[];
}

export interface LinesTask {
  query: LineQuery;
  chunks: Uint8Array[];
  firstLine: number;
  maxRanges: number;
}

export interface Lines {
  matches: Match[];
  nextLine: number;
}

/** The exact engine takes about 10 ms over a line of this size, and can't be paused. */
const HEAVY_BYTES = 2 ** 20;

/** Counts the matches in each file. It yields before each chunk, with whether the chunk is heavy. */
export function* countFiles({ query, files, max_file_size, encoding }: CountTask): Generator<boolean, FileCounts> {
  const scanner = new Scanner(query);
  const result: FileCounts = { counts: [], heavy: [] };
  for (const [index, file] of files.entries()) {
    let count: FileCount;
    try {
      if (max_file_size === undefined || statSync(osPath(file)).size <= max_file_size) {
        scanner.reset();
        let unpausable = 0;
        for (const chunk of readChunks(file, encoding)) {
          unpausable = chunk.length + (query.pattern.crosses_lines ? unpausable : 0);
          if (unpausable > HEAVY_BYTES && result.heavy.at(-1) !== index) result.heavy.push(index);
          yield unpausable > HEAVY_BYTES;
          if (!scanner.add(chunk)) break;
        }
        scanner.end();
        if (!scanner.binary) count = scanner.count;
      }
    } catch (error) {
      count = countAfterFailure(error);
    }
    result.counts.push(count);
  }
  return result;
}

export function findLines({ query, chunks, firstLine, maxRanges }: LinesTask): Lines {
  const scanner = new Scanner(query, { skip: 0, take: Infinity, ranges: maxRanges });
  scanner.line = firstLine;
  scanner.scan(chunks.map((chunk) => Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length)));
  return { matches: scanner.take(), nextLine: scanner.line };
}
