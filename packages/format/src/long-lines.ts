// What is printed of a line that is over `max_columns`. The words are ripgrep's, since scripts look for them.
import type { Range } from '@grepkit/core';

let segmenter: Intl.Segmenter | undefined;

/** Takes the place of the whole line. `matches` is 0 where they were not counted. */
export function standInFor(isMatch: boolean, matches: number): string {
  if (matches > 0) return `[Omitted long line with ${matches} matches]`;
  return `[Omitted long ${isMatch ? 'matching' : 'context'} line]`;
}

/** Where `length` graphemes from `start` end, and the note that follows them. */
export function previewOf(
  text: string,
  start: number,
  length: number,
  spans: readonly Range[],
): { end: number; note: string } {
  let end = Math.min(text.length, start + length);
  if (/[^\0-\x7f]/.test(text.slice(start, end + 1))) {
    segmenter ??= new Intl.Segmenter();
    end = start;
    let taken = 0;
    for (const { segment } of segmenter.segment(text.slice(start))) {
      if (taken++ === length) break;
      end += segment.length;
    }
  }
  if (spans.length === 0) return { end, note: ' [... omitted end of long line]' };
  const more = spans.filter(([from]) => from >= end && from < text.length).length;
  return { end, note: ` [... ${more} more ${more === 1 ? 'match' : 'matches'}]` };
}
