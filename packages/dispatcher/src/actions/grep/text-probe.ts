// The probe for a grep: one scan looks for the pattern and all of its rewordings, in binary files too.
import type { GrepQuery, Match, Pattern, Settings } from '@grepkit/core';
import { preparePattern, Scanner } from '@grepkit/pattern';
import type { Call } from '../../call.js';
import { PREVIEW_MATCHES, type Probe, type Reading, type Sighting } from '../../explain/probe.js';
import type { CountedFile } from '../../routing/found.js';
import { hasText, someChunk } from '../../routing/found-text.js';
import { rewordingsOf } from './rewordings.js';

/** Whether every line that `narrow` matches is sure to match `wide`. */
function covers(wide: Pattern, narrow: Pattern): boolean {
  if (narrow.ignore_case && !wide.ignore_case) return false;
  if (wide.source === narrow.source) return true;
  return !wide.whole_word && wide.text !== undefined && narrow.text?.includes(wide.text) === true;
}

/** One pattern for all of `patterns`. The fewer branches it has, the more an index can rule out. */
function anyOf(patterns: Pattern[]): Pattern {
  const needed = patterns.filter(
    (pattern, i) =>
      !patterns.some((other, at) => at !== i && covers(other, pattern) && (at < i || !covers(pattern, other))),
  );
  const [first, ...others] = needed as [Pattern, ...Pattern[]];
  if (others.length === 0) return first;
  // Flags within a pattern need the slower parser, so one branch that ignores case makes all of them do so.
  const source = needed.map(({ source }) => (source.includes('(?') ? `(?:${source})` : source)).join('|');
  const { pattern, unparsed } = preparePattern(source, {
    case_sensitive: !needed.some(({ ignore_case }) => ignore_case),
    multiline: first.dot_matches_newline,
  });
  return unparsed ? (patterns[0] as Pattern) : pattern;
}

/** Reads the file once, for every reading of the pattern. */
async function examine(call: Call, file: CountedFile, searched: GrepQuery, readings: Reading[]): Promise<Sighting> {
  const wanted = { skip: 0, take: PREVIEW_MATCHES, ranges: 1 };
  const scanners = readings.map((reading) => {
    const { pattern } = reading === 'as written' ? searched : reading;
    return new Scanner({ pattern, invert_match: searched.invert_match, search_binary: true }, wanted);
  });
  let hasNul = false;
  await someChunk(call, file, (chunk) => {
    hasNul ||= chunk.includes(0);
    for (const scanner of scanners) if (scanner.count < PREVIEW_MATCHES) scanner.add(chunk);
    return false;
  });
  const matches = new Map<Reading, Match[]>();
  scanners.forEach((scanner, i) => {
    scanner.end();
    if (scanner.count > 0) matches.set(readings[i] as Reading, scanner.take());
  });
  return { matches, isBinary: hasNul && !searched.search_binary };
}

/** `written` is the request, if its pattern is worth rewording. */
export function textProbe(searched: GrepQuery, written: Settings | undefined): Probe {
  const query = { ...searched, first_matches: 0, stops_early: true };
  // Look-around may run for ever, so it is never tried on this thread.
  if (searched.pattern.dialect !== 'rust') return { searched, query };
  const rewordings = written ? rewordingsOf(written, searched.pattern) : [];
  const pattern = anyOf([searched, ...rewordings].map((reading) => reading.pattern));
  return {
    searched,
    query: { ...query, pattern, search_binary: true },
    examine: async (call, file) =>
      hasText(file)
        ? examine(call, file, searched, ['as written', ...rewordings])
        : { matches: new Map([['as written', []]]), isBinary: false },
  };
}
