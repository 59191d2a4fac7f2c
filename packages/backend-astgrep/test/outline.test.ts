import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { formatResult } from '@grepkit/format';
import { expect, test } from 'vitest';
import { project } from './project.js';

const { search, write, file, root } = project([]);
const CART = 'export class Cart {\n  size = 0\n  total() {\n    return 1\n  }\n}\nfunction total() {}\n';
const namesOf = ({ files }) =>
  files.flatMap(({ items }) => items.map(({ name, parent }) => (parent ? `${parent}.${name}` : name)));
const functions = (count, name = 'f') => Array.from({ length: count }, (_, i) => `def ${name}${i}(): pass\n`).join('');

test.each([
  [{ match: '^total$' }, ['Cart.total', 'total', 'Vec.total']],
  [{ match: 'cart.total' }, ['Cart.total']],
  [{ match: 'Vec::total' }, ['Vec.total']],
  [{ match: '^Cart\\.(size|total)$' }, ['Cart.size', 'Cart.total']],
  [{ match: '^(si|to)[a-z]+', symbol_kind: 'field,function' }, ['Cart.size', 'total']],
  [{ match: '^Vec$', symbol_kind: 'impl' }, ['Vec<T>']],
  [{ match: 'total', items: 'exports', lang: 'ts' }, ['Cart.total']],
])('%j selects at any depth', async (request, names) => {
  const path = write({ 'a.ts': CART, 'b.rs': 'impl<T> Vec<T> { fn total() {} }', 'use.ts': 'cart.total()' });
  expect(namesOf(await search.outline({ ...request, path, view: 'full' }))).toEqual(names);
});

test('a name leads to its definition, or to its prototype if there is none', async () => {
  const path = write({ 'a.h': 'int open_it(void);\nint only(void);', 'b.c': 'int open_it(void)\n{\n\treturn 1;\n}\n' });
  const result = await search.outline({ path, match: 'open_it|only', view: 'source' });
  expect(formatResult(result).split('\n')).toEqual([
    `${path}/a.h`,
    '@ function only 2-2',
    '2:int only(void);',
    `${path}/b.c`,
    '@ function open_it 1-4',
    '1:int open_it(void)',
    '2:{',
    '3:\treturn 1;',
    '4:}',
    '[2 symbols in 2 files.]',
  ]);
});

test('at reads a stack trace, and says what it left out', async () => {
  const path = write({ 'a.ts': `${CART}go()`, 'b.py': 'def f():\n  g()' });
  const at = [
    `Error: x\n    at Cart.total (${root}/${path}/a.ts:4:5)\n    at node:internal/main:1:2`,
    `File "${path}/b.py", line 2, in f`,
    `${path}/a.ts:8`,
  ];
  const result = await search.outline({ at, view: 'full' });
  expect(namesOf(result)).toEqual(['Cart.total', 'f']);
  expect(result.hints.map(({ code }) => code)).toEqual(['frames_skipped', 'no_symbol_at']);
  await expect(search.outline({ at: '../outside.ts:1' })).rejects.toMatchObject({ code: 'PATH_DENIED' });
  await expect(search.outline({ at: path })).rejects.toMatchObject({ code: 'INVALID_REQUEST' });
});

test('source is cut at a line where it alone would pass the budget', async () => {
  const path = file('a.py', `def f():\n${'    go("é")\n'.repeat(50)}`);
  const [item] = (await search.outline({ path, view: 'source', max_bytes: 40 })).files[0].items;
  expect(item).toMatchObject({ text: 'def f():\n    go("é")\n    go("é")', clipped: true });
});

test('pages have no gap and no repeat, and each has the whole summary', async () => {
  const names = Array.from({ length: 9 }, (_, i) => `f${i}.py`);
  const path = write({ ...Object.fromEntries(names.map((name) => [name, functions(30)])), 'empty.py': '' });
  const seen = [];
  for (let offset = 0; offset !== undefined; ) {
    const page = await search.outline({ path, offset, max_bytes: 300 });
    expect(page.summary).toMatchObject({ total_symbols: 270, truncated: true, visible_symbols: 200 });
    expect(page.files.length).toBeLessThan(4);
    seen.push(...page.files.map((each) => each.path));
    offset = page.next_offset;
  }
  expect(seen).toEqual(names.map((name) => `${path}/${name}`));
});

