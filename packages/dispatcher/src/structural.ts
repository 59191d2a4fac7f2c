// The structural action, as a plan for the pager that grep uses.
import { type FoundFile, isSearchError, type Match, type Settings, type StructuralQuery } from '@grepkit/core';
import type { Call } from './call.js';
import { clipLine } from './clip.js';
import { find } from './find.js';
import type { Plan } from './plan.js';
import { resolveScope } from './scope.js';
import { planAsText } from './structural-as-text.js';

const MAX_NODE_LINES = 20;

function clipNode(text: string): string {
  return text.split('\n', MAX_NODE_LINES).map(clipLine).join('\n');
}

function presentNode(match: Match): Match {
  const text = clipNode(match.text);
  const given = Object.entries(match.captures ?? {});
  const captures = Object.fromEntries(given.map(([name, source]) => [name, clipNode(source)]));
  const isClipped = text !== match.text || given.some(([name, source]) => captures[name] !== source);
  return isClipped ? { ...match, text, ranges: [[0, text.length]], captures, clipped: true } : match;
}

export async function planStructural(call: Call, settings: Settings, paged: boolean): Promise<Plan> {
  const { pattern, kind, rule, lang, selector, strictness } = settings;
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
    include_zero,
  };
  const batches = find(call, query);
  // Whether there is a parser shows only once the search has begun.
  let first: IteratorResult<FoundFile[]>;
  try {
    first = await batches.next();
  } catch (error) {
    if (!isSearchError(error) || error.code !== 'UNSUPPORTED') throw error;
    return planAsText(call, settings, paged, error);
  }
  async function* found(): AsyncGenerator<FoundFile[]> {
    try {
      if (!first.done) yield first.value;
      yield* batches;
    } finally {
      await batches.return(undefined);
    }
  }
  return { query, found: found(), present: presentNode };
}
