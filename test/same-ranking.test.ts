import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { indexBackend } from '@grepkit/backend-index';
import { jsBackend } from '@grepkit/backend-js';
import { rgBackend } from '@grepkit/backend-rg';
import { writeTree } from '@grepkit/conformance';
import { comparePaths } from '@grepkit/core';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { runs } from './support/arbitraries.js';
import { IS_WINDOWS } from './support/platform.js';
import { open, pathsOf } from './support/search.js';
import { tempTree } from './support/trees.js';

const word = fc.constantFrom('cart', 'carts', 'Cart', 'total', 'Totals', 'ctx', 'context', 'tax', 'été', '登录', 'the');
const piece = fc.oneof(word, word, fc.constantFrom(' ', ' ', '_', '\n', '\r\n', '\nfn ', '\nclass ', '() {\n', '// '));
const text = fc.array(piece, { maxLength: 40, size: 'max' }).map((pieces) => pieces.join(''));
const path = fc
  .tuple(
    fc.constantFrom('', 'src/', 'src/cart/', 'test/', 'vault/', '.hidden/'),
    fc.constantFrom('cart', 'tax_total', 'index', 'a', 'b', 'c'),
    fc.constantFrom('.rs', '.md'),
  )
  .map((parts) => parts.join(''));
const content = fc.oneof({ weight: 9, arbitrary: text }, { weight: 1, arbitrary: text.map((some) => `${some}\0`) });
const request = fc.record(
  {
    action: fc.constantFrom('find', 'find', 'list'),
    query: fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(' ')),
    path: fc.constantFrom('src', ['src', 'test'], ['src', 'src/cart']),
    glob: fc.constantFrom('*.rs', '!cart'),
    include_hidden: fc.boolean(),
    max_results: fc.constantFrom(3, 50),
  },
  { requiredKeys: ['action', 'query'] },
);
const step = fc.record({
  edits: fc.array(fc.tuple(path, fc.option(content, { freq: 3 })), { maxLength: 4 }),
  waitsForTables: fc.boolean(),
  requests: fc.array(request, { minLength: 4, maxLength: 4 }),
});

const tablesBuilt = (index) =>
  vi.waitFor(async () => expect((await index.status()).detail).toMatch(/for words,/), { timeout: 60_000, interval: 5 });

/** A remote backend that accepts every query. `describe` says what it gives of a file. */
const remote = (files, describe) => ({
  name: 'remote',
  remote: true,
  refuse: () => undefined,
  async *search(query) {
    for (const path of Object.keys(files).sort(comparePaths)) yield { path, ...describe(files[path], query) };
  },
});

const wholeText = (content) => ({ content });

function everyLine(content, { action }) {
  if (action !== 'grep') return {};
  const lines = content === '' || content.includes('\0') ? [] : content.replace(/\r?\n$/, '').split(/\r?\n/);
  return { matches: lines.map((text, i) => ({ line: i + 1, column: 1, text, ranges: [] })) };
}

test('every backend gives the same ranking after any edits, and denied files have no part in it', async () => {
  const start = fc.dictionary(path, content, { minKeys: 40, maxKeys: 60 });
  let found = 0;
  const property = fc.asyncProperty(start, fc.array(step, { minLength: 8, maxLength: 8 }), async (tree, steps) => {
    const files = { ...tree, 'src/cart/keep': 'keep\n', 'test/keep': 'keep\n' };
    const root = tempTree(files);
    const index = indexBackend();
    const denied = { deny: 'vault/**' };
    // The reference has never seen the denied files.
    const allowed = {};
    const reference = await open(root, [remote(allowed, wholeText)]);
    const searches = [
      await open(root, [index, jsBackend()], denied),
      await open(root, [rgBackend()], denied),
      await open(root, [jsBackend()], denied),
      await open(root, [remote(files, everyLine)], denied),
    ];
    for (const { edits, waitsForTables, requests } of steps) {
      for (const [path, content] of edits) {
        if (content === null) {
          delete files[path];
          rmSync(join(root, path), { force: true });
        } else {
          files[path] = content;
          writeTree(root, { [path]: content });
        }
      }
      for (const path of Object.keys(allowed)) delete allowed[path];
      for (const path of Object.keys(files)) if (!path.startsWith('vault/')) allowed[path] = files[path];
      for (const asked of requests) {
        const gist = ({ error, files, next_offset, hints = [] }) => [
          error,
          files,
          next_offset,
          hints.filter(({ code }) => code === 'words_not_found'),
        ];
        const expected = gist(await reference.run(asked));
        found += expected[1].length;
        for (const search of searches) expect(gist(await search.run(asked)), JSON.stringify(asked)).toEqual(expected);
        // A ranking sets off the building of the tables that are missing.
        if (waitsForTables) await searches[0].find({ query: 'keep' }).then(() => tablesBuilt(index));
      }
    }
    await Promise.all([reference, ...searches].map((search) => search.close()));
  });
  await fc.assert(property, { ...runs(4), endOnFailure: true });
  expect(found).toBeGreaterThan(200);
});

const LARGE = Object.fromEntries(
  Array.from({ length: 1200 }, (_, i) => [
    `src/f${i}.c`,
    `int step${i}(void) { return ${'tax + cart + '.repeat(i % 97)}0; }\n`.repeat(8),
  ]),
);

test('threads count as the host does, for a scan and for the tables', async () => {
  const root = tempTree(LARGE);
  const index = indexBackend();
  const warm = await open(root, [index]);
  await tablesBuilt(index);
  const rank = async (search) =>
    (await search.find({ query: 'tax on a cart', max_results: 200, max_bytes: 1e6 })).files;
  const expected = await rank(await open(root, [remote(LARGE, wholeText)]));
  expect(expected).toHaveLength(200);
  expect([await rank(warm), await rank(await open(root))]).toEqual([expected, expected]);
});

test('tables that do not fit in the memory are not kept, and their files are read', async () => {
  const index = indexBackend({ max_memory_mb: 0.1 });
  const numbers = Array.from({ length: 15_000 }, (_, i) => i).join(' ');
  const search = await open(tempTree({ 'a.txt': `${numbers} wren\n` }), [index]);
  expect(pathsOf(await search.find({ query: 'wren' }))).toEqual(['a.txt']);
  await new Promise((resolve) => setTimeout(resolve, 300));
  expect((await index.status()).detail).toContain('0.0 MB for words so far');
  expect(await search.find({ query: 'wren' })).toMatchObject({ backend: 'index', files: [{ path: 'a.txt' }] });
});

test.skipIf(IS_WINDOWS)('a folder that is named through a link is ranked under that name, and once', async () => {
  const root = tempTree({ 'real/cart.rs': 'fn total() {}\n', 'other/cart.rs': 'fn total() {}\n' });
  symlinkSync('real', join(root, 'link'));
  const index = indexBackend();
  const search = await open(root, [index]);
  await tablesBuilt(index);
  for (const path of ['link', ['link', 'real']])
    expect(pathsOf(await search.find({ query: 'total', path }))).toEqual(['link/cart.rs']);
});
