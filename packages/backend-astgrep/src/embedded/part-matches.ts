// Structural search in a file that is read in parts.

import type { CompiledRule } from '../structural/compiled-rule.js';
import { type FileMatches, findMatches, type NodeMatch, type Rewrite } from '../structural/find-matches.js';
import type { Span } from '../tree/places.js';
import { PartPlaces } from './part-places.js';
import type { ReadPart } from './read-parts.js';

/** False if the new code would break what is around it: a notebook's JSON, or the quotes of an attribute. */
function canRewrite({ replacement = '', replaces }: Rewrite, [, end]: Span, places: PartPlaces): boolean {
  const { text, fileIndexes } = places.part;
  if (fileIndexes || !replaces || places.fileIndexOf([replaces.end_line - 1, replaces.end_column - 1]) > end)
    return false;
  return !['"', "'"].some((quote) => text[end] === quote && replacement.includes(quote));
}

function matchInFile(
  [ownLine, ownColumn, endLine, code, captures, rewrite]: NodeMatch,
  places: PartPlaces,
): NodeMatch[] {
  const span = places.spanAt([ownLine - 1, ownColumn - 1]);
  if (!span) return [];
  const [line, column] = places.inFile([ownLine - 1, ownColumn - 1]);
  const match: NodeMatch = [line + 1, column + 1, Math.max(line + 1, places.lineInFile(endLine)), code, captures];
  if (rewrite) match.push(canRewrite(rewrite, span, places) ? rewrite : {});
  return [match];
}

/** What the rules find in each part of the file `text`, in the file's order and at the file's lines. */
export function matchesOfParts(text: string, parts: ReadPart[], rules: CompiledRule[]): FileMatches {
  const all: FileMatches = { matches: [] };
  for (const part of parts) {
    const { matches, lineInDoubt } = findMatches(part.language, rules, part.text);
    if (matches.length === 0 && lineInDoubt === undefined) continue;
    const places = new PartPlaces(part, text);
    all.matches = all.matches.concat(matches.flatMap((match) => matchInFile(match, places)));
    all.lineInDoubt ??= lineInDoubt && places.lineInFile(lineInDoubt);
  }
  all.matches.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return all;
}
