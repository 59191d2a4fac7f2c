// `find` and `list` with a query, beside one ripgrep scan: cold from the CLI, and warm through MCP.
import { basename } from 'node:path';
import type { BenchOptions } from '../bench-options.js';
import { grepkitWithEmptyCache, ripgrep, ripgrepCount } from '../contestants.js';
import { residentMegabytes, startMcp } from '../mcp-session.js';
import { expectSame, geometricMean, median, printTable, timed } from '../measure.js';
import { queriesFor } from '../queries.js';

/** Their words are common in any systems code, which is the slow case. */
const QUESTIONS = [
  'how is a failed connection retried after a timeout',
  'free memory when the cache is full',
  'where are command line options parsed',
  'wake up threads that wait on a lock',
  'checksum of a network packet',
  'read the entries of a directory',
];
const REPORT = `Crash when a file is closed twice

Under load the process sometimes dies after the second close of one descriptor. The log shows an invalid pointer in the
buffer list, and the reference count has gone negative. It began with the change that flushes pending writes from a
worker thread. Expected: the second call returns an error and leaves the state alone.`;
const SCANS = 5;
const PATH_SAMPLES = 6;

const pathsOf = (json: string): string =>
  JSON.parse(json)
    .files.map(({ path }: { path: string }) => path)
    .join();

/** Whole names, names with every other letter left out, and names with a wrong letter. */
function roughNames(root: string): Record<string, string[]> {
  const paths = ripgrep(['--files', '--sort', 'path'], root).value.split('\n');
  const all = paths.map((path) => basename(path)).filter((name) => name.length >= 10);
  const names = Array.from(
    { length: PATH_SAMPLES },
    (_, i) => all[Math.floor((i * all.length) / PATH_SAMPLES)] as string,
  );
  return {
    'list, a whole name': names,
    'list, half of the letters': names.map((name) => name.replace(/(.)./g, '$1')),
    'list, a wrong letter': names.map((name) => name.replace(/(?<=^.{4})./, '%')),
  };
}

export async function find({ root, seed }: BenchOptions): Promise<void> {
  const scanMs = median(Array.from({ length: SCANS }, () => ripgrepCount('noSuchNameAnywhere', root).ms));
  const queries = {
    'find, a question': QUESTIONS,
    'find, a name': queriesFor(root, seed).name,
    'find, a report': [REPORT],
  };
  const row = (what: string, times: number[]): Record<string, string | number> => {
    const ms = geometricMean(times);
    return { '': what, ms, 'slowest, ms': Math.max(...times), 'ripgrep scans': ms / scanMs };
  };

  const coldOrders = new Map<string, string>();
  const coldRows = Object.entries(queries).map(([what, some]) => {
    const times = some.map((query) => {
      const { ms, value } = grepkitWithEmptyCache(['find', query, '--json'], root);
      coldOrders.set(query, pathsOf(value));
      return ms;
    });
    return row(what, times);
  });
  printTable(`Cold, from the CLI with an empty cache; one ripgrep scan takes ${Math.round(scanMs)} ms`, coldRows);

  const { ms: idleMs, value: server } = await timed(() => startMcp(root));
  const { client, pid, call } = server;
  const ask = (tool: string, query: string): Promise<string> => call(tool, { query, response_format: 'detailed' });
  // The first of each works out what it keeps about the paths.
  const rows = [
    row('the first find', [(await timed(() => ask('find', 'start the timer'))).ms]),
    row('the first list', [(await timed(() => ask('list', 'readme'))).ms]),
  ];
  for (const [what, some] of Object.entries({ ...queries, ...roughNames(root) })) {
    const times: number[] = [];
    for (const query of some) {
      const { ms, value } = await timed(() => ask(what in queries ? 'find' : 'list', query));
      if (what in queries) expectSame(query, pathsOf(value), coldOrders.get(query));
      times.push(ms);
    }
    rows.push(row(what, times));
  }
  printTable('Warm, through MCP', rows);
  printTable('The server', [{ 'idle after, s': idleMs / 1000, 'peak memory, MB': residentMegabytes(pid, 'VmHWM') }]);
  await client.close();
}
