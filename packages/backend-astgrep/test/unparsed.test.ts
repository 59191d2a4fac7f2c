// What the backend says about source code that it can't read, in whole or in part.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterAll, expect, test } from 'vitest';
import { astGrepBackend } from '../src/index.js';
import { FileRun } from '../src/queries/file-run.js';
import { SourceTree } from '../src/references/source-tree.js';
import { project } from './project.js';

const { search, write, file, root } = project([]);
const backend = astGrepBackend();
afterAll(() => backend.close());

const FLOW = 'keep(0);\nsend(1);\nfunction load(x: Array<{| id: string |}>): Promise<void> {\n  send(x); // keep\n}\n';
const MACROS = 'int f(void)\n{\n\tn = va_arg(list, struct item_list);\n\treturn item(n);\n}\n';

/** Asks the backend itself, since the dispatcher merges what it reports into hints. */
async function ask(query, { paths = [], encoding } = {}) {
  const reported = [];
  const scope = { root, targets: [{ path: '', real: root, kind: 'folder' }], type_globs: [], encoding };
  const context = {
    signal: new AbortController().signal,
    report: ({ code, path }) => reported.push(`${code} ${path.split('/').at(-1)}`),
    progress() {},
    files: () => [paths.map((path) => ({ path }))],
  };
  const files = [];
  for await (const batch of backend.search({ ...query, scope }, context)) files.push(...batch);
  return { files, reported: reported.sort() };
}

test.each([
  ['a.js', FLOW, { pattern: 'send($A)' }, [2], false],
  ['a.js', FLOW, { pattern: 'keep($A)' }, [1], true],
  ['a.js', FLOW, { pattern: 'function $F() { keep($A) }' }, [], true],
  ['a.js', FLOW, { pattern: 'function $F($$$) { $$$ }' }, [], false],
  ['a.js', FLOW, { kind: 'function_declaration' }, [], false],
  ['a.c', MACROS, { kind: 'ERROR' }, [3], true],
  [
    'a.c',
    MACROS,
    {
      rule: 'rule: {pattern: item($A)}\nconstraints: {A: {kind: identifier}}\ntransform: {B: {substring: {source: $A}}}',
    },
    [4],
    true,
  ],
  ['a.js', FLOW, { rule: 'rule: {pattern: send($A)}\nconstraints: {A: {kind: number}}' }, [2], false],
  ['a.c', MACROS, { pattern: 'item($A)' }, [4], true],
  ['a.c', MACROS, { pattern: 'return $A;' }, [4], true],
  ['a.py', 'x = [1,\ndef a():\n  send(1)\n', { pattern: 'send($A)' }, [3], true],
])(
  '%s with a syntax error, case %#: exact only if the error covers none of the words',
  async (name, text, request, lines, exact) => {
    const { files, total, hints } = await search.structural({ ...request, path: file(name, text), explain: false });
    expect(files.flatMap(({ matches }) => matches.map(({ line }) => line))).toEqual(lines);
    expect([total.exact, hints.some(({ code }) => code === 'not_parsed')]).toEqual([exact, !exact]);
  },
);

test('a file in doubt is not listed as one without a match', async () => {
  const path = write({ 'a.js': FLOW.replace('send(1);', ''), 'b.js': 'keep(1);' });
  const result = await search.structural({ pattern: 'send($A)', path, output_mode: 'files_without_match' });
  expect(result).toMatchObject({ files: [{ path: `${path}/b.js` }], total: { exact: false } });
});

test.each([
  ['a.js', FLOW, undefined, false],
  ['a.js', FLOW, '^load$', false],
  ['a.js', FLOW, 'lo[a-z]d', false],
  ['a.js', FLOW, 'keep', true],
  ['a.js', 'function f(a: string): void {\n  go();\n}\n', undefined, true],
  ['a.c', MACROS.replace('int f(void)\n{', 'int f(void) { int n;'), undefined, true],
  ['a.c', 'int f(int a) { if (a) { a++;\nint limit = 3;\n', '^f$', false],
])('outline of %s, case %#: exact only if no wanted symbol can be hidden', async (name, text, match, exact) => {
  expect((await search.outline({ path: file(name, text), match })).total.exact).toBe(exact);
});

test('a cached outline keeps its doubts, and holds for one encoding', async () => {
  const broken = file('a.js', FLOW);
  const latin = file('b.py', '');
  writeFileSync(join(root, latin), 'def größe(): pass\n', 'latin1');
  // Long enough for the files to count as settled, and be cached.
  await setTimeout(80);
  const paths = [broken, latin];
  expect((await ask({ action: 'outline' }, { paths })).reported).toContain('not_parsed a.js');
  for (const _ of [1, 2]) {
    const { files, reported } = await ask({ action: 'outline' }, { paths, encoding: 'latin1' });
    expect([files[1].outline.items[0].name, reported]).toEqual(['größe', ['not_parsed a.js']]);
  }
});

