// `grepkit run` on a warm index, as a program in another language uses it, beside `rg -c`.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BenchOptions } from '../bench-options.js';
import { byClass } from '../by-class.js';
import { CLI, ripgrepCount } from '../contestants.js';
import { backgroundDone, SERVER_CACHE } from '../mcp-session.js';
import { expectSame, printTable, timed } from '../measure.js';
import { queriesFor } from '../queries.js';

const PAUSE_MS = 50;

export async function run({ root, seed }: BenchOptions): Promise<void> {
  const child = spawn(process.execPath, [CLI, 'run', '--root', root, '--backend', 'index,rg,js,astgrep'], {
    env: { ...process.env, XDG_CACHE_HOME: SERVER_CACHE },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
  const ask = async (request: object): Promise<string> => {
    child.stdin.write(`${JSON.stringify(request)}\n`);
    return (await replies.next()).value;
  };
  await ask({ action: 'list' });
  await backgroundDone({ pid: child.pid as number });
  const rows = await byClass(queriesFor(root, seed, 3), async (pattern) => {
    const rg = ripgrepCount(pattern, root);
    await sleep(PAUSE_MS);
    const { ms, value } = await timed(() => ask({ pattern }));
    expectSame(pattern, JSON.parse(value).total.matches, rg.value);
    return { 'rg -c, ms': rg.ms, 'grepkit run, ms': ms, '× faster': rg.ms / ms };
  });
  child.stdin.end();
  printTable('The mix, through grepkit run', rows);
}
