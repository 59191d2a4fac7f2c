// The structural action: the code that has a shape.
import { isSearchError, type Match, type SearchResult, type Settings, type StructuralQuery } from '@grepkit/core';
import type { Call } from '../../call.js';
import type { MatchSearch } from '../../matches/match-search.js';
import { clipLine } from '../../page/clip.js';
import type { CountedFile } from '../../routing/found.js';
import { resolveScope } from '../../routing/resolve-scope.js';
import { firstFound, route } from '../../routing/route.js';
import type { Handler } from '../handler.js';
import { matchHandler } from '../match-handler.js';
import { startAsText } from './as-text.js';

const MAX_NODE_LINES = 20;

function clipNode(text: string): string {
  return text.split('\n', MAX_NODE_LINES).map(clipLine).join('\n');
}

function presentNode(match: Match, whole: boolean): Match {
  if (whole) return match;
  const text = clipNode(match.text);
  const given = Object.entries(match.captures ?? {});
  const captures = Object.fromEntries(given.map(([name, source]) => [name, clipNode(source)]));
  const isClipped = text !== match.text || given.some(([name, source]) => captures[name] !== source);
  return isClipped ? { ...match, text, ranges: [[0, text.length]], captures, clipped: true } : match;
}

async function startStructural(call: Call, settings: Settings, isPaged: boolean): Promise<MatchSearch> {
  const { pattern, kind, rule, lang, selector, strictness, rewrite } = settings;
  const scope = await resolveScope(call, settings);
  const include_zero = settings.output_mode === 'files_without_match';
  const query: StructuralQuery = {
    action: 'structural',
    scope,
    pattern,
    kind,
    rule,
    lang,
    selector,
    strictness,
    rewrite,
    include_zero,
  };
  const asProbe = { ...query, is_probe: true };
  const batches = route(call, query, 'main');
  // Whether there is a parser shows only once the search has begun.
  let first: IteratorResult<CountedFile[]>;
  try {
    first = await batches.next();
  } catch (error) {
    if (!isSearchError(error) || error.code !== 'UNSUPPORTED') throw error;
    return startAsText(call, settings, isPaged, error);
  }
  async function* found(): AsyncGenerator<CountedFile[]> {
    try {
      if (!first.done) yield first.value;
      yield* batches;
    } finally {
      await batches.return(undefined);
    }
  }
  return {
    scope,
    found: found(),
    present: presentNode,
    probe: async () => ({
      searched: asProbe,
      query: asProbe,
      firstPath: async (side, { lang }) => (await firstFound(side, { ...asProbe, lang }))?.path,
    }),
    needsUtf8: /[^\0-\x7f]/.test(JSON.stringify([pattern, rule])),
  };
}

export const structural: Handler<SearchResult> = matchHandler(startStructural);
