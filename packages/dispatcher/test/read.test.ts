import { astGrepBackend } from '@grepkit/backend-astgrep';
import { jsBackend } from '@grepkit/backend-js';
import { formatResult } from '@grepkit/format';
import { describe, expect, test } from 'vitest';
import { memoryBackend } from '../../../test/support/memory-backend.js';
import { codesOf, open } from '../../../test/support/search.js';
import { tempTree } from '../../../test/support/trees.js';

const rows = (count) => Array.from({ length: count }, (_, i) => `row ${i + 1}\n`).join('');
const opened = (files, options?) => open(tempTree(files), [jsBackend(), astGrepBackend()], options);
const spansOf = ({ files }) =>
  files.flatMap(({ path, excerpts }) =>
    excerpts.map(({ lineRange, name }) => `${path}:${lineRange.start}-${lineRange.end}${name ? ` ${name}` : ''}`),
  );

const BILL = 'class Bill:\n    # In cents.\n    def sum(self):\n        return 1\n\ndef sum():\n    return 2\n';
const PROJECT = {
  'log.txt': rows(500),
  'lib/bill.py': BILL,
  'long.py': `def long():\n${'    go()\n'.repeat(130)}`,
  empty: '',
  Makefile: 'all:\n\tcc\n',
};

describe('places and names', () => {
  test.each([
    [{ at: ['log.txt:9-11', 'lib/bill.py', 'log.txt:2-3'] }, ['log.txt:9-11', 'log.txt:2-3', 'lib/bill.py:1-7']],
    [{ at: ['log.txt:9-11', 'log.txt#L11-L14', 'log.txt:498-900'] }, ['log.txt:9-14', 'log.txt:498-500']],
    [{ at: 'log.txt:0-1\nlib/bill.py' }, ['log.txt:1-1', 'lib/bill.py:1-7']],
    [{ at: 'log.txt:3-4,9-10, 20-21' }, ['log.txt:3-4', 'log.txt:9-10', 'log.txt:20-21']],
    [{ at: 'Makefile:2-2\nlog.txt:1-1' }, ['Makefile:2-2', 'log.txt:1-1']],
    [{ at: 'Error\n  at log.txt:90-3' }, ['log.txt:70-110']],
    [{ path: ['lib/bill.py', 'Makefile'] }, ['lib/bill.py:1-7', 'Makefile:1-2']],
    [{ at: '3-4', path: 'log.txt' }, ['log.txt:3-4']],
    [{ at: ['log.txt:5', 'long.py:100'] }, ['log.txt:1-25', 'long.py:80-120']],
    [{ at: 'lib/bill.py:4:9' }, ['lib/bill.py:2-4 Bill.sum']],
    [{ symbol: 'sum' }, ['lib/bill.py:2-4 Bill.sum', 'lib/bill.py:6-7 sum']],
    [{ symbol: ['Bill::sum()', 'Bill'] }, ['lib/bill.py:1-4 Bill']],
    [{ symbol: 'long', at: 'log.txt:1-1' }, ['log.txt:1-1', 'long.py:1-131 long']],
  ])('%j', async (request, spans) => {
    const result = await (await opened(PROJECT)).read(request);
    expect([spansOf(result), result.truncated, result.hints]).toEqual([spans, false, []]);
  });

  test.each([
    ['log.txt:501', 'INVALID_REQUEST', '500 lines'],
    ['log.txt:9-3', 'INVALID_REQUEST', 'ends before'],
    ['lib', 'INVALID_REQUEST', 'folder'],
    ['It broke.\nNo idea where.', 'INVALID_REQUEST', 'no file and line'],
    ['x'.repeat(1_000_001), 'INVALID_REQUEST', 'limit'],
    [['log.txt', 'bill.py'], 'PATH_NOT_FOUND', 'bill.py'],
    ['/elsewhere/log.txt', 'PATH_DENIED', 'outside'],
    ['/elsewhere/other.txt:3', 'PATH_DENIED', 'outside'],
  ])('error %#', async (at, code, words) => {
    const { error } = await (await opened(PROJECT)).run({ action: 'read', at });
    expect(error).toMatchObject({ code, message: expect.stringContaining(words) });
  });

  test("a folder in path, or the host's default path, is not something to read", async () => {
    const search = await opened(PROJECT, { defaults: { path: 'log.txt' } });
    expect((await search.run({ action: 'read', path: 'lib' })).error.message).toContain('is a folder');
    expect((await search.run({ action: 'read' })).error.message).toContain('needs one of');
  });

  test('each excerpt has the single lines that were asked for in it', async () => {
    const { files } = await (await opened(PROJECT)).read({
      at: ['log.txt:9', 'log.txt:5', 'log.txt:99-99', 'log.txt:300'],
    });
    expect(files[0].excerpts.map(({ asked_lines }) => asked_lines)).toEqual([[5, 9], undefined, [300]]);
  });

  test('lines that end in a lone CR are named as the cause', async () => {
    const search = await opened({ old: 'a\rb\rc\r' });
    expect(codesOf(await search.read({ at: 'old' }))).toEqual(['cr_line_ends']);
    expect(codesOf(await search.find({ query: 'old' }))).toEqual(['cr_line_ends']);
    expect((await search.run({ action: 'read', at: 'old:2-3' })).error.hint).toContain('lone CR');
  });

  test('the text numbers each line, and marks what is cut or skipped', async () => {
    const search = await opened({ ...PROJECT, wide: `a\r\n${'é'.repeat(900)}\r\n`, blob: 'a\n\0' });
    const result = await search.read({ at: ['lib/bill.py:4', 'lib/bill.py:7-7', 'wide', 'empty', 'blob:1-1'] });
    expect(formatResult(result).split('\n')).toEqual([
      ...[
        'lib/bill.py',
        '@ method Bill.sum 2-4',
        '2:    # In cents.',
        '3:    def sum(self):',
        '4 here:        return 1',
      ],
      ...[
        '@ lines 7-7',
        '7:    return 2',
        'wide',
        '1:a',
        `2 clipped:${'é'.repeat(500)}`,
        'empty',
        '[The file is empty.]',
      ],
      '["blob" holds a NUL, so it was skipped as binary.]',
    ]);
  });

  test.each([
    [{ symbol: 'Tab.SUM' }, 'symbols_not_found'],
    [{ symbol: 'sum', glob: '*.ts' }, 'matches_outside_filter'],
    [{ symbol: 'built' }, 'matches_in_ignored'],
  ])('%j has a retry that finds something', async (request, code) => {
    const search = await opened({ ...PROJECT, '.gitignore': 'out\n', 'out/a.py': 'def built(): pass\n' });
    const { files, hints, searched } = await search.read(request);
    expect([files, searched]).toEqual([[], expect.stringContaining('under')]);
    expect((await search.read({ ...request, ...hints.find((hint) => hint.code === code).retry })).files).toHaveLength(
      1,
    );
  });

  test('a backend that only has text gets every form', async () => {
    const memory = memoryBackend(PROJECT);
    const search = await open(tempTree(), [memory, astGrepBackend()]);
    const at = ['log.txt:2-3', 'File "/srv/lib/bill.py", line 4, in sum\n  go()', '/srv/log.txt:7-8'];
    expect(spansOf(await search.read({ at, symbol: 'long' }))).toEqual([
      'log.txt:2-3',
      'log.txt:7-8',
      'lib/bill.py:2-4 Bill.sum',
      'long.py:1-131 long',
    ]);
    expect((await search.run({ action: 'read', at: 'gone.txt' })).error.code).toBe('PATH_NOT_FOUND');
  });
});

