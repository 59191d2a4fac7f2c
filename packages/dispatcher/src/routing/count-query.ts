// The grep query for our own use: which files hold a regex, and on how many lines.
import type { GrepQuery, Scope } from '@grepkit/core';
import { preparePattern } from '@grepkit/pattern';

export function countQuery(scope: Scope, regex: string): GrepQuery {
  // A flag within a pattern needs the slower parser.
  const body = regex.replace(/^\(\?i\)/, '');
  return {
    action: 'grep',
    scope,
    pattern: preparePattern(body, { case_sensitive: body === regex }).pattern,
    invert_match: false,
    search_binary: false,
    include_zero: false,
    first_matches: 0,
    stops_early: false,
  };
}
