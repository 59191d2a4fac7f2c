// The grep query for our own use: which files hold a regex, and on how many lines.
import type { GrepQuery, Scope } from '@grepkit/core';
import { preparePattern } from '@grepkit/pattern';

export function countQuery(scope: Scope, regex: string): GrepQuery {
  return {
    action: 'grep',
    scope,
    pattern: preparePattern(regex, { case_sensitive: true }).pattern,
    invert_match: false,
    search_binary: false,
    include_zero: false,
    first_matches: 0,
    stops_early: false,
  };
}
