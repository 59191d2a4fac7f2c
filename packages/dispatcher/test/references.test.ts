import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatResult } from '@grepkit/format';
import { expect, test } from 'vitest';
import { memoryBackend } from '../../../test/support/memory-backend.js';
import { backends, tree } from '../../../test/support/parsed-trees.js';

const lines = ({ files }) =>
  files.flatMap(({ path, matches }) => matches.map(({ line, certain }) => `${path}:${line}${certain ? '' : '?'}`));
const hint = ({ hints }, code) => hints.find((one) => one.code === code);

const SHOP = {
  'lib/tin.ts': 'export class Tin {\n  open() {}\n}\nexport class Jar {\n  open() {}\n}\n',
  'lib/index.ts': "export { Tin as Can } from './tin'\n",
  'app/use.ts':
    "import { Can } from '../lib'\nclass Caddy extends Can {}\nfunction use(any) {\n  new Caddy().open()\n  any.open()\n}\n",
};

test('the concise text keeps certain uses apart', async () => {
  expect(formatResult(await tree(SHOP).references({ symbol: 'Tin.open' }))).toBe(
    [
      '[Defined: method Tin.open, lib/tin.ts:2-2]',
      '[Certain:]',
      'app/use.ts',
      '@ function use 3-6',
      '4 call:  new Caddy().open()',
      '[Not certain. These have the name, and may mean it:]',
      'app/use.ts',
      '@ function use 3-6',
      '5 call:  any.open()',
      '[2 matches in 1 file]',
    ].join('\n'),
  );
});

test('a narrow scope still resolves through the whole root, and a role counts what it drops', async () => {
  const result = await tree(SHOP).references({ symbol: 'Tin', path: 'app', role: 'extends' });
  expect(lines(result)).toEqual(['app/use.ts:2']);
  expect(result.definitions).toEqual([
    { path: 'lib/tin.ts', name: 'Tin', kind: 'class', lineRange: { start: 1, end: 3 } },
  ]);
  expect(hint(result, 'roles_dropped').message).toContain('1 import');
});

test('a symbol can be named by a use, by a place alone, or through a subclass', async () => {
  const search = tree(SHOP);
  for (const request of [{ at: 'lib/tin.ts:2' }, { at: 'app/use.ts:4', symbol: 'open' }, { symbol: 'Caddy.open' }])
    expect((await search.references(request)).definitions.map(({ name }) => name)).toEqual(['Tin.open']);
});

test('several definitions, none, and a filter that empties the answer each get a hint', async () => {
  const search = tree({ ...SHOP, 'app/wait.ts': "import { delay as wait } from 'timers'\nwait()\n" });
  expect(hint(await search.references({ symbol: 'open' }), 'several_definitions').retry).toEqual({
    at: ['lib/tin.ts:2'],
  });
  const outside = await search.references({ symbol: 'delay' });
  expect([lines(outside), hint(outside, 'no_definition')?.code]).toEqual([
    ['app/wait.ts:1?', 'app/wait.ts:2?'],
    'no_definition',
  ]);
  expect(hint(await search.references({ symbol: 'Tin.open', glob: '*.py' }), 'matches_outside_filter').retry).toEqual({
    glob: null,
  });
});

test.each([
  ['tin', 'no_definition', 'app/use.ts:1'],
  ['Tab.open', 'no_definition', 'app/use.ts:4'],
  ['hidden', 'matches_in_hidden', '.tools/a.ts:2'],
  ['built', 'matches_in_ignored', 'out/a.ts:2'],
])('for %s, which has no definition and no use, the hint %s leads to uses', async (symbol, code, first) => {
  const search = tree({
    ...SHOP,
    'app/use.ts': SHOP['app/use.ts'].replace('any.open()', ''),
    '.gitignore': 'out\n',
    '.tools/a.ts': 'export function hidden() {}\nhidden()\n',
    'out/a.ts': 'export function built() {}\nbuilt()\n',
  });
  const result = await search.references({ symbol });
  expect(hint(result, 'no_definition').message).not.toContain('these are the uses');
  expect(lines(await search.references({ symbol, ...hint(result, code).retry }))).toContain(first);
});

