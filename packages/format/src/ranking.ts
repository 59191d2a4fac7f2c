// A ranking as text: each file, and under it the places to read. Every line range can go straight to a read.
import type { Place, RankedFile, RankingResult } from '@grepkit/core';
import { counted, hintLines, note } from './notes.js';
import { visible, visiblePath } from './visible.js';

/**
 * The characters that each of a page's first files may take. A file's best place is shown whatever is left, and the later
 * files get only that. Ten files then take about 1,000 tokens at most.
 */
const FILE_BUDGETS = [640, 500, 380, 260, 260];
const MAX_TEXT = 100;
const MAX_LATER_TEXT = 70;

function cut(text: string, length: number): string {
  const chars = [...text];
  return visible(chars.length > length ? `${chars.slice(0, length).join('')}…` : text);
}

/** What the signature doesn't say of a member's name. Mostly that is the class around it. */
function unsaid({ name = '', text }: Place): string {
  const dot = name.lastIndexOf('.');
  if (dot <= 0 || text.includes(name)) return '';
  const [owner, own] = [name.slice(0, dot), name.slice(dot + 1)];
  if (!text.includes(own)) return `${name}: `;
  // A Go method names its type before itself.
  return text.slice(0, text.lastIndexOf(`) ${own}`) + 1).includes(owner) ? '' : `${owner}: `;
}

/** The place, and under it the line that matched best. */
function placeLines(place: Place, maxText: number): [string, ...string[]] {
  const { lineRange, text, best_line } = place;
  const { start, end } = lineRange;
  const head = `  ${start}${end > start ? `-${end}` : ''} ${cut(unsaid(place) + text, maxText)}`;
  // That line was cut already, around the word that matched.
  return best_line ? [head, `    ${best_line.line}: ${visible(best_line.text)}`] : [head];
}

function fileLines({ path, places }: RankedFile, position: number): string[] {
  const budget = FILE_BUDGETS[position] ?? 0;
  const lines = [visiblePath(path)];
  const fits = (line: string): boolean => lines.join('\n').length + line.length <= budget;
  for (const place of places) {
    const [head, ...below] = placeLines(place, budget > 0 ? MAX_TEXT : MAX_LATER_TEXT);
    if (lines.length > 1 && !fits(head)) break;
    lines.push(head);
    lines.push(...below.filter(fits));
  }
  return lines;
}

function footer({ files, truncated, next_offset, searched }: RankingResult): string {
  if (files.length === 0) {
    if (truncated) return 'No files so far, but the search is incomplete.';
    return searched ? `No files. Searched ${searched}.` : 'offset is past the end of the ranking.';
  }
  const more = next_offset === undefined ? '' : ` Go on with {"offset":${next_offset}}`;
  return `${counted(files.length, 'file')}, best first. This is a ranking, not every match: grep gives those.${more}`;
}

export function rankingText(result: RankingResult): string {
  const { files, hints, most_words_missing } = result;
  // A reader should know that a ranking is weak before spending any thought on it.
  const warnings = hints.filter(({ code }) => most_words_missing && code === 'words_not_found');
  return [
    ...warnings.flatMap(hintLines),
    ...files.flatMap(fileLines),
    note(footer(result)),
    ...hints.filter((hint) => !warnings.includes(hint)).flatMap(hintLines),
  ].join('\n');
}
