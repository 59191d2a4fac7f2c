// The grep action: the lines that match a regex.
import type { GrepQuery, SearchResult, Settings } from '@grepkit/core';
import { namesNonAscii, preparePattern } from '@grepkit/pattern';
import type { Call } from '../../call.js';
import { lazily } from '../../lazily.js';
import type { MatchSearch } from '../../matches/match-search.js';
import { needsEveryLabel } from '../../matches/selection.js';
import { presentLine } from '../../page/clip.js';
import { resolveScope } from '../../routing/resolve-scope.js';
import { route } from '../../routing/route.js';
import type { Handler } from '../handler.js';
import { matchHandler } from '../match-handler.js';

/** A backend is not asked to attach more matches than this. */
const MAX_FIRST_MATCHES = 10_000;

const loadProbe = lazily(() => import('./text-probe.js'));
const loadTexts = lazily(() => import('./file-texts.js'));
const loadBranches = lazily(() => import('./dead-branches.js'));

/** `isWritten` is false for a pattern that we made ourselves, which the caller can't have misspelled. */
export async function startGrep(
  call: Call,
  settings: Settings,
  isPaged: boolean,
  isWritten = true,
): Promise<MatchSearch> {
  const { pattern, hints, unparsed } = preparePattern(settings.pattern ?? '', settings);
  const { output_mode, offset, max_results, invert_match } = settings;
  const onPage = isPaged && output_mode === 'content' ? offset + max_results : 0;
  const shown = needsEveryLabel(settings) ? MAX_FIRST_MATCHES : onPage;
  const query: GrepQuery = {
    action: 'grep',
    scope: await resolveScope(call, settings),
    pattern,
    invert_match,
    search_binary: settings.search_binary,
    include_zero: output_mode === 'files_without_match',
    first_matches: shown <= MAX_FIRST_MATCHES ? shown : 0,
    stops_early: isPaged && !settings.exact_total,
  };
  hints.forEach(call.hint);
  return {
    scope: query.scope,
    found: route(call, query, 'main'),
    present: (match, whole) => presentLine(match, settings, whole),
    probe: async () => (await loadProbe()).textProbe(query, isWritten && !invert_match ? settings : undefined),
    async advise(outcome) {
      if (isWritten && pattern.source.includes('|'))
        await (await loadBranches()).noteDeadBranches(call, query, settings, outcome);
    },
    needsUtf8: namesNonAscii(pattern.source),
    pattern,
    ifEmpty: unparsed,
  };
}

const matches = matchHandler(startGrep);

export const grep: Handler<SearchResult> = {
  ...matches,
  async *stream(call, request, shape) {
    if (!shape.texts) return yield* matches.stream(call, request, shape);
    const output_mode = shape.texts === 'matching' ? 'count' : 'files_without_match';
    const search = await startGrep(call, { ...request.settings, output_mode }, false);
    yield* (await loadTexts()).fileTexts(call, request, search, shape);
  },
};
