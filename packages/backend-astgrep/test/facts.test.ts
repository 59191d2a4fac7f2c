// The facts of files: in the background, in memory and on disk. Whatever happens to the cache, the answer is a fresh parse's.
import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { indexBackend } from '@grepkit/backend-index';
import { jsBackend } from '@grepkit/backend-js';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { runs } from '../../../test/support/arbitraries.js';
import { grepkit, PATIENTLY } from '../../../test/support/cli.js';
import { IS_WINDOWS } from '../../../test/support/platform.js';
import { codesOf, open } from '../../../test/support/search.js';
import { tempTree } from '../../../test/support/trees.js';
import { cacheSettings } from '../src/facts/cache-settings.js';
import { writeEntry } from '../src/facts/disk-cache.js';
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

test('an entry that is damaged anywhere, or has a right checksum and nonsense inside, changes no answer', async () => {
  const { root, cache } = await filledCache();
  const coldAnswers = async () => {
    const search = await searcher(root, cache, { isWarm: false });
    const answers = [...(await answersOf(search)), await search.references({ symbol: 'price' })];
    await search.close();
    return answers;
  };
  const answers = await coldAnswers();
  const sound = entriesIn(cache).map((file) => ({ file, entry: readFileSync(file) }));
  const rewritten = (change) => (file, entry) =>
    writeEntry(cacheSettings(cache), basename(file), change(entry.subarray(8)));
  const damage = fc.oneof(
    fc.nat().map(
      (at) => (file, entry) =>
        writeFileSync(
          file,
          entry.map((byte, i) => byte ^ +(i === at % entry.length)),
        ),
    ),
    fc.uint8Array({ maxLength: 200 }).map((bytes) => rewritten(() => Buffer.from(bytes))),
    fc.nat(200).map((length) => rewritten(() => Buffer.alloc(length))),
    fc.nat().map((length) => rewritten((bytes) => bytes.subarray(0, length % bytes.length))),
  );
  const property = fc.asyncProperty(fc.array(damage, { minLength: 6, maxLength: 6 }), async (damages) => {
    for (const [i, { file, entry }] of sound.entries()) damages[i](file, entry);
    expect(await coldAnswers()).toEqual(answers);
  });
  await fc.assert(property, runs(5));
});

test.skipIf(IS_WINDOWS)('a pipe or a link to a device in the place of an entry changes no answer', async () => {
  const { root, cache, answers } = await filledCache();
  for (const [i, file] of entriesIn(cache).entries()) {
    rmSync(file);
    if (i % 3 === 0) symlinkSync('/dev/zero', file);
    else execFileSync('mkfifo', [file]);
  }
  for (const isWarm of [false, true]) expect(await answersOf(await searcher(root, cache, { isWarm }))).toEqual(answers);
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
