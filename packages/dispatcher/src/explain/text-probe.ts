// The probe for a grep: one scan looks for the pattern and all of its rewordings, in binary files too.
import type { GrepQuery, Pattern } from '@grepkit/core';
import { preparePattern, Scanner } from '@grepkit/pattern';
import { countIn, hasText } from '../routing/found-text.js';
import type { Probe, Reason } from './reason.js';
import type { Rewording } from './rewordings.js';

const BINARY: Reason = { code: 'matches_in_binary', how: 'in a binary file', set: { search_binary: true } };

function anyOf(searched: Pattern, rewordings: Rewording[]): Pattern {
  if (rewordings.length === 0) return searched;
  const source = [searched, ...rewordings.map(({ pattern }) => pattern)]
    .map(({ ignore_case, source }) => `(?${ignore_case ? 'i' : ''}:${source})`)
    .join('|');
  const { pattern, unparsed } = preparePattern(source, {
    case_sensitive: true,
    multiline: searched.dot_matches_newline,
  });
  return unparsed ? searched : pattern;
}

export function textProbe(searched: GrepQuery, rewordings: Rewording[]): Probe {
  const query = { ...searched, first_matches: 0, stops_early: true };
  // Look-around may run for ever, so it is never tried on this thread.
  if (searched.pattern.dialect !== 'rust') return { query };
  return {
    query: { ...query, pattern: anyOf(searched.pattern, rewordings), search_binary: true },
    async reasonsInText(call, file) {
      if (!hasText(file)) return [];
      const holds = async (pattern: Pattern, search_binary: boolean): Promise<boolean> =>
        Boolean(await countIn(call, file, new Scanner({ ...searched, pattern, search_binary })));
      for (const rewording of [undefined, ...rewordings]) {
        const { pattern } = rewording ?? searched;
        if (!(await holds(pattern, true))) continue;
        const isBinary = !(await holds(pattern, searched.search_binary));
        return [...(rewording ? [rewording] : []), ...(isBinary ? [BINARY] : [])];
      }
      return undefined;
    },
  };
}
