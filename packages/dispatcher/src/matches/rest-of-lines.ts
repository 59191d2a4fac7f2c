// A node is often only a part of its lines. This adds what stands before and after it, so that whole lines can be shown.
import type { Match } from '@grepkit/core';
import type { Call } from '../call.js';
import { readLines } from '../excerpts/file-lines.js';
import { MAX_BESIDE } from '../page/clip.js';
import type { ListedFile } from '../routing/found.js';
import { hasText } from '../routing/found-text.js';

const LEFT_OFF = '…';

function withRest(match: Match, firstLine: string | undefined, lastLine: string | undefined): Match {
  const parts = match.text.split('\n');
  const start = match.column - 1;
  const end = (parts.length === 1 ? start : 0) + (parts.at(-1) as string).length;
  // A line is missing or differs if the file has changed, or holds its code in another form, as a notebook does.
  const before = firstLine?.startsWith(parts[0] as string, start)
    ? firstLine.slice(0, start)
    : start > 0
      ? LEFT_OFF
      : '';
  const after =
    lastLine?.endsWith(parts.at(-1) as string, end) && end <= lastLine.length ? lastLine.slice(end) : LEFT_OFF;
  const text_before = before.length > MAX_BESIDE ? LEFT_OFF + before.slice(-MAX_BESIDE).toWellFormed() : before;
  const text_after = after.length > MAX_BESIDE ? after.slice(0, MAX_BESIDE).toWellFormed() + LEFT_OFF : after;
  return { ...match, ...(text_before && { text_before }), ...(text_after && { text_after }) };
}

export async function withRestOfLines(call: Call, file: ListedFile, matches: Match[]): Promise<Match[]> {
  const edges = matches
    .flatMap(({ line, end_line = line }) => [line, end_line])
    .map((line) => ({ start: line, end: line }));
  const lines = hasText(file) ? await readLines(call, file, edges, { lineBytes: Infinity }) : undefined;
  return matches.map((match) =>
    withRest(match, lines?.texts.get(match.line), lines?.texts.get(match.end_line ?? match.line)),
  );
}