test.each([
  [{ symbol: Array.from({ length: 21 }, (_, i) => `a${i}`) }, 'symbol'],
  [{ symbol: ['a', 'b'], at: ['lib/tin.ts:1', 'lib/tin.ts:2', 'lib/tin.ts:4'] }, 'pair up'],
  [{ at: 'lib/tin.ts:3000' }, 'at'],
  [{ symbol: 'Tin', output_mode: 'files_without_match' }, 'output_mode'],
])('%j is refused', async (request, field) => {
  const { error } = await tree(SHOP).run({ action: 'references', ...request });
  expect(error).toMatchObject({ code: 'INVALID_REQUEST', message: expect.stringContaining(field) });
});

test.each([
  ['lib/index.ts', ['app/use.ts:1']],
  ['look.css', ['page.js:1']],
  ['pkg/net.py', ['pkg/a.py:1', 'pkg/a.py:2', 'pkg/a.py:3?']],
  ['store/a.go', ['main.go:2']],
  ['src/tank.rs', ['src/lib.rs:1', 'src/lib.rs:2']],
  ['j/Till.java', ['k/Use.java:1', 'k/Use.java:2?']],
  ['cup.h', ['cup.c:1?']],
])('the importers of %s', async (at, expected) => {
  const search = tree({
    ...SHOP,
    'look.css': '',
    'page.js': "import './look.css'\nimport './other/look.js'\n",
    'other/look.js': '',
    'pkg/__init__.py': '',
    'pkg/net.py': '',
    'pkg/a.py': 'from . import net\nimport pkg.net as n\nimport net\n',
    'go.mod': 'module m.test\n',
    'store/a.go': 'package store\n',
    'main.go': 'package main\nimport "m.test/store"\nimport "other.test/store"\n',
    'src/lib.rs': 'mod tank;\nuse crate::tank::Tank;\n',
    'src/tank.rs': 'pub struct Tank;\n',
    'j/Till.java': 'package j;\npublic class Till {}\n',
    'k/Use.java': 'import j.Till;\nimport j.*;\nimport k.Till;\n',
    'cup.h': '',
    'cup.c': '#include "cup.h"\n#include "cup.inc"\nint cup;\n',
  });
  expect(lines(await search.references({ at }))).toEqual(expected);
});

test('a denied module or manifest is never read', async () => {
  const files = {
    'tsconfig.json': '{"compilerOptions":{"paths":{"@tin":["./lib/tin.ts"]}}}',
    'vault/index.ts': "export { Tin as Secret } from '../lib/tin'\n",
    'lib/tin.ts': SHOP['lib/tin.ts'],
    'a.ts': "import { Secret } from './vault'\nimport { Tin } from '@tin'\n",
  };
  expect(lines(await tree(files).references({ symbol: 'Tin' }))).toEqual(['a.ts:1', 'a.ts:2', 'vault/index.ts:1']);
  expect(lines(await tree(files, { deny: ['vault', 'tsconfig.json'] }).references({ symbol: 'Tin' }))).toEqual([
    'a.ts:2?',
  ]);
});

test("a remote backend's files are resolved with no disk", async () => {
  const remote = memoryBackend(SHOP);
  const search = tree({}, { backends: [remote, backends[1]] });
  expect(lines(await search.references({ symbol: 'Tin.open' }))).toEqual(['app/use.ts:4', 'app/use.ts:5?']);
});

test('an edit is seen, with a byte-order mark and CRLF', async () => {
  const search = tree(SHOP);
  await search.references({ symbol: 'Jar.open' });
  writeFileSync(
    join(search.root, 'app/use.ts'),
    "\ufeffimport { Jar } from '../lib/tin'\r\n/* é😀 */ new Jar().open()\r\n",
  );
  const [{ matches }] = (await search.references({ symbol: 'Jar.open' })).files;
  expect(matches).toMatchObject([
    { line: 2, column: 21, text: '/* é😀 */ new Jar().open()', ranges: [[20, 24]], certain: true },
  ]);
});

