// Every result of a search for matches, with no page, in bounded memory.
import type { ParsedRequest, ResultFile } from '@grepkit/core';
import type { Call } from '../call.js';
import type { MatchSearch } from './match-search.js';
import { accountForNothing, fileEntry, needsEveryLabel, selectedFiles } from './selection.js';
import { shownMatches } from './shown-matches.js';

/** A file with many matches comes as several entries in a row. */
export async function* matchStream(
  call: Call,
  request: ParsedRequest,
  search: MatchSearch,
  { whole, ranges }: { whole: boolean; ranges: number },
): AsyncGenerator<ResultFile[]> {
  const { settings, given } = request;
  let isEmpty = true;
  for await (const batch of selectedFiles(
    call,
    request,
    search,
    needsEveryLabel(settings) || settings.symbols === true,
  )) {
    isEmpty &&= batch.length === 0;
    if (settings.output_mode !== 'content') {
      yield batch.map((file) => fileEntry(file, settings));
      continue;
    }
    for (const file of batch) {
      for await (const matches of shownMatches(
        call,
        search,
        settings,
        file,
        { skip: 0, take: file.count, ranges },
        whole,
      ))
        yield [{ ...fileEntry(file, settings), matches }];
      if (!(await call.pause())) break;
    }
  }
  call.settle();
  if (isEmpty) await accountForNothing(call, request, search, given.explain ?? false);
  else if (given.explain && !call.timedOut) await search.advise?.({ shown: [] });
}
