// Asks whichever backend can parse for the role and the enclosing symbol of matches.
import type { EnclosingSymbol, Label, Match, Range, Spot } from '@grepkit/core';
import type { Call } from '../call.js';
import type { ListedFile } from '../routing/found.js';
import { hasText } from '../routing/found-text.js';
import { route } from '../routing/route.js';

/** A long match, such as a whole line, is judged by its first few names. */
const FIRST_NAMES = /^(?:[^\p{L}\p{N}_$]*[\p{L}\p{N}_$]+(?![\p{L}\p{N}_$])){12}/u;
const SHORT_MATCH = 48;

/** The spot for one range of a match's text, from its first character that is not white space. */
function spotOf({ line, text }: Match, [start, end]: Range, column: number): Spot {
  const skipped = text.charCodeAt(start) <= 0x20 ? Math.max(0, text.slice(start, end).search(/\S/)) : 0;
  const matched = text.slice(start + skipped, end);
  const judged = (matched.length > SHORT_MATCH && FIRST_NAMES.exec(matched)?.[0]) || matched;
  const spot = { line, column: column + skipped, length: judged.length };
  if (!judged.includes('\n')) return spot;
  const lines = judged.split('\n');
  return { ...spot, end_line: line + lines.length - 1, length: (lines.at(-1) as string).length };
}

export function firstSpot(match: Match): Spot {
  const { line, column, ranges, text } = match;
  if (ranges[0]) return spotOf(match, ranges[0], column);
  // An inverted match has no range, and is labelled by where its text starts.
  return { line, column: column === 1 ? text.length - text.trimStart().length + 1 : column, length: 0 };
}

/** `match` must be uncut. */
export function allSpots(match: Match): Spot[] {
  return match.ranges.length < 2 ? [firstSpot(match)] : match.ranges.map((range) => spotOf(match, range, range[0] + 1));
}

/** The symbols that have no body. Results don't say so, and it is kept beside them. */
const declarations = new WeakSet<EnclosingSymbol>();

export const isDeclaration = (symbol: EnclosingSymbol): boolean => declarations.has(symbol);

/** A role that a match has already comes from binding its name, which sees more than a label does. */
export function withLabel(match: Match, { role, symbol, is_declaration }: Label = {}): Match {
  const labelled = { ...match };
  if (role) labelled.role ??= role;
  if (symbol) labelled.symbol = symbol;
  if (symbol && is_declaration) declarations.add(symbol);
  return labelled;
}

/** One label a spot, by path. A file that is not source is left out, and one that can't be parsed is reported too. */
export async function labelsOf(
  call: Call,
  asked: [ListedFile, Spot[]][],
  is_optional: boolean,
  max_parsed_bytes?: number,
): Promise<Map<string, Label[]>> {
  const labels = new Map<string, Label[]>();
  const scope = asked[0]?.[0].scope;
  if (!scope) return labels;
  const files = asked.flatMap(([file, spots]) => {
    if (hasText(file)) return { path: file.path, content: file.content, spots };
    call.report({ code: 'not_parsed', path: file.path, reason: 'its backend gave no content' });
    return [];
  });
  for await (const batch of route(call, { action: 'label', scope, is_optional, max_parsed_bytes, files })) {
    for (const file of batch) labels.set(file.path, file.labels);
  }
  return labels;
}