test('cycles of imports, parents and values end', async () => {
  const search = tree({
    'a.ts': "export * from './b'\nexport { loop } from './b'\nexport function go() {}\n",
    'b.ts': "export * from './a'\nexport { loop } from './a'\n",
    'c.ts':
      "import { go, loop } from './b'\nclass A extends B {}\nclass B extends A {}\nlet x = y, y = x\ngo()\nloop.go()\nx.go()\nnew A().go()\n",
  });
  expect(lines(await search.references({ symbol: 'go', role: 'call' }))).toEqual([
    'c.ts:5',
    'c.ts:6?',
    'c.ts:7?',
    'c.ts:8?',
  ]);
});

test.each(['{ go }', '*'])('a chain of 1,000 `export %s` is followed', async (what) => {
  const chain = Array.from({ length: 1000 }, (_, i) => [`m${i + 1}.ts`, `export ${what} from './m${i}'\n`]);
  const search = tree({
    ...Object.fromEntries(chain),
    'm0.ts': 'export function go() {}\n',
    'a.ts': "import { go } from './m1000'\ngo()\n",
  });
  expect(lines(await search.references({ symbol: 'go', role: 'call' }))).toEqual(['a.ts:2']);
});

test('files with the same text declare different symbols', async () => {
  const use =
    "import { Tin } from './a'\nimport { Tin as Twin } from './b'\nconst use = (one: Tin | Twin) => one.open()\n";
  const search = tree({ 'a.ts': SHOP['lib/tin.ts'], 'b.ts': SHOP['lib/tin.ts'], 'use.ts': use });
  for (const at of ['a.ts:2', 'b.ts:2']) expect(lines(await search.references({ at }))).toEqual(['use.ts:3?']);
});

test('grep knows the role extends', async () => {
  const search = tree({
    'a.ts': 'class A extends lib.Base<Base> {}\ninterface B extends Base {}\nlet b: Base\n',
    'b.py': 'class A(Base): pass\nclass B(Other[Base], metaclass=Base): pass\n',
    'c.rs': 'impl Base for A {}\nimpl Other for Base {}\n',
    'd.go': 'package d\ntype B struct { b Base }\ntype C interface { Base }\n',
    'E.java': 'class E implements Other, Base {}\n',
  });
  const { files } = await search.grep({ pattern: 'Base', role: 'extends' });
  expect(files.map(({ path, matches }) => `${path} ${matches.map(({ line }) => line)}`)).toEqual([
    'E.java 1',
    'a.ts 1,2',
    'b.py 1',
    'c.rs 1',
    'd.go 3',
  ]);
});

test.each([
  [
    'Guard.open',
    {
      'tin.py': 'class Tin:\n    def open(self): pass\n    def use(self):\n        self.open()\n',
      'jar.py': 'class Jar:\n    def open(self): pass\n    def use(self):\n        self.open()\n',
      'guard.py': 'class Guard:\n    def open(self): pass\n',
      'lock.py': 'from guard import Guard as Base\nclass Lock(Base): pass\n',
      'safe.py': 'from lock import Lock\nfrom tin import Tin\nclass Safe(Lock, Tin): pass\n',
    },
    ['tin.py:4?'],
  ],
  [
    'Tin.open',
    {
      'Tin.java': 'class Tin { public void open() {} }\n',
      'Caddy.java': 'class Caddy extends Tin implements Lid {}\n',
      'Lid.java': 'interface Lid { void open(); }\ninterface Door { void open(); }\n',
      'Use.java': 'class Use { void use(Lid lid, Door door) {\nlid.open();\ndoor.open();\n} }\n',
    },
    ['Use.java:2?'],
  ],
])('%s is reached through the other parents of a type that inherits it', async (symbol, files, expected) => {
  expect(lines(await tree(files).references({ symbol, role: 'call' }))).toEqual(expected);
});
