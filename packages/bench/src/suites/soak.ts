// The MCP server under edits, branch switches, kills and restarts over one cache. Every action's answer is compared with
// that of a new dispatcher, which has no index and no cache.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, linkSync, mkdtempSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { astGrepBackend } from '@grepkit/backend-astgrep';
import { rgBackend } from '@grepkit/backend-rg';
import { createDispatcher } from '@grepkit/dispatcher';
import type { BenchOptions } from '../bench-options.js';
import type { Row } from '../by-class.js';
import { ripgrep } from '../contestants.js';
import { corpus } from '../corpora.js';
import { writeThroughMapping } from '../mapping.js';
import { connect, familyOf, type McpSession, residentMegabytes } from '../mcp-session.js';
import { expectSame, printTable } from '../measure.js';
import { randomFrom } from '../queries.js';

type Request = { action: string } & Record<string, unknown>;

const STEPS_PER_SWITCH = 25;
/** The chance at each step that the server is killed, and that its parsers are. */
const KILL_CHANCE = 0.05;
const PARSER_KILL_CHANCE = 0.1;
const REPORTS = 10;

/** What to ask after the function `name` was added in or beside `file`. */
const requestsAbout = (name: string, file: string): Request[] => [
  { action: 'grep', pattern: `${name}|soaked\\d*1x`, symbols: true },
  { action: 'grep', pattern: 'ParseIP', role: 'call' },
  { action: 'find', query: `where does ${name} parse an address` },
  { action: 'read', symbol: name, at: `${file}:1` },
  { action: 'references', symbol: 'ParseIP', path: dirname(file) },
  { action: 'outline', match: 'soaked' },
  { action: 'outline', items: 'changed', changed_since: 'HEAD' },
  { action: 'structural', pattern: 'ParseIP("")' },
  { action: 'list', query: 'new.go' },
];

/** Each adds `code` to a Go file of the tree, or beside it. `outside` is a free path outside the tree. */
const EDITS: ((file: string, code: string, outside: string) => void)[] = [
  (file, code) => appendFileSync(file, code),
  (file, code) => writeFileSync(`${file}.new.go`, `package p\n${code}`),
  (file, code) => {
    writeFileSync(`${file}.new.go`, `package p\n${code}`);
    renameSync(`${file}.new.go`, file);
  },
  (file, code, outside) => {
    linkSync(file, outside);
    appendFileSync(outside, code);
    rmSync(outside);
  },
  // A mapping can't make a file longer, so it overwrites all of it.
  (file, code) => {
    const text = `package p\n${code}`;
    if (statSync(file).size < text.length) appendFileSync(file, ' '.repeat(text.length));
    writeThroughMapping(file, text.padEnd(statSync(file).size));
  },
];

/** All of a result that must be the same from every backend. */
function essenceOf(json: string): string {
  const { backend: _backend, hints: _hints, ...essence } = json.startsWith('{') ? JSON.parse(json) : { text: json };
  return JSON.stringify(essence);
}

async function compareWithCold(server: McpSession, root: string, requests: Request[]): Promise<void> {
  const cold = createDispatcher({ root, backends: [rgBackend(), astGrepBackend()], warm_up: false });
  for (const { action, ...given } of requests) {
    const fields = { ...given, response_format: 'detailed', timeout_ms: 120_000 };
    const served = await server.call(action, fields);
    const expected = JSON.stringify(await cold.run({ action, ...fields }, { for_agent: true }));
    expectSame(`${action} ${JSON.stringify(given)}`, essenceOf(served), essenceOf(expected));
  }
  await cold.close();
}

/** Two branches of Go's standard library, the larger one checked out. Returns the files that both have. */
function makeRepository(root: string, git: (...args: string[]) => void): string[] {
  const commit = (branch: string, folder: string): void => {
    git('checkout', '-qb', branch);
    cpSync(join(corpus('go'), folder), join(root, folder), { recursive: true });
    git('add', '.');
    git('commit', '-qm', branch);
  };
  git('init', '-q');
  commit('small', 'net');
  const files = ripgrep(['--files', '-tgo', '--sort=path'], root).value.trim().split('\n');
  commit('large', 'crypto');
  return files;
}

function kill(pids: number[]): void {
  for (const pid of pids) {
    try {
      process.kill(pid, 'SIGKILL');
    } catch {
      // It has ended by itself.
    }
  }
}

export async function soak({ seed, minutes }: BenchOptions): Promise<void> {
  const [root = '', cache = ''] = ['tree', 'cache'].map((name) => mkdtempSync(join(tmpdir(), `grepkit-soak-${name}-`)));
  const git = (...args: string[]): void =>
    void execFileSync('git', ['-c', 'user.name=soak', '-c', 'user.email=soak@example.com', ...args], { cwd: root });
  const files = makeRepository(root, git);
  const random = randomFrom(seed);
  const pick = <T>(items: T[]): T => items[Math.floor(random() * items.length)] as T;
  let server = await connect(root, cache);
  const counts = { edits: 0, 'answers compared': 0, 'servers killed': 0, 'parsers killed': 0 };
  const rows: Row[] = [];
  const started = performance.now();
  try {
    while (rows.length < REPORTS) {
      const step = ++counts.edits;
      if (step % STEPS_PER_SWITCH === 0) {
        git('checkout', '-qf', (step / STEPS_PER_SWITCH) % 2 ? 'small' : 'large');
        git('clean', '-qfd');
      }
      const [name, file] = [`soaked${step}x`, pick(files)];
      pick(EDITS)(join(root, file), `\nfunc ${name}() { ParseIP("") }\n`, `${root}-link`);
      if (random() < KILL_CHANCE) {
        kill([server.pid]);
        await server.client.close();
        server = await connect(root, cache);
        counts['servers killed']++;
      } else if (random() < PARSER_KILL_CHANCE) {
        const parsers = familyOf(server.pid).slice(1);
        kill(parsers);
        counts['parsers killed'] += parsers.length;
      }
      const requests = requestsAbout(name, file).filter(() => random() < 0.5);
      await compareWithCold(server, root, requests);
      counts['answers compared'] += requests.length;
      const elapsed = (performance.now() - started) / 60_000;
      if (elapsed >= (minutes * (rows.length + 1)) / REPORTS)
        rows.push({ minutes: elapsed, ...counts, 'MB resident': residentMegabytes(server.pid) });
    }
  } finally {
    await server.client.close();
    for (const folder of [root, cache]) rmSync(folder, { recursive: true, force: true });
  }
  printTable('Soak', rows);
}
