// The lines that differ between two runs of numbered lines, with a little of what is around them.
import type { DiffLine } from '@grepkit/core';
import { diffArrays } from 'diff';
import { clipLine } from '../../../page/clip.js';

export interface NumberedLine {
  line: number;
  text: string;
}

/** The time of a diff grows with the square of its edits. Past this many, all between the first and the last is replaced. */
const MAX_EDITS = 1000;

/** A stretch of `count` entries that both lists have, or only one of them. */
interface Run {
  count: number;
  added?: boolean;
  removed?: boolean;
}

export function runsBetween<T>(old: T[], now: T[]): Run[] {
  const exact = old.length > 0 && now.length > 0 && diffArrays(old, now, { maxEditLength: MAX_EDITS });
  if (exact) return exact;
  const shorter = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === now[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  return [
    { count: head },
    { count: old.length - head - tail, removed: true },
    { count: now.length - head - tail, added: true },
    { count: tail },
  ];
}

export const textsOf = (lines: NumberedLine[]): string[] => lines.map(({ text }) => text);

/** Empty if the texts are the same. The runs may skip lines, and no context is taken from across such a gap, nor from a blank line. */
export function diffLines(old: NumberedLine[], now: NumberedLine[], context: number): DiffLine[] {
  const all: (NumberedLine & Pick<DiffLine, 'mark'> & { oldLine?: number })[] = [];
  const near = { old: new Set<number | undefined>(), now: new Set<number>() };
  let [inOld, inNow] = [0, 0];
  for (const { count, added, removed } of runsBetween(textsOf(old), textsOf(now))) {
    for (let i = 0; i < count; i++) {
      const was = added ? undefined : old[inOld++];
      const line = (removed ? was : now[inNow++]) as NumberedLine;
      all.push({ ...line, mark: added ? '+' : removed ? '-' : ' ', oldLine: was?.line });
      if (added || removed)
        for (let away = -context; away <= context; away++) (added ? near.now : near.old).add(line.line + away);
    }
  }
  return all
    .filter(
      ({ mark, line, oldLine, text }) =>
        mark !== ' ' || (text.trim() !== '' && (near.now.has(line) || near.old.has(oldLine))),
    )
    .map(({ mark, line, text }) => {
      const shown = clipLine(text);
      return { mark, line, text: shown, ...(shown !== text && { clipped: true }) };
    });
}
