// Streams the text of the files that a grep finds, for a caller that needs more of them than matches can tell:
// byte offsets, captures or every line. Which files those are is still the dispatcher's to say.
import type { ParsedRequest, ResultFile } from '@grepkit/core';
import type { Call } from '../../call.js';
import type { MatchSearch } from '../../matches/match-search.js';
import { accountedFor, accountForNothing, fileEntry } from '../../matches/selection.js';
import { shownMatches } from '../../matches/shown-matches.js';
import type { CountedFile } from '../../routing/found.js';
import { chunksOf, hasText, noteFailure, sizeOf } from '../../routing/found-text.js';
import type { StreamShape, TextPart } from '../handler.js';

async function* partsOf(call: Call, file: CountedFile, entry: ResultFile): AsyncGenerator<TextPart[]> {
  try {
    for (const chunk of chunksOf(file)) {
      yield [{ ...entry, bytes: chunk.toString('latin1') }];
      if (!(await call.pause())) return;
    }
  } catch (error) {
    noteFailure(call, file, error);
  }
}

/** `search` must find the files with no match too, unless only the text of those that match is wanted. */
export async function* fileTexts(
  call: Call,
  request: ParsedRequest,
  search: MatchSearch,
  { texts, whole, ranges }: StreamShape,
): AsyncGenerator<TextPart[]> {
  const { settings, given } = request;
  let isEmpty = true;
  for await (const files of accountedFor(call, settings, search)) {
    for (const file of files) {
      const entry = fileEntry(file, settings);
      isEmpty &&= file.count === 0;
      if (file.count > 0 && !hasText(file)) {
        const wanted = { skip: 0, take: Math.min(file.count, settings.max_count ?? Infinity), ranges };
        for await (const matches of shownMatches(call, search, settings, file, wanted, whole))
          yield [{ ...entry, matches }];
        continue;
      }
      yield [{ ...entry, size: sizeOf(file) }];
      if (hasText(file) && (file.count > 0 || texts === 'all')) yield* partsOf(call, file, entry);
      if (!(await call.pause())) break;
    }
  }
  call.settle();
  if (isEmpty) await accountForNothing(call, request, search, given.explain ?? false);
}
