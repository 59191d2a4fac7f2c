// Searches that want what does not match. Each file's number of lines is known, so only the matches are looked for.
import type { FoundFile, GrepQuery, SearchContext } from '@grepkit/core';
import { EVERY_FILE, type Selection } from './lookup.js';
import type { IndexPool } from './pool.js';
import { candidatesFor, search } from './search.js';
import { FileKind } from './segment.js';
import type { View } from './views.js';

/** A search that stops early does better to read files in order. */
export function isComplement({ invert_match, include_zero, stops_early }: GrepQuery): boolean {
  return (invert_match || include_zero) && !stops_early;
}

export function matchesOnly(query: GrepQuery): GrepQuery {
  return { ...query, invert_match: false, include_zero: false, first_matches: 0 };
}

/** `selection` is that of `matchesOnly(query)`. */
export async function* complement(
  query: GrepQuery,
  views: View[],
  selection: Selection,
  pool: IndexPool,
  context: SearchContext,
): AsyncGenerator<FoundFile[]> {
  const counts = new Map<string, number | undefined>();
  // A file that fails here is left for the dispatcher to read, and to report.
  const report: SearchContext['report'] = ({ path }) => counts.set(path, undefined);
  for await (const files of search(matchesOnly(query), candidatesFor(views, query.scope, selection), pool, {
    ...context,
    report,
  })) {
    for (const { path, count } of files) counts.set(path, count);
  }
  if (context.signal.aborted) return;
  for (const [view, files] of candidatesFor(views, query.scope, { ...EVERY_FILE, binary: query.search_binary })) {
    yield files.map(({ path: inTree, segment, file }) => {
      const path = view.shown(inTree);
      const matching = counts.has(path) ? counts.get(path) : 0;
      if (matching === undefined || (segment.kinds[file] as number) > FileKind.marked) return { path };
      return { path, count: query.invert_match ? Math.max(0, (segment.lines[file] as number) - matching) : matching };
    });
  }
}
