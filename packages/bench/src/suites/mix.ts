// The headline: an agent's searches, through MCP with every default on, beside `rg -n`.
import { setTimeout as sleep } from 'node:timers/promises';
import type { BenchOptions } from '../bench-options.js';
import { byClass, meanRow, type Row } from '../by-class.js';
import { drawChart } from '../chart.js';
import { ripgrep, ripgrepLines } from '../contestants.js';
import { familyMegabytes, type McpSession, startMcp, totalOf, warmClient } from '../mcp-session.js';
import { expectSame, printTable, timed } from '../measure.js';
import { queriesFor } from '../queries.js';

/** Three times 20 searches, to steady the mean. */
const ROUNDS = 3;
/** An agent thinks between its calls, so each one meets an idle server and cold processor caches. */
const PAUSE_MS = 250;

export async function besideRipgrep(server: McpSession, root: string, pattern: string, path?: string): Promise<Row> {
  await sleep(PAUSE_MS);
  const rg = ripgrepLines(pattern, root, path);
  await sleep(PAUSE_MS);
  const { ms, value } = await timed(() => server.call('grep', { pattern, path }));
  expectSame(pattern, totalOf(value), rg.value);
  return { 'rg -n, ms': rg.ms, 'grepkit, ms': ms, '× faster': rg.ms / ms };
}

export async function mix({ root, seed, chart }: BenchOptions): Promise<void> {
  const queries = queriesFor(root, seed, ROUNDS);
  // Other patterns than above, so that none has been compiled. Each is looked for in a file that has it.
  const inOneFile = Object.values(queriesFor(root, -seed))
    .flat()
    .map((pattern) => {
      const files = ripgrep(['-lS', '-e', pattern, '.'], root).value.split('\n').filter(Boolean).sort();
      return [pattern, files[files.length >> 1]] as const;
    });
  await warmClient();
  const server = await startMcp(root);
  const rows = await byClass(queries, (pattern) => besideRipgrep(server, root, pattern));
  const fileRows: Row[] = [];
  for (const [pattern, file] of inOneFile) if (file) fileRows.push(await besideRipgrep(server, root, pattern, file));
  const megabytes = familyMegabytes(server);
  await server.client.close();

  printTable('The mix, through MCP with every default', [...rows, meanRow('in one file', fileRows)]);
  printTable('Memory', [{ 'server and parsers, peak MB resident': megabytes }]);
  if (chart)
    drawChart(
      chart,
      rows.map((row) => [(row.class as string).replaceAll(/[`*]{2}|`/g, ''), row['× faster'] as number]),
    );
}
