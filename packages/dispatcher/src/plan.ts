// What the actions that list matches have in common, so that paging, streaming, labels and explaining are written once.
import type { FoundFile, GrepQuery, Match, Query, SearchError, Settings } from '@grepkit/core';
import { preparePattern } from '@grepkit/pattern';
import type { Call } from './call.js';
import { presentLine } from './clip.js';
import { find } from './find.js';
import { resolveScope } from './scope.js';

export interface Plan {
  query: Query;
  found: AsyncIterable<FoundFile[]>;
  /** A match as the caller sees it. `whole` leaves it uncut. */
  present(match: Match, whole: boolean): Match;
  /** The answer if nothing is found. */
  ifEmpty?: SearchError;
  /** A structural pattern is searched as text. */
  approximate?: true;
}

/** A backend is not asked to attach more matches than this. */
const MAX_FIRST_MATCHES = 1000;

export async function planList(call: Call, settings: Settings): Promise<Plan> {
  const query: Query = { action: 'list', scope: await resolveScope(call, settings) };
  return { query, found: find(call, query), present: (match) => match };
}

export async function planGrep(call: Call, settings: Settings, paged: boolean): Promise<Plan> {
  const { pattern, hints, unparsed } = preparePattern(settings.pattern ?? '', settings);
  const { output_mode, offset, max_results } = settings;
  const shown = paged && output_mode === 'content' && !settings.role ? offset + max_results : 0;
  const query: GrepQuery = {
    action: 'grep',
    scope: await resolveScope(call, settings),
    pattern,
    invert_match: settings.invert_match,
    search_binary: settings.search_binary,
    include_zero: output_mode === 'files_without_match',
    first_matches: shown <= MAX_FIRST_MATCHES ? shown : 0,
    stops_early: paged && !settings.exact_total,
  };
  for (const hint of hints) call.hint(hint);
  return {
    query,
    found: find(call, query),
    present: (match, whole) => presentLine(match, settings, whole),
    ifEmpty: unparsed,
  };
}
