// The facts of files: in the background, in memory and on disk. Whatever happens to the cache, the answer is a fresh parse's.
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { indexBackend } from '@grepkit/backend-index';
import { jsBackend } from '@grepkit/backend-js';
import { describe, expect, test, vi } from 'vitest';
import { grepkit, PATIENTLY } from '../../../test/support/cli.js';
import { IS_WINDOWS } from '../../../test/support/platform.js';
import { codesOf, open } from '../../../test/support/search.js';
import { tempTree } from '../../../test/support/trees.js';
import { astGrepBackend, clearFactCache, factCacheReport } from '../src/index.js';

const FILES = {
  'cart.ts': 'export class Cart {\n  total() {\n    return price(1); // price\n  }\n}\n',
  'price.py': 'def price(item):\n    return "price"\n',
  'main.go': 'package main\n\nfunc run() {\n\tprice(2)\n}\n',
};

/** A dispatcher whose background has finished, or one that has none. */
async function searcher(root, cache, options = {}) {
  const parser = astGrepBackend({ cache });
  const { isWarm = true, ...rest } = options;
  const search = await open(root, [jsBackend(), isWarm ? parser : { ...parser, ready: undefined }], rest);
  await vi.waitFor(async () => expect((await parser.status()).detail).not.toContain('background'), PATIENTLY);
  return search;
}

async function answersOf(search) {
  const labelled = await search.grep({ pattern: 'price', symbols: true });
  return [labelled, await search.grep({ pattern: 'price', role: 'call' }), await search.outline({ items: 'all' })];
}

const entriesIn = (cache) =>
  readdirSync(cache, { recursive: true, encoding: 'utf8' })
    .map((name) => join(cache, name))
    .filter((file) => statSync(file).isFile())
    .sort();
const inodesIn = (cache) => entriesIn(cache).map((file) => statSync(file).ino);

async function filledCache(files = FILES) {
  const [root, cache] = [tempTree(files), tempTree()];
  const search = await searcher(root, cache);
  const answers = await answersOf(search);
  await search.close();
  return { root, cache, answers };
}

test('the background keeps every file, and a restart parses nothing', async () => {
  const { root, cache, answers } = await filledCache();
  expect(answers).toEqual(await answersOf(await searcher(root, false, { isWarm: false })));
  expect(answers[1].total).toMatchObject({ matches: 2, exact: true });
  const inodes = inodesIn(cache);
  // Each file has its labels and its bindings.
  expect(inodes).toHaveLength(6);
  for (const isWarm of [true, false]) expect(await answersOf(await searcher(root, cache, { isWarm }))).toEqual(answers);
  expect(inodesIn(cache)).toEqual(inodes);
});

test('a warm server labels a whole page that a cold one leaves partly unlabelled', async () => {
  const padding = 'export const filler = [1, 2, 3];\n'.repeat(6000);
  const root = tempTree(Object.fromEntries([1, 2, 3, 4].map((i) => [`f${i}.ts`, `${padding}price(${i});\n`])));
  const page = async (isWarm) => {
    const result = await (await searcher(root, false, { isWarm })).grep({ pattern: 'price' }, { for_agent: true });
    return [result.files.map(({ matches }) => matches[0].role), codesOf(result).includes('not_labelled')];
  };
  expect(await page(false)).toEqual([['call', 'call', undefined, undefined], true]);
  expect(await page(true)).toEqual([['call', 'call', 'call', 'call'], false]);
});

test('an edit that keeps the size and the times is seen', async () => {
  const root = tempTree({ 'a.py': 'def one():\n    price()\n' });
  const file = join(root, 'a.py');
  utimesSync(file, 1000, 1000);
  const search = await searcher(root, tempTree());
  for (const name of ['two', 'six', 'one']) {
    writeFileSync(file, `def ${name}():\n    price()\n`);
    utimesSync(file, 1000, 1000);
    const { files } = await search.grep({ pattern: 'price', symbols: true });
    expect(files[0].matches[0].symbol.name).toBe(name);
  }
});