test('labels report source that cannot be parsed, and leave other files out silently', async () => {
  const source = {
    'a.pl': '',
    'b.kt': '',
    'c.lua': '',
    'd.S': '',
    Makefile: '',
    deploy: '#!/bin/sh\n',
    'e.js': 'x'.repeat(11 * 2 ** 20),
  };
  const others = { 'f.txt': '', 'g.json': '', LICENSE: 'text', 'h.md': 'a\rb' };
  const folder = write({ ...source, ...others });
  const spots = [{ line: 1, column: 1, length: 1 }];
  const files = Object.keys({ ...source, ...others }).map((name) => ({ path: `${folder}/${name}`, spots }));
  expect(await ask({ action: 'label', is_optional: true, files })).toEqual({
    files: [],
    reported: Object.keys(source)
      .map((name) => `not_parsed ${name}`)
      .sort(),
  });
});

test.each([
  [
    'a.js',
    FLOW,
    [
      [2, 1],
      [4, 3],
      [4, 15],
    ],
    ['call', undefined, 'comment'],
    ['not_parsed a.js'],
  ],
  ['a.js', FLOW, [[1, 1]], ['call'], []],
  ['a.py', 'x = [1,\ndef send():\n  pass\n', [[2, 5]], [undefined], ['not_parsed a.py']],
  ['a.c', MACROS, [[3, 26]], ['reference'], []],
])('labels in %s, case %#: a spot under a syntax error has no role', async (name, text, places, roles, reported) => {
  const spots = places.map(([line, column]) => ({ line, column, length: 4 }));
  const answer = await ask({ action: 'label', is_optional: false, files: [{ path: file(name, text), spots }] });
  expect([answer.files[0].labels.map(({ role }) => role), answer.reported]).toEqual([roles, reported]);
});

const functions = (define) => ['one', 'two', 'six'].map(define).join('\n');
const SOUND = {
  'a.ts': functions((name) => `export const ${name} = wrap((a: Item[]) => {\n  send(a[0], { a });\n});\n`),
  'a.go': `package a\n\n${functions((name) => `func ${name}(a []int) {\n\tif ok(a) {\n\t\tsend(a[0])\n\t}\n}\n`)}`,
  'a.py': functions((name) => `def ${name}(a):\n    b = {1: [a]}\n    send(b[1])\n`),
  'a.c': functions((name) => `int ${name}s[] = {\n\t1,\n};\nint ${name}(void)\n{\n\tsend(${name}s[0]);\n}\n`),
  'a.rs': `pub use b::{c, d};\n${functions((name) => `fn ${name}(a: [u8; 2]) {\n    send((a[0], 1));\n}\n`)}`,
  'a.java': `class A {\n${functions((name) => `  void ${name}(int[] a) {\n    send(a[0]);\n  }\n`)}}\n`,
};

test.each(Object.entries(SOUND))('whichever bracket %s lacks, what is lost is reported', async (name, text) => {
  const namesIn = (items) => items.flatMap((item) => [item.name, ...namesIn(item.members)]);
  const answersFor = async (code) => {
    const path = file(name, code);
    const outline = await search.outline({ path, view: 'full' });
    const calls = await search.structural({ pattern: 'send($$$)', path, explain: false });
    return {
      names: outline.total.exact ? namesIn(outline.files[0].items) : undefined,
      calls: calls.total.exact ? calls.total.matches : undefined,
    };
  };
  const whole = await answersFor(text);
  expect(whole).toEqual({ names: expect.arrayContaining(['one', 'two', 'six']), calls: 3 });
  // Without the bracket after its name, a call is none.
  for (const { index } of text.matchAll(/(?<!send)[()[\]{}]/g)) {
    const code = `${text.slice(0, index)} ${text.slice(index + 1)}`;
    const { names = whole.names, calls = 3 } = await answersFor(code);
    expect({ names, calls }, code).toEqual({ names: expect.arrayContaining(whole.names), calls: 3 });
  }
});

test('brackets in comments and strings leave an answer exact', async () => {
  const path = file('a.ts', 'import { send } from "a"; // 1) first\nexport const one = () => send("{[");\n');
  expect((await search.structural({ pattern: 'send($A)', path })).total).toMatchObject({ matches: 1, exact: true });
  expect((await search.outline({ path })).total.exact).toBe(true);
});

test('references lists only so many lines of a file that it cannot bind, and says so', async () => {
  const path = file('a.pl', 'tally;\n'.repeat(250_000));
  const { total } = await search.references({ symbol: 'tally', path, output_mode: 'count' });
  expect(total).toMatchObject({ matches: 200_000, exact: false });
});

test('references stops waiting for several files when no parser can take them', async () => {
  const paths = ['a.js', 'b.js'].map((name) => file(name, ''));
  const scope = { root, targets: [{ path: '', real: root, kind: 'folder' }] };
  const pool = { load: () => true, run: () => Promise.reject(new Error('no parser')) };
  const run = new FileRun(pool as never, scope as never, { signal: AbortSignal.timeout(2000) } as never);
  const tree = new SourceTree(run, { lookUp: () => ({ size: 0 }) } as never);
  await expect(tree.settled(() => tree.files(paths))).rejects.toThrow('no parser');
});
