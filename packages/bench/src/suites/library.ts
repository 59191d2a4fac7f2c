// The library's `run` on a warm index, with no parser and so no labels, beside `rg -c` and fff.
import { FileFinder } from '@ff-labs/fff-node';
import { indexBackend } from '@grepkit/backend-index';
import { rgBackend } from '@grepkit/backend-rg';
import type { SearchResult } from '@grepkit/core';
import { createDispatcher } from '@grepkit/dispatcher';
import type { BenchOptions } from '../bench-options.js';
import { byClass } from '../by-class.js';
import { ripgrepCount } from '../contestants.js';
import { expectSame, median, printTable, timed } from '../measure.js';
import { queriesFor } from '../queries.js';

const PAGE = 100;

async function readyFff(root: string): Promise<FileFinder> {
  const created = FileFinder.create({ basePath: root });
  if (!created.ok) throw new Error(created.error);
  await created.value.waitForIndexReady(300_000);
  return created.value;
}

export async function library({ root, seed }: BenchOptions): Promise<void> {
  const queries = queriesFor(root, seed, 3);
  const scanMs = median(queries.name.map((pattern) => ripgrepCount(pattern, root).ms));
  const search = createDispatcher({ root, backends: [indexBackend(), rgBackend()], warm_up: false });
  const { ms: readyMs } = await timed(search.ready);
  const fff = await readyFff(root);
  const rows = await byClass(queries, async (pattern) => {
    const rg = ripgrepCount(pattern, root);
    const mode = /^\w+$/.test(pattern) ? 'plain' : 'regex';
    const peer = await timed(() => fff.grep(pattern, { mode, pageSize: PAGE, smartCase: true }));
    if (!peer.value.ok) throw new Error(peer.value.error);
    const { ms, value } = await timed(() => search.run({ pattern }));
    expectSame(pattern, (value as SearchResult).total.matches, rg.value);
    return { 'rg -c, ms': rg.ms, 'fff, ms': peer.ms, 'run, ms': ms, '× rg': rg.ms / ms, '× fff': peer.ms / ms };
  });
  fff.destroy();
  await search.close();
  printTable('The library, times faster. grepkit gives a page and its exact total, and fff only a page', rows);
  printTable('The index', [{ 'ready, ms': readyMs, 'in ripgrep scans': readyMs / scanMs }]);
}