test('a definition comes with the overloads directly above it, and not with a prototype further up', async () => {
  const search = await opened({
    'a.ts':
      'let n;\n/** Doc. */\nfunction fee(a: string);\n\n// Or a number.\nfunction fee(a: number);\nfunction fee(a) {}\n' +
      'class Till {\n  ring(a: string);\n  ring(a) {}\n}\n',
    'b.c': 'int tip(void);\nint n;\nint tip(void) {}\n',
  });
  expect(spansOf(await search.read({ symbol: ['fee', 'ring', 'tip'] }))).toEqual([
    'a.ts:2-7 fee',
    'a.ts:9-10 Till.ring',
    'b.c:3-3 tip',
  ]);
});

test('signatures with no body are read together, with their comments', async () => {
  const search = await opened({
    'a.d.ts': '// One.\ndeclare function fee(a: string);\n// Two.\ndeclare function fee(a: number);\n',
  });
  expect(spansOf(await search.read({ symbol: 'fee' }))).toEqual(['a.d.ts:1-4 fee']);
});

test('a hint that comes for each file is given only so often, and says that there are more', async () => {
  const paths = Array.from({ length: 40 }, (_, i) => `f${i}.js`);
  const search = await opened(Object.fromEntries(paths.map((path) => [path, 'a\n'])));
  const { hints } = await search.read({ at: paths.map((path) => `  at ${path}:9`).join('\n') });
  expect([hints.length, hints.at(-1).message]).toEqual([21, expect.stringContaining('more')]);
});

