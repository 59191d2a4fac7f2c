// Answers searches for what does not match. Each file's number of lines is known, so only the matches are looked for.
import type { FoundFile, SearchContext } from '@grepkit/core';
import { EVERY_FILE } from '../plan/lookup.js';
import type { GrepPlan } from '../plan/plan.js';
import type { IndexPool } from '../pool.js';
import { FileKind } from '../signatures/segment.js';
import { candidatesFor } from './candidates.js';
import { findMatches } from './find-matches.js';

export async function* complement(
  { query, sought, views, selection }: GrepPlan,
  pool: IndexPool,
  context: SearchContext,
): AsyncGenerator<FoundFile[]> {
  const counts = new Map<string, number | undefined>();
  // A file that fails here is left for the dispatcher to read, and to report.
  const report: SearchContext['report'] = ({ path }) => counts.set(path, undefined);
  for await (const files of findMatches(sought, candidatesFor(views, query.scope, selection), pool, {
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
