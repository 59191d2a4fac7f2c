// Makes one request's pattern of the several that `-e` and `-f` can give, empty ones included.
import { escapeRegex } from '@grepkit/core';

const EVERY_LINE = '(?:)';
const NO_LINE = '\\b\\B';

/** The fields for a search that matches wherever any of `patterns` does. */
export function patternFields(patterns: string[], areLiteral: boolean): { pattern: string; literal?: boolean } {
  const [first] = patterns;
  if (first && patterns.length === 1) return { pattern: first };
  const regexes = (areLiteral ? patterns.map(escapeRegex) : patterns).map((regex) =>
    // A flag such as `(?i)` would reach into the patterns after its own.
    regex.includes('(?') ? `(?:${regex})` : regex || EVERY_LINE,
  );
  return { literal: false, pattern: regexes.join('|') || NO_LINE };
}