describe('the budget', () => {
  test('the call for the rest of thousands of definitions is short, and can be made', async () => {
    const search = await opened({ 'a.py': 'def get(): pass\n'.repeat(2500) });
    const request = { action: 'read', symbol: 'get', max_bytes: 160 };
    const { files, hints } = await search.run(request);
    expect(hints[0].retry.at).toEqual([`a.py:${files[0].excerpts.length + 1}-2500`]);
    expect((await search.run({ ...request, ...hints[0].retry })).success).toBe(true);
  });

  test('is shared fairly, and reading on gives each line once', async () => {
    const search = await opened({ a: rows(300), b: rows(200), c: rows(2) });
    const request = { action: 'read', at: ['a', 'b', 'c'], max_bytes: 600 };
    const first = await search.run(request);

    const [a, b, c] = first.files.map(({ excerpts }) => excerpts[0]);
    expect([Math.abs(a.lineRange.end - b.lineRange.end) <= 1, a.clipped, c.clipped]).toEqual([true, true, undefined]);

    const texts = { a: '', b: '', c: '' };
    for (let page = first; page; ) {
      expect(
        page.files.reduce((sum, { path, excerpts }) => sum + path.length + excerpts[0].text.length, 0),
      ).toBeLessThanOrEqual(600);
      for (const { path, excerpts } of page.files) texts[path] += `${excerpts[0].text}\n`;
      page = page.truncated && (await search.run({ ...request, ...page.hints[0].retry }));
    }
    expect(texts).toEqual({ a: rows(300), b: rows(200), c: rows(2) });
  });

  test('files past max_results are on the next page', async () => {
    const search = await opened({ a: rows(1), b: rows(1), c: rows(1) });
    const request = { at: ['c', 'a', 'b'], max_results: 2 };
    const { next_offset } = await search.read(request);
    expect(spansOf(await search.read({ ...request, offset: next_offset }))).toEqual(['b:1-1']);
  });
});

test.each([
  ['a.c', '/* Licence. */\n\n// Adds.\n/* Twice. */\nint f(void) {}', 3],
  ['a.c', '#include <a.h>\n#define N 1\nint f(void) {}', 3],
  ['a.c', '/* Count. */\nint n; /* So far. */\nint f(void) {}', 3],
  ['a.c', 'int n; /* So\n far. */\nint f(void) {}', 3],
  ['a.c', 'int n; // So\n       // far.\nint f(void) {}', 3],
  ['a.ts', 'let n;\n/**\n * Globs such as a/* work.\n\n */\n@sealed()\nclass f {}', 2],
  ['a.ts', 'const s = `\n// text`;\nfunction f() {}', 3],
  ['a.rs', 'use a;\n/// Doc.\n#[derive(Debug)]\n#[cfg(any(\n  a))]\nstruct f;', 2],
  ['a.py', '#!/bin/python\n# Doc.\n@cache\ndef f(): pass', 2],
  ['a.py', 'def g():\n    go()\n    # Done.\ndef f(): pass', 4],
  ['a.py', 's = """\n# text"""\ndef f(): pass', 3],
  ['A.java', 'class A {\n  /** Doc. */\n  @Override\n  void f() {}\n}', 2],
  ['a.go', 'package a\r\n// F adds.\r\n//go:noinline\r\nfunc f() {}', 2],
  ['a.md', '# Top\n## f\ntext', 2],
])('in %s, the text of f in %j starts on line %i', async (path, text, start) => {
  const search = await opened({ [path]: text });
  const [excerpt] = (await search.read({ symbol: 'f' })).files[0].excerpts;
  const [item] = (await search.outline({ match: '^f$', view: 'source' })).files[0].items;
  expect([excerpt.lineRange.start, item.textStart ?? item.lineRange.start, item.text]).toEqual([
    start,
    start,
    excerpt.text,
  ]);
});

