// What the facts of files cost and buy: searches while they are being worked out, lookups in them, and a restart.
import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BenchOptions } from '../bench-options.js';
import { byClass, meanRow, type Row } from '../by-class.js';
import { ripgrepCount } from '../contestants.js';
import {
  backgroundDone,
  familyMegabytes,
  isParsing,
  type McpSession,
  SERVER_CACHE,
  startIndexed,
  startMcp,
  warmClient,
} from '../mcp-session.js';
import { expectSame, printTable, timed } from '../measure.js';
import { queriesFor } from '../queries.js';
import { besideRipgrep } from './mix.js';

/** A parse ends in a new file, so the same inodes mean that nothing was parsed. */
function entriesIn(folder: string): Map<number, number> {
  const all = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => statSync(join(folder, name)));
  return new Map(all.filter((stats) => stats.isFile()).map(({ ino, blocks }) => [ino, blocks * 512]));
}

async function printLookups(server: McpSession, root: string, seed: number): Promise<void> {
  const rows: Row[] = [];
  for (const name of queriesFor(root, seed, 3).name) {
    const rg = ripgrepCount(name, root);
    const ratioOf = async (tool: string, request: Record<string, unknown>): Promise<number> => {
      await sleep(250);
      return rg.ms / (await timed(() => server.call(tool, request))).ms;
    };
    rows.push({
      '`role: "call"`, × faster': await ratioOf('grep', { pattern: name, role: 'call' }),
      'definition by name, × faster': await ratioOf('outline', { match: `^${name}$` }),
      '`read` by name, × faster': await ratioOf('read', { symbol: name }),
    });
  }
  printTable('Lookups, beside one ripgrep scan', [meanRow('names', rows)]);
}

/** The lookups alone, with whatever the cache already holds. */
export async function lookups({ root, seed }: BenchOptions): Promise<void> {
  await warmClient();
  const server = await startMcp(root);
  await printLookups(server, root, seed);
  await server.client.close();
}

export async function facts({ root, seed }: BenchOptions): Promise<void> {
  const queries = queriesFor(root, seed);
  await warmClient();
  rmSync(SERVER_CACHE, { recursive: true, force: true });

  const started = performance.now();
  const first = await startIndexed(root);
  const early = await byClass(queries, (pattern) => besideRipgrep(first, root, pattern));
  const megabytes = familyMegabytes(first);
  if (isParsing(first)) printTable('The mix, while the background is at work', early);
  await backgroundDone(first);
  const firstSeconds = (performance.now() - started) / 1000;
  await first.client.close();
  const entries = entriesIn(SERVER_CACHE);

  const { ms: restartMs, value: server } = await timed(() => startMcp(root));
  await printLookups(server, root, seed);
  await server.client.close();
  const parsedAgain = [...entriesIn(SERVER_CACHE).keys()].filter((inode) => !entries.has(inode));
  expectSame('the count of files parsed after a restart', parsedAgain.length, 0);

  printTable('The background', [
    {
      'first start, s': firstSeconds,
      'server and parsers, peak MB': megabytes,
      'cache, MB': [...entries.values()].reduce((sum, bytes) => sum + bytes, 0) / 2 ** 20,
      'restart, s': restartMs / 1000,
    },
  ]);
}
