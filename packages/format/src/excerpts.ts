// Excerpts for a model to read: each path once, and each line with its number.
import type { Excerpt, ReadResult } from '@grepkit/core';
import { counted, hintLines, note, nothingFound, symbolLine } from './notes.js';
import { visible, visiblePath } from './visible.js';

function excerptLines(excerpt: Excerpt, isFirst: boolean): string[] {
  const { name, kind, lineRange, text, clipped_lines, asked_lines } = excerpt;
  const lines = text.split('\n').map((line, i) => {
    const number = lineRange.start + i;
    const marks = (asked_lines?.includes(number) ? ' here' : '') + (clipped_lines?.includes(number) ? ' clipped' : '');
    return `${number}${marks}:${visible(line)}`;
  });
  if (name !== undefined && kind !== undefined) return [symbolLine({ name, kind, lineRange }), ...lines];
  // Without a heading, these lines could pass for the end of the definition before them.
  return isFirst ? lines : [`@ lines ${lineRange.start}-${lineRange.end}`, ...lines];
}

/** Nothing where all that was asked for is there, as the lines then speak for themselves. */
function lastLine(result: ReadResult): string[] {
  const { files, total, next_offset } = result;
  if (total.files === 0) return [note(nothingFound('Nothing was read', result))];
  if (files.length === 0) return [note(`offset is past the end of ${counted(total.files, 'file')}.`)];
  if (next_offset === undefined) return [];
  return [
    note(
      `Showing ${files.length} of ${counted(total.files, 'file')}. Give a path, or go on with {"offset":${next_offset}}`,
    ),
  ];
}

export function excerptsText(result: ReadResult): string {
  const lines = result.files.flatMap(({ path, excerpts }) => [
    visiblePath(path),
    ...(excerpts.length > 0
      ? excerpts.flatMap((excerpt, i) => excerptLines(excerpt, i === 0))
      : [note('The file is empty.')]),
  ]);
  return [...lines, ...lastLine(result), ...result.hints.flatMap(hintLines)].join('\n');
}
