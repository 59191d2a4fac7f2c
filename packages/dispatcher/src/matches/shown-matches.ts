// A file's matches as the caller sees them: with their context, and cut to size.
import type { Match, Settings } from '@grepkit/core';
import type { Wanted } from '@grepkit/pattern';
import type { Call } from '../call.js';
import type { CountedFile } from '../routing/found.js';
import { withContext } from './context-lines.js';
import type { MatchSearch } from './match-search.js';
import { readMatches } from './read-matches.js';

/** A file whose lines end in a lone `\r` is all one line to us. */
function noteLoneReturns(call: Call, { path }: CountedFile, [first]: Match[]): void {
  if (first?.line !== 1 || !/\r[^\n]/.test(first.text) || call.hints.some(({ code }) => code === 'cr_line_ends'))
    return;
  const message = `${JSON.stringify(path.toWellFormed())} has lines that end in a lone CR, and those count as one.`;
  call.hint({ code: 'cr_line_ends', message });
}

/** `whole` leaves them uncut. */
export async function* shownMatches(
  call: Call,
  search: MatchSearch,
  settings: Settings,
  file: CountedFile,
  wanted: Wanted,
  whole = false,
): AsyncGenerator<Match[]> {
  for await (const batch of withContext(call, file, readMatches(call, file, wanted), settings, whole)) {
    noteLoneReturns(call, file, batch);
    yield batch.map((match) => search.present(match, whole));
  }
}
