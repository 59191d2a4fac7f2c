// What an action gives to have its empty search explained.
import type { GrepQuery, Match, Pattern, StructuralQuery } from '@grepkit/core';
import type { Call } from '../call.js';
import { readMatches } from '../matches/read-matches.js';
import type { CountedFile } from '../routing/found.js';
import type { EmptySearch } from './loosenings.js';
import type { Reason } from './reason.js';

/** How many matches a preview shows. */
export const PREVIEW_MATCHES = 5;

/** What the caller may have meant by a pattern. */
export interface Rewording extends Reason {
  pattern: Pattern;
}

/** The pattern as it was written, or a rewording of it. */
export type Reading = Rewording | 'as written';

/** What a file that the probe found holds. */
export interface Sighting {
  /** The readings that match, likeliest first, each with its first matches. */
  matches: Map<Reading, Match[]>;
  /** It holds a NUL, and the search skipped such files. */
  isBinary: boolean;
}

export interface Probe {
  /** The search that found nothing. */
  searched: GrepQuery | StructuralQuery;
  /** A looser form of it, which finds the files that any reading matches. */
  query: GrepQuery | StructuralQuery;
  /** Without it, a file that `query` finds is taken to match as written. */
  examine?(call: Call, file: CountedFile): Promise<Sighting>;
  /** Where the request has a `lang`: the search again, with other settings. */
  firstPath?: EmptySearch['firstPath'];
}

export async function firstMatches(call: Call, file: CountedFile): Promise<Match[]> {
  const matches: Match[] = [];
  const wanted = { skip: 0, take: Math.min(file.count, PREVIEW_MATCHES), ranges: 1 };
  for await (const batch of readMatches(call, file, wanted)) matches.push(...batch);
  return matches;
}
