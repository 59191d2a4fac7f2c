// Searches just the blocks that the index could not rule out, on the host's thread or a worker.
import { closeSync, readSync } from 'node:fs';
import { MAX_RANGES, type Match } from '@grepkit/core';
import { countAfterFailure, descriptorChunks, type FileCount, openFile } from '@grepkit/files';
import { type LineQuery, Scanner } from '@grepkit/pattern';

export interface ConfirmTask {
  query: LineQuery;
  /** For each file, its absolute path, or its segment's text if that is held in memory. */
  files: (string | SharedArrayBuffer)[];
  /**
   * One flat list, as that crosses to a worker fastest. A file has four numbers: its inode, its `ctimeMs`, the branch of
   * an alternation that may match in it, and how many regions follow. A region has three: its start and end in bytes, in
   * the file or the segment's text, and the number of its first line. A file with no region is read whole.
   */
  regions: number[];
  /** This many of the first matches are built, and the rest only counted. */
  wanted: number;
}

export interface Confirmed {
  counts: FileCount[];
  /** For the first files, as many matches as were asked for. */
  matches: Match[][];
}

/** Regions are cut to this, unless one line is longer, to stay out of V8's large-object space. */
export const REGION_BYTES = 96 * 1024;

const reused = Buffer.allocUnsafeSlow(2 * REGION_BYTES);

/** Returns nothing if the bytes are no longer whole lines, as the file was written after this search began. */
function readRegion(fd: number, start: number, end: number): Buffer | undefined {
  // One byte on each side shows where the lines start and whether the file ends.
  const lead = start > 0 ? 1 : 0;
  const length = lead + end - start;
  const buffer = length < reused.length ? reused : Buffer.allocUnsafeSlow(length + 1);
  const read = readSync(fd, buffer, 0, length + 1, start - lead);
  const isWhole = (lead === 0 || buffer[0] === 10) && (read === length || (read > length && buffer[length - 1] === 10));
  return isWhole ? buffer.subarray(lead, length) : undefined;
}

export function confirm({ query, files, regions, wanted }: ConfirmTask): Confirmed {
  const forWhole = new Scanner(query);
  // Indexed blocks are known to hold no NUL.
  const forRegions = new Scanner({ ...query, search_binary: true });
  const confirmed: Confirmed = { counts: [], matches: [] };
  let next = 0;
  for (let i = 0; i < files.length; i++) {
    const known = { ino: regions[next] as number, ctimeMs: regions[next + 1] as number };
    const branch = regions[next + 2] as number;
    const first = next + 4;
    next = first + 3 * (regions[next + 3] as number);
    const window = wanted > 0 ? { skip: 0, take: wanted, ranges: MAX_RANGES } : undefined;
    const file = files[i] as string | SharedArrayBuffer;
    let scanner = forRegions.reset(window, branch);
    let fd = -1;
    try {
      if (typeof file === 'string') fd = openFile(file, known);
      let isIntact = first < next;
      for (let at = first; at < next && isIntact; at += 3) {
        const start = regions[at] as number;
        const end = regions[at + 1] as number;
        const chunk = typeof file === 'string' ? readRegion(fd, start, end) : Buffer.from(file, start, end - start);
        isIntact = chunk !== undefined;
        if (!query.pattern.crosses_lines) scanner.line = regions[at + 2] as number;
        if (chunk) scanner.add(chunk);
      }
      if (isIntact) scanner.end();
      else {
        scanner = forWhole.reset(window);
        scanner.scan(descriptorChunks(fd));
      }
      confirmed.counts.push(scanner.binary ? undefined : scanner.count);
      if (window && !scanner.binary) {
        confirmed.matches[i] = scanner.take();
        wanted -= scanner.count;
      }
    } catch (error) {
      confirmed.counts.push(countAfterFailure(error));
    } finally {
      if (fd >= 0) closeSync(fd);
    }
  }
  return confirmed;
}
