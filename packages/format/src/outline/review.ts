// What a branch changed, file by file. A line is its number, a colon, the mark of a diff, and its text.
import type { ChangedFile, ChangedPart, Mentions, OutlineReview } from '@grepkit/core';
import { counted, kindLabel, note, symbolLine } from '../notes.js';
import { visible, visiblePath } from '../visible.js';

const NOT_SHOWN: Record<NonNullable<ChangedFile['not_shown']>, string> = {
  binary: 'binary',
  too_large: 'too large to compare',
  unreadable: 'its two versions could not be compared',
  no_room: 'not compared',
  same_text: 'only in its line ends, encoding or mode',
};

const textOf = ({ text, clipped }: { text: string; clipped?: true }): string =>
  visible(text) + (clipped ? ' [line cut]' : '');

function mentionLines({ name, count, exact, lines }: Mentions, isRemoved: boolean): string[] {
  if (count === 0)
    return [
      note(
        exact
          ? `No ${isRemoved ? '' : 'other '}line names ${name}.`
          : `Grep for ${name}: its uses were not all looked for.`,
      ),
    ];
  const where = `${exact ? '' : 'at least '}${counted(count, isRemoved ? 'line' : 'other line')}`;
  const rest = exact && lines.length === count ? ':' : `, ${lines.length} shown. Grep for the rest.`;
  return [
    note(`${name} is ${isRemoved ? 'still ' : ''}named on ${where}${rest}`),
    ...lines.map((line) => `  ${visiblePath(line.path)}:${line.line}:${textOf(line)}`),
  ];
}

function headLine({ change, symbol, renamed_from }: ChangedPart): string {
  if (!symbol) return `@ ${change} outside any symbol`;
  const from = renamed_from === undefined ? '' : `, from ${renamed_from}`;
  const signature = symbol.signature === undefined ? '' : `: ${symbol.signature}`;
  return symbolLine({ ...symbol, kind: kindLabel(symbol.kind, change) }) + visible(from + signature);
}

function partLines(part: ChangedPart): string[] {
  const { change, lines, more_lines, mentions } = part;
  return [
    // Lines right under a path are in no symbol, and need no heading to say so.
    ...(part.symbol || lines.length === 0 ? [headLine(part)] : []),
    ...lines.map((line) => `${line.line}:${line.mark}${textOf(line)}`),
    ...(more_lines ? [note(`${counted(more_lines, 'changed line')} cut`)] : []),
    ...(mentions ? mentionLines(mentions, change === 'removed') : []),
  ];
}

function fileLines({ path, change, parts, more_parts, moved, more_moved, not_shown }: ChangedFile): string[] {
  const state = not_shown ? `File ${change}: ${NOT_SHOWN[not_shown]}` : change !== 'modified' && `File ${change}`;
  return [
    visiblePath(path),
    ...(state ? [note(state)] : []),
    ...parts.flatMap(partLines),
    ...(more_parts ? [note(`${counted(more_parts, 'change')} cut`)] : []),
    ...(moved
      ? [note(`Moved within the file: ${moved.join(', ')}${more_moved ? `, and ${more_moved} more` : ''}`)]
      : []),
  ];
}

export function reviewLines({ files }: OutlineReview): string[] {
  return files.flatMap(fileLines);
}