test('a map drops members, then names, then folds folders, before it drops a file', async () => {
  const deep = Array.from({ length: 20 }, (_, i) => [`lib/deep/module${i}.ts`, CART]);
  const path = write({ ...Object.fromEntries(deep), 'main.py': functions(3) }, 'map');
  const stages = [];
  for (let max_bytes = 2200; max_bytes >= 200; max_bytes -= 40) {
    const text = formatResult(await search.outline({ path, max_bytes }));
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(max_bytes);
    expect(text).toContain('main.py');
    stages.push(
      ['size 2', 'Cart 1-6', 'Cart', 'module19.ts', 'lib/deep/ (20 files, 40)'].find((sign) => text.includes(sign)),
    );
  }
  expect([...new Set(stages)]).toEqual(['size 2', 'Cart 1-6', 'Cart', 'module19.ts', 'lib/deep/ (20 files, 40)']);
});

test.each(['digest', 'names', 'full', 'source'])(
  'the %s text of one huge file keeps to the budget, and says so',
  async (view) => {
    const text = formatResult(await search.outline({ path: file('a.py', functions(9000)), view, max_bytes: 3000 }));
    expect(Buffer.byteLength(text)).toBeLessThan(3200);
    expect(text).toMatch(/\d{4} more.*Give match/s);
  },
);

test('a cached outline is never stale, even if size and mtime stay', async () => {
  const path = file('a.py', functions(1, 'old'));
  const save = (name) => {
    write({ 'a.py': functions(1, name) }, path.split('/')[0]);
    utimesSync(join(root, path), 1000, 1000);
  };
  for (const name of ['one', 'two', 'six']) {
    save(name);
    expect(namesOf(await search.outline({ path, view: 'full' }))).toEqual([`${name}0`]);
    // Long enough for the file to count as settled, and be cached.
    await setTimeout(80);
    expect(namesOf(await search.outline({ path, view: 'full' }))).toEqual([`${name}0`]);
  }
});

test('a file with syntax errors gives what can be read, and one over the limit is reported', async () => {
  const path = write({
    'a.ts': 'function a() {}\nconst = = ;\nfunction b() {}',
    'big.js': `//${'x'.repeat(11 * 2 ** 20)}`,
    'bin.c': 'int a;\0',
  });
  const result = await search.outline({ path, view: 'full' });
  expect(namesOf(result)).toEqual(['a', 'b']);
  expect(result).toMatchObject({
    total: { exact: false },
    hints: [{ code: 'not_parsed', message: expect.stringContaining('10 MB') }],
  });
});

test('lang says what a script is, and an unknown kind is refused', async () => {
  const path = file('deploy', 'def main(): pass');
  await expect(search.outline({ path })).rejects.toMatchObject({ code: 'UNSUPPORTED' });
  expect(namesOf(await search.outline({ path, lang: 'py', view: 'full' }))).toEqual(['main']);
  await expect(search.outline({ symbol_kind: 'rust' })).rejects.toMatchObject({ code: 'INVALID_REQUEST' });
});

test('overloads with no semicolon between them hide nothing after them', async () => {
  const text =
    'export const map: {\n  <A>(a: A): Box<A>\n  /** With two. */\n  <A, B>(a: A, b: B): Box<B>\n} = dual(2)\nexport function after() { go(1) }';
  const path = file('a.ts', text);
  expect(namesOf(await search.outline({ path, view: 'full' }))).toEqual(['map', 'after']);
  expect((await search.structural({ path, kind: 'ERROR', explain: false })).total.matches).toBe(0);
});

test('the text calls a heading a heading', async () => {
  const path = write({ 'a.md': '# Setup\n\nPeel the kiwi.\n' });
  expect(formatResult(await search.grep({ pattern: 'kiwi', path, symbols: true }))).toContain('@ heading Setup 1-3');
  expect(formatResult(await search.outline({ path: `${path}/a.md` }))).toContain('heading Setup');
});
