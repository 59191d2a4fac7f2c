// The MCP server under edits, branch switches and searches, each answer compared with a cold scan.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, linkSync, mkdtempSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { rgBackend } from '@grepkit/backend-rg';
import { createDispatcher } from '@grepkit/dispatcher';
import type { BenchOptions } from '../bench-options.js';
import type { Row } from '../by-class.js';
import { ripgrep } from '../contestants.js';
import { corpus } from '../corpora.js';
import { writeThroughMapping } from '../mapping.js';
import { residentMegabytes, startMcp } from '../mcp-session.js';
import { expectSame, printTable } from '../measure.js';
import { randomFrom } from '../queries.js';

const STEPS_PER_SWITCH = 300;
const REPORTS = 10;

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

export async function soak({ seed, minutes }: BenchOptions): Promise<void> {
  const root = mkdtempSync(join(tmpdir(), 'grepkit-soak-'));
  const git = (...args: string[]): unknown =>
    execFileSync('git', ['-c', 'user.name=soak', '-c', 'user.email=soak@example.com', ...args], { cwd: root });
  const commit = (branch: string, folder: string): void => {
    git('checkout', '-qb', branch);
    cpSync(join(corpus('go'), folder), join(root, folder), { recursive: true });
    git('add', '.');
    git('commit', '-qm', branch);
  };
  git('init', '-q');
  commit('small', 'net');
  const files = ripgrep(['--files', '-tgo'], root).value.trim().split('\n');
  commit('large', 'crypto');

  const random = randomFrom(seed);
  const pick = <T>(items: T[]): T => items[Math.floor(random() * items.length)] as T;
  const { call, client, pid } = await startMcp(root);
  const cold = createDispatcher({ root, backends: [rgBackend()] });
  const rows: Row[] = [];
  const started = performance.now();
  try {
    for (let step = 1; rows.length < REPORTS; step++) {
      const name = `soaked${step}x`;
      const file = join(root, pick(files));
      const code = `\nfunc ${name}() { ParseIP("") }\n`;
      pick(EDITS)(file, code, `${root}-link`);
      expectSame(`outline of ${name}`, (await call('outline', { match: name })).includes(`function ${name}`), true);
      if (step % STEPS_PER_SWITCH === 0) {
        git('checkout', '-qf', (step / STEPS_PER_SWITCH) % 2 ? 'small' : 'large');
        git('clean', '-qfd');
      }
      const pattern = pick([
        name,
        'soaked\\d+',
        `func \\w*${pick([...'ABCDEFGH'])}\\w{${step % 9}}\\(`,
        'ParseIP',
        `${step}`,
      ]);
      const { files: found, total } = JSON.parse(
        await call('grep', { pattern, symbols: false, context_lines: 0, response_format: 'detailed' }),
      );
      const expected = await cold.grep({ pattern, explain: false });
      expectSame(pattern, JSON.stringify([found, total]), JSON.stringify([expected.files, expected.total]));
      if (step % 10 === 0) await call('grep', { pattern });
      const elapsed = (performance.now() - started) / 60_000;
      if (elapsed >= (minutes * (rows.length + 1)) / REPORTS)
        rows.push({ minutes: elapsed, edits: step, 'MB resident': residentMegabytes(pid) });
    }
  } finally {
    await client.close();
    rmSync(root, { recursive: true, force: true });
  }
  printTable('Soak', rows);
}
