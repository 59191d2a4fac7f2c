// Cuts a review to its budget. Paths are kept first, then the names of what changed, and the lines share what is left.
import type { ChangedFile, ChangedPart } from '@grepkit/core';

/** What is printed beside a path, a part's name and a line's text, with room for a note that more was cut. */
const FILE_BYTES = 30;
const PART_BYTES = 55;
const LINE_BYTES = 8;

const sum = (numbers: number[]): number => numbers.reduce((total, one) => total + one, 0);

function fileBytes({ path, moved = [] }: ChangedFile): number {
  return FILE_BYTES + Buffer.byteLength(path + moved.join(', '));
}

function partBytes({ symbol, renamed_from = '', mentions }: ChangedPart): number {
  const text = symbol ? symbol.name + (symbol.signature ?? '') + renamed_from : '';
  return PART_BYTES * (mentions ? 2 : 1) + Buffer.byteLength(text);
}

function lineBytes({ text, path = '' }: { text: string; path?: string }): number {
  return LINE_BYTES + Buffer.byteLength(path + text);
}

/** Shortens each list so that together they fit in `room`, and returns what is left. What a short list spares goes to the longer ones. */
function share<T>(lists: T[][], bytesOf: (entry: T) => number, room: number): number {
  const bySize = lists.map((list) => ({ list, bytes: sum(list.map(bytesOf)) })).sort((a, b) => a.bytes - b.bytes);
  let left = room;
  for (const [i, { list }] of bySize.entries()) {
    const floor = left - left / (bySize.length - i);
    let kept = 0;
    for (; kept < list.length && left - bytesOf(list[kept] as T) >= floor; kept++) left -= bytesOf(list[kept] as T);
    list.length = kept;
  }
  return left;
}

/** Drops the lines of a part that could not be shown even if it had all of `room`. */
export function limitLines(part: ChangedPart, room: number): ChangedPart {
  cutLines([part], () => share([part.lines], lineBytes, room));
  return part;
}

/** Runs `cut`, and counts in each part the changed lines that it lost. */
function cutLines(parts: ChangedPart[], cut: () => void): void {
  const changedIn = ({ lines }: ChangedPart): number => lines.filter(({ mark }) => mark !== ' ').length;
  const before = parts.map(changedIn);
  cut();
  for (const [i, part] of parts.entries()) {
    const lost = (before[i] as number) - changedIn(part);
    if (lost === 0) continue;
    part.more_lines = (part.more_lines ?? 0) + lost;
    // Context whose change was cut would only mislead.
    while (part.lines.at(-1)?.mark === ' ') part.lines.pop();
  }
}

/** Cuts the list of files and their parts, in place, and returns the room that is left for lines. One file always stays. */
export function fitNames(files: ChangedFile[], room: number): number {
  const [first] = files;
  const leftByFiles = share([files], fileBytes, room);
  if (first && files.length === 0) files.push(first);
  const counts = files.map(({ parts }) => parts.length);
  const left = share(
    files.map(({ parts }) => parts),
    partBytes,
    leftByFiles,
  );
  for (const [i, file] of files.entries()) {
    const lost = (counts[i] as number) - file.parts.length;
    if (lost > 0) file.more_parts = lost;
  }
  return left;
}

export function fitLines(files: ChangedFile[], room: number): void {
  const parts = files.flatMap((file) => file.parts);
  const lists = parts.flatMap(({ lines, mentions }) => (mentions ? [lines, mentions.lines] : [lines]));
  cutLines(parts, () => share<{ text: string; path?: string }>(lists, lineBytes, room));
}
