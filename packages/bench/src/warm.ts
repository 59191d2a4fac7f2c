import { fileURLToPath } from 'node:url';
import { FileFinder } from '@ff-labs/fff-node';
import { indexBackend } from '@grepkit/backend-index';
import { rgBackend } from '@grepkit/backend-rg';
import { createDispatcher } from '@grepkit/dispatcher';
import type { BenchOptions } from './bench-options.js';
import { byClass, meanRow, type Row } from './by-class.js';
import { drawChart } from './chart.js';
import { residentMegabytes, ripgrepCount, startMcp } from './contestants.js';
import { expectSame, median, printTable, type Timed, timed } from './measure.js';
import { queriesFor } from './queries.js';

const PAGE = 100;

async function timeAll<T>(
  patterns: string[],
  ask: (pattern: string) => T | Promise<T>,
): Promise<Map<string, Timed<T>>> {
  const times = new Map<string, Timed<T>>();
  for (const pattern of patterns) {
    times.set(pattern, await timed(() => ask(pattern)));
  }
  return times;
}

/** A fresh index for each kind of request, so that none profits from another. */
async function throughLibrary(
  root: string,
  patterns: string[],
  exact_total: boolean,
): Promise<{ readyMs: number; times: Map<string, Timed<number>> }> {
  const search = createDispatcher({ root, backends: [indexBackend(), rgBackend()], warm_up: false });
  const { ms: readyMs } = await timed(search.ready);
  const times = await timeAll(patterns, async (pattern) => {
    const { total, files } = await search.grep({ pattern, exact_total, explain: false });
    return exact_total ? (total.matches as number) : files.flatMap(({ matches = [] }) => matches).length;
  });
  await search.close();
  return { readyMs, times };
}

async function throughMcp(
  root: string,
  patterns: string[],
  exact_total: boolean,
): Promise<{ megabytes: number; times: Map<string, Timed<number>> }> {
  const { call, client, pid } = await startMcp(root);
  const times = await timeAll(patterns, async (pattern) => {
    const text = await call('grep', { pattern, exact_total, explain: false, symbols: false, context_lines: 0 });
    return exact_total
      ? Number(/^\[.*?(\d+) match(?:es)? in /m.exec(text)?.[1] ?? 0)
      : (text.match(/^\d+(?: clipped)?:/gm)?.length ?? 0);
  });
  const megabytes = residentMegabytes(pid, 'VmHWM');
  await client.close();
  return { megabytes, times };
}

/** The client's own code is not what is timed, so it is compiled first, against a server that is then thrown away. */
async function warmClient(): Promise<void> {
  const { call, client } = await startMcp(fileURLToPath(new URL('../src', import.meta.url)));
  for (let i = 0; i < 500; i++) await call('list', {});
  await client.close();
}

async function throughFff(root: string, patterns: string[]): Promise<Map<string, Timed<number>>> {
  const created = FileFinder.create({ basePath: root });
  if (!created.ok) throw new Error(created.error);
  const finder = created.value;
  await finder.waitForIndexReady(300_000);
  const times = await timeAll(patterns, (pattern) => {
    const result = finder.grep(pattern, {
      mode: /^\w+$/.test(pattern) ? 'plain' : 'regex',
      pageSize: PAGE,
      smartCase: true,
    });
    if (!result.ok) throw new Error(result.error);
    return result.value.items.length;
  });
  finder.destroy();
  return times;
}

export async function warm({ root, seed, chart }: BenchOptions): Promise<void> {
  const queries = queriesFor(root, seed);
  const patterns = [...new Set(Object.values(queries).flat())];
  await warmClient();
  ripgrepCount('warm the page cache', root);
  const rg = new Map(patterns.map((pattern) => [pattern, ripgrepCount(pattern, root)]));
  const totals = { library: await throughLibrary(root, patterns, true), MCP: await throughMcp(root, patterns, true) };
  const pages = { library: await throughLibrary(root, patterns, false), MCP: await throughMcp(root, patterns, false) };
  const fff = await throughFff(root, patterns);

  const compare =
    (peer: string, peerTimes: Map<string, Timed<number>>, ours: typeof totals, limit: number) =>
    (pattern: string): Row => {
      const { ms } = peerTimes.get(pattern) as Timed<number>;
      const row: Row = { [`${peer}, ms`]: ms };
      for (const [name, { times }] of Object.entries(ours)) {
        const own = times.get(pattern) as Timed<number>;
        expectSame(`${name} on ${pattern}`, own.value, Math.min(limit, rg.get(pattern)?.value as number));
        Object.assign(row, { [`${name}, ms`]: own.ms, [`${name}, × faster`]: ms / own.ms });
      }
      return row;
    };
  const exact = await byClass(queries, compare('rg -c', rg, totals, Infinity));
  const first = await byClass(queries, compare('fff', fff, pages, PAGE));
  printTable('Warm: a page and its exact total', [...exact, meanRow('**all eight**', exact)]);
  printTable('Warm: the first 100 matches', [...first, meanRow('**all eight**', first)]);
  const scanMs = median(queries['rare name'].map((pattern) => rg.get(pattern)?.ms as number));
  printTable('The index', [
    {
      'ready, ms': totals.library.readyMs,
      'in ripgrep scans': totals.library.readyMs / scanMs,
      'MCP server, peak MB resident': totals.MCP.megabytes,
    },
  ]);
  if (chart)
    drawChart(
      chart,
      exact.map((row) => [row.class as string, row['library, × faster'] as number]),
    );
}
