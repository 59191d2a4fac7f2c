import { expect, test } from 'vitest';
import { project } from './project.js';

const { search, file, write } = project(['json', 'toml', 'yaml']);

const pathsOf = (items, outer = '') =>
  items.flatMap(({ name, members }) => [outer + name, ...pathsOf(members, `${outer}${name}/`)]);
const filesOf = async (request) => (await search.outline(request)).files.map(({ path }) => path.split('/').pop());

test.each([
  ['a.json', '{\n // why\n "a": { "b c": [{ "d": "e,}" }], },\n "f": 1\n}', 'a a/b c a/b c/d f'],
  ['a.yml', 'a:\n  - b: 1\n    "c": { d: 2 }\ne: |\n  f: 3\n---\ng: 4\n', 'a a/b a/c a/c/d e g'],
  ['a.toml', 'a = 1\n[b.c]\nd = { e = 2 }\n[[f]]\n"g h" = 3\n', 'a b.c b.c/d b.c/d/e f f/g h'],
])('the keys of %s', async (name, text, keys) => {
  const { files, total } = await search.outline({ path: file(name, text), view: 'full' });
  expect(pathsOf(files[0].items).join(' ')).toBe(keys);
  expect(total.exact).toBe(true);
});

test('a folder has keys only for the files that are asked for', async () => {
  const path = write({ 'a.ts': 'function name() {}', 'b.json': '{"name": 1}', 'c.yml': 'name: 1' });
  expect(await filesOf({ path })).toEqual(['a.ts']);
  expect(await filesOf({ path, match: 'name' })).toEqual(['a.ts']);
  expect(await filesOf({ path, lang: 'yaml' })).toEqual(['c.yml']);
  expect(await filesOf({ path, glob: '*.{ts,json}' })).toEqual(['a.ts', 'b.json']);
});

test('an outline that met only data says how to get its keys', async () => {
  const { hints } = await search.outline({ path: write({ 'ci.yml': 'name: 1' }) });
  expect(hints.find(({ code }) => code === 'keys_left_out').message).toContain('lang: "yaml"');
});

test('a match has its key and no role, and a large file is labelled only when it is named', async () => {
  const large = `${'# filler\n'.repeat(20_000)}lock:\n  image: kiwi\n`;
  const path = write({ 'a.yml': 'jobs:\n  image: kiwi\n', 'b.yml': large });
  const labelsOf = async (where) =>
    (await search.grep({ pattern: 'image', path: where, symbols: true })).files.map(
      ({ matches: [{ role, symbol }] }) => [role, symbol?.name],
    );
  expect(await labelsOf(path)).toEqual([
    [undefined, 'jobs.image'],
    [undefined, undefined],
  ]);
  expect(await labelsOf(`${path}/b.yml`)).toEqual([[undefined, 'lock.image']]);
});
