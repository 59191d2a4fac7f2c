// The step between a query and its search: what to look up, in which shards, and whether that beats a cold scan.
import type { GrepQuery } from '@grepkit/core';
import { lookupOf, rarestFirst, type Selection } from './lookup.js';
import { NOTHING_REQUIRED, requirementsOf } from './requirement.js';
import type { View } from './views.js';
import { whyNotWorthIt } from './worth.js';

export interface GrepPlan {
  query: GrepQuery;
  views: View[];
  /** The query whose matches are looked for. It differs from `query` only for a complement. */
  sought: GrepQuery;
  /** The answer is what does not match, and is worked out from what does. */
  isComplement: boolean;
  selection: Selection;
}

/** The plan for a query, or the reason to leave it to a cold scan. */
export function planGrep(query: GrepQuery, views: View[]): GrepPlan | string {
  // A complement needs every match first, so a search that stops early does better to read its files in order.
  const isComplement = (query.invert_match || query.include_zero) && !query.stops_early;
  const sought = isComplement ? { ...query, invert_match: false, include_zero: false, first_matches: 0 } : query;
  const requirements = sought.include_zero ? [NOTHING_REQUIRED] : requirementsOf(sought);
  const segments = views.flatMap(({ shards }) => shards.map(({ base }) => base));
  const selection = {
    branches: requirements.map((requirement) => rarestFirst(lookupOf(requirement), segments)),
    byFile: sought.pattern.crosses_lines,
    binary: sought.search_binary,
  };
  return whyNotWorthIt(sought, views, selection) ?? { query, views, sought, isComplement, selection };
}
