// Asks whichever backend can parse for the role and the enclosing symbol of matches.
import type { Label, Match, Spot } from '@grepkit/core';
import type { Call } from '../call.js';
import type { ListedFile } from '../routing/found.js';
import { hasText } from '../routing/found-text.js';
import { route } from '../routing/route.js';

export function firstSpot({ line, column, ranges, text }: Match): Spot {
  const [start, end] = ranges[0] ?? [0, 0];
  // An inverted match has no range, and is labelled by where its text starts.
  return {
    line,
    column: ranges.length === 0 && column === 1 ? text.length - text.trimStart().length + 1 : column,
    length: end - start,
  };
}

/** `match` must be uncut. */
export function allSpots(match: Match): Spot[] {
  if (match.ranges.length < 2) return [firstSpot(match)];
  return match.ranges.map(([start, end]) => ({ line: match.line, column: start + 1, length: end - start }));
}

/** One label a spot, by path. A file that is not source is left out, and one that can't be parsed is reported too. */
export async function labelsOf(
  call: Call,
  asked: [ListedFile, Spot[]][],
  is_optional: boolean,
): Promise<Map<string, Label[]>> {
  const labels = new Map<string, Label[]>();
  const scope = asked[0]?.[0].scope;
  if (!scope) return labels;
  const files = asked.flatMap(([file, spots]) => {
    if (hasText(file)) return { path: file.path, content: file.content, spots };
    call.report({ code: 'not_parsed', path: file.path, reason: 'its backend gave no content' });
    return [];
  });
  for await (const batch of route(call, { action: 'label', scope, is_optional, files })) {
    for (const file of batch) labels.set(file.path, file.labels);
  }
  return labels;
}