describe('traces', () => {
  const TREE = {
    'a.js': rows(99),
    'src/a.js': rows(99),
    'my app/(shop)/b.js': rows(99),
    'one/util.py': rows(99),
    'two/util.py': rows(99),
    'core/src/main/java/com/shop/Till.java': rows(99),
    'crates/x/src/lib.rs': rows(99),
    'cart/cart.go': rows(99),
    'dist/out.js': rows(99),
    'id.key': rows(99),
    '.gitignore': 'dist\n',
  };

  test.each([
    ['Error: db.internal:5432 at 12:03:44\n    at async f (/srv/app/src/a.js:50:3)', 'src/a.js', 0],
    ['    at file:///C:/ci/my%20app/(shop)/b.js:50:1\n    at Array.map (<anonymous>)', 'my app/(shop)/b.js', 1],
    ['    at new Till (C:\\Program Files (x86)\\my app\\(shop)\\b.js:50:1)', 'my app/(shop)/b.js', 0],
    ['ring@http://localhost:3000/src/a.js?t=17:50:9\nnext@http://localhost:3000/node_modules/a.js:1:1', 'src/a.js', 1],
    ['{"stack":"Error: no\\n    at f (/srv/dist/out.js:50:1)\\n    at g (node:fs:1:1)"}', 'dist/out.js', 1],
    ['2024-05-01T10:00:00Z     at f (/srv/a.js:50:1)\n2024-05-01T10:00:00Z     at g (/srv/id.key:1:1)', 'a.js', 1],
    ['  File "/ci/one/util.py", line 50, in f\n    if a.b(3):\n  File "util.py", line 1, in g', 'one/util.py', 1],
    ['  File "/v/lib/python3.11/site-packages/two/util.py", line 1\n  File "two/util.py", line 50', 'two/util.py', 1],
    [
      '\tat app//com.shop.Till$In.lambda$new$0(Till.java:50) ~[a.jar:1.0]\n\tat org.x.Till.go(Till.java:1)',
      'core/src/main/java/com/shop/Till.java',
      1,
    ],
    [
      "thread 'main' panicked at src/lib.rs:50:5:\n   at /rustc/abc/library/core/src/lib.rs:1:5",
      'crates/x/src/lib.rs',
      1,
    ],
    [
      'main.(*Cart).Sum(0x0)\n\t/go/src/shop/cart/cart.go:50 +0x1d\nrun()\n\t/usr/local/go/src/cart/cart.go:1 +0x2',
      'cart/cart.go',
      1,
    ],
    ['\x1b[01m\x1b[K../src/a.js:50:16:\x1b[m\x1b[K error: no', 'src/a.js', 0],
    ["src/a.js(50,3): error TS2322: Type 'string' is wrong.", 'src/a.js', 0],
    ['    at f (/srv/a.js:50:1)\n    at g (/srv/a.js:500:1)\n    at h (/srv/../../a.key:1:1)', 'a.js', 2],
    ['/srv/app/src/a.js:50', 'src/a.js', 0],
  ])('%j', async (at, path, skipped) => {
    const result = await (await open(tempTree(TREE), [jsBackend()], { deny: '*.key' })).read({ at });
    const counts = result.hints.map(({ code, message }) =>
      code === 'frames_skipped' ? Number.parseInt(message, 10) : code,
    );
    expect([spansOf(result), counts.reduce((sum, count) => sum + count, 0)]).toEqual([[`${path}:30-70`], skipped]);
  });

  test('a path in the root is never taken for another file that it ends with', async () => {
    const root = tempTree(TREE);
    const search = await open(root, [jsBackend()], { deny: 'src/a.js' });
    const codeOf = async (path) => (await search.run({ action: 'read', at: `${root}/${path}:1` })).error.code;
    expect([await codeOf('lib/a.js'), await codeOf('src/a.js')]).toEqual(['PATH_NOT_FOUND', 'PATH_DENIED']);
  });

  test('one with no usable frame is an empty answer that says so', async () => {
    const result = await (await opened(TREE)).read({ at: 'Error\n    at f (/srv/node_modules/x/a.js:1:1)' });
    expect([result.files, codesOf(result)]).toEqual([[], ['frames_skipped']]);
  });

  test("outline's at takes them too, and ranges", async () => {
    const search = await opened(PROJECT);
    const names = async (at) => (await search.outline({ at, view: 'names' })).files[0].groups.map(({ kind }) => kind);
    expect(await names('/srv/lib/bill.py:4')).toEqual(['method']);
    expect(await names('lib/bill.py:4-7')).toEqual(['method', 'function']);
    expect(await names('lib/bill.py:1-5')).toEqual(['class']);
  });
});
