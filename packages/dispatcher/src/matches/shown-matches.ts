// A file's matches as the caller sees them: with their context, and cut to size.
import type { Match, Settings } from '@grepkit/core';
import type { Wanted } from '@grepkit/pattern';
import type { Call } from '../call.js';
import type { CountedFile } from '../routing/found.js';
import { wantsContext, withContext } from './context-lines.js';
import type { MatchSearch } from './match-search.js';
import { matchesInHand, readMatches } from './read-matches.js';

export function hasLoneReturn(line = ''): boolean {
  return /\r[^\n]/.test(line);
}

/** A file whose lines end in a lone `\r` is all one line to us. */
export function noteLoneReturns(call: Call, path: string, firstLine?: string): void {
  if (!hasLoneReturn(firstLine) || call.hints.some(({ code }) => code === 'cr_line_ends')) return;
  const message = `${JSON.stringify(path.toWellFormed())} has lines that end in a lone CR, and those count as one.`;
  call.hint({ code: 'cr_line_ends', message });
}

/** `whole` leaves them uncut. */
export function shownMatches(
  call: Call,
  search: MatchSearch,
  settings: Settings,
  file: CountedFile,
  wanted: Wanted,
  whole = false,
): Iterable<Match[]> | AsyncIterable<Match[]> {
  function shown(batch: Match[]): Match[] {
    if (batch[0]?.line === 1) noteLoneReturns(call, file.path, batch[0].text);
    return batch.map((match) => search.present(match, whole));
  }
  async function* read(): AsyncGenerator<Match[]> {
    const batches = withContext(call, file, readMatches(call, file, wanted), settings, whole);
    for await (const batch of batches) yield shown(batch);
  }
  // A page has up to a hundred files, and most come with all that it shows of them.
  const inHand = !wantsContext(settings) && matchesInHand(file, wanted);
  return inHand ? [shown(inHand)] : read();
}
