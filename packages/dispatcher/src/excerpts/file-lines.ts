// Picks runs of lines out of a file in one pass. Only those lines are decoded and kept, so a file of any size will do.
import { isAscii } from 'node:buffer';
import { type LineRange, MAX_LINE } from '@grepkit/core';
import type { Call } from '../call.js';
import type { ListedFile } from '../routing/found.js';
import { someChunk } from '../routing/found-text.js';

export interface FileLines {
  /** By number, without their line ends. */
  texts: Map<number, string>;
  /** How many lines the file has, or how many were passed where the reading stopped early. */
  count: number;
  isBinary: boolean;
}

export interface WantedLines extends LineRange {
  /** It is short, and is kept whatever `rangeBytes` is. */
  isWhole?: boolean;
}

export interface LineLimits {
  /** Reads past the last range, to count every line and to see any NUL. */
  toEnd?: boolean;
  /** A range is kept only until its lines, as cut for showing, pass this many bytes. */
  rangeBytes?: number;
  /** How much of a long line is kept. By default it is enough to show the line, and to tell that there is more. */
  lineBytes?: number;
}

/** A UTF-16 unit takes at most three bytes. */
const SHOWN_LINE_BYTES = 3 * (MAX_LINE + 2);

/** Nothing if the file is gone, or could not be read in time. A failure has then been told to the caller. */
export async function readLines(
  call: Call,
  file: ListedFile,
  ranges: readonly WantedLines[],
  { toEnd = false, rangeBytes = Infinity, lineBytes = SHOWN_LINE_BYTES }: LineLimits = {},
): Promise<FileLines | undefined> {
  const lines: FileLines = { texts: new Map(), count: 0, isBinary: false };
  const waiting = ranges.toSorted((a, b) => b.start - a.start);
  // The open ranges reach to line `keepsUpTo`, and the last one that opened has `bytesLeft` to spend.
  let keepsUpTo = 0;
  let wholeUpTo = 0;
  let bytesLeft = 0;
  const isKept = (line: number): boolean => line <= wholeUpTo || (line <= keepsUpTo && bytesLeft >= 0);
  const isDone = (): boolean => !toEnd && waiting.length === 0 && !isKept(lines.count + 1);

  function addChunk(chunk: Buffer): boolean {
    lines.isBinary = chunk.includes(0);
    if (lines.isBinary) return true;
    // In latin1 an index is a byte offset, and a string finds a line end several times faster than a buffer does.
    const bytes = chunk.toString('latin1');
    const isPlain = isAscii(chunk);
    for (let start = 0; start < bytes.length && !isDone(); ) {
      const newline = bytes.indexOf('\n', start);
      const end = newline < 0 ? bytes.length : newline;
      lines.count++;
      while ((waiting.at(-1)?.start ?? Infinity) <= lines.count) {
        const range = waiting.pop() as WantedLines;
        if (range.isWhole) wholeUpTo = Math.max(wholeUpTo, range.end);
        else [keepsUpTo, bytesLeft] = [Math.max(keepsUpTo, range.end), rangeBytes];
      }
      if (isKept(lines.count)) {
        const textEnd = Math.min(newline > start && bytes[end - 1] === '\r' ? end - 1 : end, start + lineBytes);
        // A slice holds on to its whole chunk, which may be one huge line.
        const text =
          isPlain && end - start < MAX_LINE ? bytes.slice(start, textEnd) : chunk.toString('utf8', start, textEnd);
        lines.texts.set(lines.count, text);
        bytesLeft -= Math.min(text.length, MAX_LINE - 1) + 1;
      }
      start = end + 1;
    }
    return isDone();
  }

  return (await someChunk(call, file, addChunk)) === undefined ? undefined : lines;
}

/** The kept lines from the start of `range`, up to its end or to the first that is missing. */
export function linesIn({ texts }: FileLines, { start, end }: LineRange): string[] {
  const run: string[] = [];
  for (let line = start; line <= end && texts.has(line); line++) run.push(texts.get(line) as string);
  return run;
}
