// A ranking as text: each file, and under it the places to read. Every line range can go straight to a read.
import type { Place, RankedFile, RankingResult } from '@grepkit/core';
import { counted, hintLines, note } from './notes.js';
import { visible, visiblePath } from './visible.js';

/** In characters. Ten files then take about 1,000 tokens at most. A file's best place is shown whatever is left. */
const FILE_BUDGET = 310;
const MAX_TEXT = 100;

function placeLine({ lineRange: { start, end }, name, text }: Place): string {
  // A signature has the definition's own name, but not that of the class around it.
  const owner = name?.includes('.') && !text.includes(name) ? `${name}: ` : '';
  const chars = [...(owner + text)];
  const shown = chars.length > MAX_TEXT ? `${chars.slice(0, MAX_TEXT).join('')}…` : chars.join('');
  return `  ${start}${end > start ? `-${end}` : ''} ${visible(shown)}`;
}

function fileLines({ path, places }: RankedFile): string[] {
  const lines = [visiblePath(path)];
  for (const line of places.map(placeLine)) {
    if (lines.length > 1 && lines.join('\n').length + line.length > FILE_BUDGET) break;
    lines.push(line);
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
  return [...result.files.flatMap(fileLines), note(footer(result)), ...result.hints.flatMap(hintLines)].join('\n');
}
