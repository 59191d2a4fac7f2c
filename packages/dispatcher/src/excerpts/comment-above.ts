// Finds the comment that belongs to a definition: whole lines of comment directly above it, with no blank line between.
// A definition's lines start at its decorators, so a comment above those is found too.
//
// The text mostly settles it. But `#` also starts C's `#include` and a Markdown heading, so there the parser is asked.
import type { Label, LineRange, Spot } from '@grepkit/core';
import type { Call } from '../call.js';
import { labelsIfAny } from '../matches/optional-labels.js';
import type { ListedFile } from '../routing/found.js';
import type { FileLines, WantedLines } from './file-lines.js';

/** A comment is looked for in this many lines. */
const MAX_COMMENT_LINES = 300;
const BLOCKS = [
  ['/*', '*/'],
  ['<!--', '-->'],
  ['=begin', '=end'],
] as const;
const LINE_COMMENT = /^(?:\/\/|#(?![![])|--)/;
/** Such a line may be the last one of a string. */
const ENDS_IN_QUOTE = /["'`][);,]{0,3}$/;

/** One comment of a run: a block, or a line. */
interface Comment {
  start: number;
  /** Where to ask the parser, if the text leaves a doubt. */
  spot?: Spot;
}

/** The lines that must have been read for `commentStarts` to find the comment above a definition. */
export function roomAbove({ start }: LineRange): WantedLines {
  return { start: Math.max(1, start - MAX_COMMENT_LINES), end: start, isWhole: true };
}

function indentOf(text: string): number {
  return text.slice(0, text.length - text.trimStart().length).replaceAll('\t', '    ').length;
}

/** The line on which the block that ends on line `last` opens, unless code stands before it there. */
function blockStart(
  { texts }: FileLines,
  last: number,
  top: number,
  [open, close]: readonly [string, string],
): number | undefined {
  for (let line = last; line >= top; line--) {
    const text = texts.get(line)?.trim() ?? close;
    if ((line === last ? text.slice(0, -close.length) : text).includes(close)) break;
    if (text.startsWith(open)) return line;
  }
  return undefined;
}

function commentEndingOn(lines: FileLines, line: number, top: number): Comment | undefined {
  const whole = lines.texts.get(line) ?? '';
  const text = whole.trim();
  const block = BLOCKS.find(([, close]) => text.endsWith(close));
  const start = block && blockStart(lines, line, top, block);
  if (start) return { start };
  if (!LINE_COMMENT.test(text)) return undefined;
  if (text.startsWith('//') && !ENDS_IN_QUOTE.test(text)) return { start: line };
  return { start: line, spot: { line, column: whole.indexOf(text) + 1, length: 1 } };
}

/** What looks like comments above a definition, nearest first. */
function commentsAbove(lines: FileLines, definition: LineRange): Comment[] {
  const top = roomAbove(definition).start;
  const indentAt = (line: number): number => indentOf(lines.texts.get(line) ?? '');
  const comments: Comment[] = [];
  for (let line = definition.start - 1; line >= top; ) {
    const comment = commentEndingOn(lines, line, top);
    // A deeper comment ends the body above, or carries on a neighbour's trailing comment. One stray space is forgiven.
    if (!comment || indentAt(comment.start) > indentAt(definition.start) + 1) break;
    comments.push(comment);
    line = comment.start - 1;
  }
  return comments;
}

/** For each definition, the first line of its comment, or its own first line if it has none. */
export async function commentStarts(
  call: Call,
  file: ListedFile,
  lines: FileLines,
  definitions: readonly LineRange[],
): Promise<number[]> {
  const runs = definitions.map((definition) => commentsAbove(lines, definition));
  const spots = runs.flatMap((run) => run.flatMap(({ spot }) => spot ?? []));
  const labels = await labelsIfAny(call, file, spots);
  const labelAt = new Map<Spot, Label | undefined>(spots.map((spot, i) => [spot, labels[i]]));
  return runs.map((run, i) => {
    const code = run.findIndex(({ spot }) => spot && labelAt.get(spot)?.role !== 'comment');
    return (code < 0 ? run : run.slice(0, code)).at(-1)?.start ?? (definitions[i] as LineRange).start;
  });
}
