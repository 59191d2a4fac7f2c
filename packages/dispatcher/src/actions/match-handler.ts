// Makes the handler of an action whose results are matches, from the way that it starts its search.
import type { SearchResult } from '@grepkit/core';
import { matchPage } from '../matches/match-page.js';
import type { StartSearch } from '../matches/match-search.js';
import { matchStream } from '../matches/match-stream.js';
import { ripgrepEnvelope } from '../page/ripgrep-envelope.js';
import type { Handler } from './handler.js';

export function matchHandler(
  start: StartSearch,
): Handler<SearchResult> & Required<Pick<Handler<SearchResult>, 'stream'>> {
  return {
    answer: async (call, request) => matchPage(call, request, await start(call, request.settings, true)),
    async *stream(call, request, shape) {
      yield* matchStream(call, request, await start(call, request.settings, false), shape);
    },
    asRipgrep: ripgrepEnvelope,
  };
}
