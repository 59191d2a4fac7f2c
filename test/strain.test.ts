// A small version of each case in docs/limits.md.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createInterface } from 'node:readline';
import { describe, expect, test, vi } from 'vitest';
import { CLI, PATIENTLY, start } from './support/cli.js';
import { IS_LINUX, IS_WINDOWS } from './support/platform.js';
import { codesOf, linesOf, open, pathsOf, TEXT_BACKENDS } from './support/search.js';
import { tempTree } from './support/trees.js';

const wren = { pattern: 'wren', explain: false };
const filesNamed = (count, name) => Object.fromEntries(Array.from({ length: count }, (_, i) => [name(i), 'wren\n']));

describe.each(Object.keys(TEXT_BACKENDS))('%s', (name) => {
  // With no backend to fall back on, every answer is this one's own.
  const opened = (root) => open(root, TEXT_BACKENDS[name]().slice(0, 1));

  test('a long log, and one long line full of matches', async () => {
    const search = await opened(tempTree({ log: 'wren\nlark\n'.repeat(1_000_000), line: 'wren '.repeat(1_000_000) }));
    expect(await search.grep({ ...wren, path: 'log', offset: 999_999 })).toMatchObject({
      total: { matches: 1_000_000 },
      files: [{ matches: [{ line: 1_999_999 }] }],
    });
    for (const pattern of ['wren', 'w\\w+n']) {
      const [{ text, parts, clipped }] = (await search.grep({ pattern, path: 'line', only_matching: true })).files[0]
        .matches;
      expect([text.length, parts.length, clipped]).toEqual([500, 100, true]);
    }
  });

  test.skipIf(IS_WINDOWS)('many files in one folder, and many nested folders', async () => {
    const search = await opened(
      tempTree({ ...filesNamed(5000, (i) => `wide/${i}`), [`${'d/'.repeat(400)}f`]: 'wren\n' }),
    );
    expect((await search.grep(wren)).total).toEqual({ files: 5001, matches: 5001, exact: true });
  });

  test.runIf(IS_LINUX)('names with a newline, or that are not UTF-8', async () => {
    const root = tempTree({ '.git': null, 'a\nb': 'wren\n' });
    const bad = (path) => Buffer.from(`${root}/${path}`, 'latin1');
    fs.mkdirSync(bad('\xFE'));
    for (const path of ['\xFE/c', '\xFF']) fs.writeFileSync(bad(path), 'wren\n');
    const search = await opened(root);
    fs.appendFileSync(bad('\xFF'), 'wren\n');
    expect(linesOf(await search.grep(wren))).toEqual(['a\nb:1', '\uFFFD/c:1', '\uFFFD:1', '\uFFFD:2']);
  });

  test.skipIf(IS_WINDOWS)('files that vanish, shrink, grow or are swapped in mid-search', async () => {
    const top = tempTree({ ...filesNamed(6, (i) => `in/${i}`), 'in/6/f': 'wren\n', 'out/f': 'wren secret\n' });
    const search = await opened(`${top}/in`);
    const texts = [];
    for await (const { path, matches } of search.stream(wren)) {
      texts.push(...matches.map(({ text }) => `${path}:${text}`));
      if (path === '0')
        execFileSync('sh', ['-c', 'rm -r 1 4 5 6; : > 2; echo lark >> 3; ln -s ../out/f 4; mkfifo 5; ln -s ../out 6'], {
          cwd: `${top}/in`,
        });
    }
    expect(texts.filter((text) => !/^[12456].*:wren$/.test(text))).toEqual(['0:wren', '3:wren']);
  });

  test.skipIf(IS_WINDOWS)('unreadable files and folders make the total inexact', () => {
    const root = tempTree({ '.git': null, a: 'wren\n', b: 'wren\n', 'shut/c': 'wren\n' });
    for (const path of ['b', 'shut']) fs.chmodSync(`${root}/${path}`, 0);
    // Root reads everything, unless it gives up the right to.
    const asUser = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : [];
    const [command, ...args] = [...asUser, process.execPath, CLI, 'grep', '--json', '--backend', name, 'wren'];
    const { stdout, status } = spawnSync(command, args, { cwd: root, encoding: 'utf8' });
    fs.chmodSync(`${root}/shut`, 0o700);
    const result = JSON.parse(stdout);
    expect([pathsOf(result), result.total.exact, status]).toEqual([['a'], false, 2]);
    expect(result.hints).toEqual([
      { code: 'unreadable', message: expect.stringContaining('"b" (permission denied), "shut" (permission denied)') },
    ]);
  });

  test.skipIf(IS_WINDOWS)('with few file descriptors, the answer is whole', () => {
    const cwd = tempTree(filesNamed(2000, (i) => `${i % 30}/${i}`));
    const command = [process.execPath, CLI, 'grep', '-l', '--backend', name, 'wren'];
    const { stdout, stderr, status } = spawnSync('sh', ['-c', 'ulimit -n 64; exec "$@"', '-', ...command], {
      cwd,
      encoding: 'utf8',
    });
    expect([status, stderr, stdout.match(/\n/g)?.length]).toEqual([0, '', 2000]);
  });

  test.runIf(IS_LINUX)('with no file descriptors, it names that cause, and it recovers with them', async () => {
    const root = tempTree({ 'in/a': 'wren\n' });
    const { child } = start(CLI, root, ['run', '--backend', name]);
    const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
    const askWithLimit = async (limit) => {
      execFileSync('prlimit', [`--pid=${child.pid}`, `--nofile=${limit}:`]);
      child.stdin.write(`${JSON.stringify(wren)}\n`);
      return JSON.parse((await replies.next()).value);
    };
    expect(await askWithLimit(1000)).toMatchObject({ backend: name, total: { files: 1, exact: true } });
    fs.writeFileSync(`${root}/in/b`, 'wren\n');
    const starved = await askWithLimit(0);
    expect(starved.error?.code ?? [starved.total.exact, codesOf(starved)]).toEqual(
      // The index refuses, so that the next backend would answer.
      { rg: 'BACKEND_FAILED', js: [false, ['unreadable']], index: 'UNSUPPORTED' }[name],
    );
    expect(JSON.stringify(starved)).toMatch(/EMFILE|too many open files/);
    await vi.waitFor(async () => expect((await askWithLimit(1000)).total?.files).toBe(2), PATIENTLY);
  });

  test('a huge ignore file, and rules, globs and patterns built to be slow', async () => {
    const rules = Array.from({ length: 20_000 }, (_, i) => (i % 10 ? `name${i}` : `*.x${i}`));
    const long = 'a'.repeat(200);
    const search = await opened(
      tempTree({
        '.gitignore': `${rules.join('\n')}\n${'*a'.repeat(20)}b\n`,
        name77: 'wren\n',
        'f.x70': 'wren\n',
        [long]: `wren ${long.repeat(50)}\n`,
      }),
    );
    expect(pathsOf(await search.grep(wren))).toEqual([long]);
    expect(await search.grep({ ...wren, pattern: '(a+)+(a|aa)*b' })).toMatchObject({
      total: { files: 0, exact: true },
    });
    expect(await search.grep({ ...wren, glob: '*a*a*a*b' })).toMatchObject({ total: { files: 0, exact: true } });
    for (const glob of [`${'*a'.repeat(20)}b`, '{a,b}'.repeat(30)])
      expect((await search.run({ ...wren, glob })).error.code).toBe('INVALID_REQUEST');
  });

  test('100 calls at once, half of them cancelled', async () => {
    const search = await opened(tempTree(filesNamed(300, (i) => `${i % 10}/${i}`)));
    const calls = Array.from({ length: 100 }, (_, i) =>
      search.run({ ...wren, timeout_ms: 60_000 }, { signal: i % 2 ? AbortSignal.timeout(i) : undefined }),
    );
    const outcomes = (await Promise.all(calls)).map(
      (result) => result.error?.code ?? `${result.total.files} ${codesOf(result)}`,
    );
    expect(outcomes).toContain('CANCELLED');
    expect(outcomes.filter((outcome, i) => outcome !== '300 ' && !(i % 2 && outcome === 'CANCELLED'))).toEqual([]);
  });
});
