// Where the text of a definition starts: at its comment, or at the signatures of its overloads directly above it.
import type { LineRange } from '@grepkit/core';
import type { Call } from '../call.js';
import type { ListedFile } from '../routing/found.js';
import { commentStarts } from './comment-above.js';
import type { FileLines } from './file-lines.js';

export interface Overloaded {
  lineRange: LineRange;
  /** The lines of the same name's signatures in this file. Only the lines that have been read are looked at. */
  signatures?: LineRange[];
}

function isBlankBetween({ texts }: FileLines, above: number, below: number): boolean {
  for (let line = above + 1; line < below; line++) if (texts.get(line)?.trim() !== '') return false;
  return true;
}

/** For each definition, its first line. */
export async function definitionStarts(
  call: Call,
  file: ListedFile,
  lines: FileLines,
  definitions: readonly Overloaded[],
): Promise<number[]> {
  // Each stack is a body and then the signatures above it, nearest first.
  const stacks = definitions.map(({ lineRange, signatures = [] }) => [
    lineRange,
    ...signatures.filter(({ end }) => end < lineRange.start).sort((a, b) => b.start - a.start),
  ]);
  const ranges = stacks.flat();
  const starts = await commentStarts(call, file, lines, ranges);
  const startOf = new Map(ranges.map((range, i) => [range, starts[i] as number]));
  return stacks.map(([body, ...signatures]) => {
    let start = startOf.get(body as LineRange) as number;
    for (const signature of signatures) {
      if (!isBlankBetween(lines, signature.end, start)) break;
      start = startOf.get(signature) as number;
    }
    return start;
  });
}
