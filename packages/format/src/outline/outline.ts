// An outline as text. Every line range can go straight to a file read.
import type { OutlineResult } from '@grepkit/core';
import { counted, hintLines, note, nothingFound } from '../notes.js';
import { fileLines } from './outline-items.js';
import { drawMap } from './outline-map.js';
import { reviewLines } from './review.js';

/** Kept back from the budget for the last line. */
const FOOTER_BYTES = 150;

function totals({ total, searched }: OutlineResult): string {
  if (total.matches)
    return `${total.exact ? '' : 'at least '}${counted(total.matches, 'symbol')} in ${counted(total.files, 'file')}.`;
  return nothingFound('No symbols', { total, searched });
}

export function outlineText(result: OutlineResult): string {
  const { map, review, files, total, next_offset } = result;
  const hints = result.hints.flatMap(hintLines);
  if (review && review.total_files > 0) {
    const symbols = counted(total.matches ?? 0, 'symbol');
    const changed = `${total.exact ? '' : 'At least '}${counted(review.total_files, 'file')} and ${symbols} changed.`;
    return [...reviewLines(review), note(changed), ...hints].join('\n');
  }
  if (map && map.files.length > 0) {
    const { lines, omitted } = drawMap(map, map.max_bytes - FOOTER_BYTES - Buffer.byteLength(hints.join('\n')));
    return [...lines, note(`${totals(result)}${omitted ? ` ${omitted}` : ''}`), ...hints].join('\n');
  }
  const past = files.length === 0 && total.files > 0 ? ' offset is past the end.' : '';
  const more =
    next_offset === undefined
      ? past
      : ` Showing ${counted(files.length, 'file')}. Narrow the search, or go on with {"offset":${next_offset}}`;
  // The page was cut to the budget already, unless its one file is over it.
  const budget = map && files.length === 1 ? map.max_bytes : Infinity;
  return [...files.flatMap((file) => fileLines(file, budget)), note(totals(result) + more), ...hints].join('\n');
}