describe('a damaged cache changes no answer', () => {
  const each = (damage) => (cache) => entriesIn(cache).forEach(damage);
  test.each([
    ['truncated files', each((file) => truncateSync(file, statSync(file).size >> 1))],
    ['empty files', each((file) => truncateSync(file, 0))],
    ['a changed byte', each((file) => writeFileSync(file, readFileSync(file).fill(7, 30, 31)))],
    ["another file's facts", each((file, i, all) => writeFileSync(file, readFileSync(all[i + 1] ?? all[0])))],
    ['folders for files', each((file) => [rmSync(file), mkdirSync(file)])],
    [
      'a file for its folder',
      (cache) => [rmSync(`${cache}/facts`, { recursive: true }), writeFileSync(`${cache}/facts`, '')],
    ],
    ['files of an unknown version', each((file) => renameSync(file, `${file.slice(0, -4)}0000`))],
  ])('%s', async (_, damage) => {
    const { root, cache, answers } = await filledCache();
    damage(cache);
    for (const isWarm of [false, true])
      expect(await answersOf(await searcher(root, cache, { isWarm }))).toEqual(answers);
  });
});

test('several processes share one cache, even while it is being cleared', async () => {
  const { root, cache, answers } = await filledCache();
  await clearFactCache(cache);
  const all = Promise.all([1, 2, 3].map(async () => answersOf(await searcher(root, cache))));
  const clearing = setInterval(() => clearFactCache(cache).catch(() => {}), 50);
  expect(await all.finally(() => clearInterval(clearing))).toEqual([answers, answers, answers]);
});

test('a full cache stays near its limit, and the answer is whole', async () => {
  vi.stubEnv('GREPKIT_CACHE_MB', '0.25');
  const files = Object.fromEntries(Array.from({ length: 300 }, (_, i) => [`f${i}.py`, `price(${i})\n`]));
  const { cache, answers } = await filledCache(files);
  const report = await factCacheReport(cache);
  vi.unstubAllEnvs();
  expect(answers[1].total).toMatchObject({ matches: 300, exact: true });
  expect(report.files).toBeGreaterThan(0);
  expect(report.bytes).toBeLessThanOrEqual(report.max_bytes);
});

test.skipIf(IS_WINDOWS)('the cache is private, and one that others could write to is not read', async () => {
  const { root, cache, answers } = await filledCache();
  const modeOf = (path) => statSync(path).mode & 0o777;
  expect([`${cache}/facts`, ...entriesIn(cache)].map(modeOf)).toEqual([0o700, ...Array(6).fill(0o600)]);
  const before = inodesIn(cache);
  chmodSync(`${cache}/facts`, 0o777);
  expect(await answersOf(await searcher(root, cache, { isWarm: false }))).toEqual(answers);
  expect(inodesIn(cache)).not.toEqual(before);
  expect(modeOf(`${cache}/facts`)).toBe(0o700);
});

test('nothing of a denied file is kept', async () => {
  const cache = tempTree();
  const root = tempTree({ 'open.py': 'def price(): pass\n', 'secret/key.py': 'def hidden_price(): pass\n' });
  await answersOf(await searcher(root, cache, { deny: 'secret/**' }));
  expect(entriesIn(cache).map((file) => readFileSync(file).includes('hidden_price'))).toEqual([false, false]);
});

test('a library writes nothing unasked, and never into the searched tree', async () => {
  const [root, home] = [tempTree(FILES), tempTree()];
  vi.stubEnv('XDG_CACHE_HOME', home);
  await answersOf(await searcher(root, undefined));
  await answersOf(await searcher(root, join(root, 'cache')));
  vi.unstubAllEnvs();
  expect([readdirSync(home), readdirSync(root).sort()]).toEqual([[], Object.keys(FILES).sort()]);
});

test('the commands write a cache unless told not to, show its size, and clear it', () => {
  const [root, home] = [tempTree(FILES), tempTree()];
  const run = (args, env = {}) => grepkit(root, args, { env: { XDG_CACHE_HOME: home, ...env } }).stdout;
  const uncached = run(['outline', '.'], { GREPKIT_NO_CACHE: '1' });
  expect(existsSync(`${home}/grepkit/facts`)).toBe(false);
  expect(run(['outline', '.'])).toBe(uncached);
  expect(run(['doctor'])).toContain('for 3 parsed files');
  expect(run(['clear-cache'])).toMatch(/^Removed/);
  expect(run(['doctor'])).toContain('for 0 parsed files');
});

test('a role is judged on every match of a line, though the index gives only the first of them', async () => {
  const root = tempTree({ 'a.py': `x = [${'price, '.repeat(700)}price()]\n` });
  const search = await open(root, [indexBackend(), astGrepBackend()]);
  expect(await search.grep({ pattern: 'price', role: 'call' })).toMatchObject({
    backend: 'index',
    total: { matches: 1 },
  });
});
