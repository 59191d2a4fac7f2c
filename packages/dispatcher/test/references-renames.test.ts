import { formatResult } from '@grepkit/format';
import { expect, test } from 'vitest';
import { tree } from '../../../test/support/parsed-trees.js';

const lines = ({ files } = { files: [] }) =>
  files.flatMap(({ path, matches }) => matches.map(({ line, certain }) => `${path}:${line}${certain ? '' : '?'}`));
const hint = ({ hints }, code) => hints.find((one) => one.code === code);

const PYTHON = {
  'tin.py': 'class Tin:\n    def open(self): pass\ndef use(tin: Tin):\n    tin.open()\n',
  'can.py': 'from tin import Tin\nclass Can(Tin):\n    def open(self): pass\nCan().open()\n',
  'far.py': 'from can import Can\nclass Mid(Can): pass\nclass Far(Mid):\n    def open(self): pass\n',
  'keg.py': 'from tin import Tin\nclass Keg(Tin):\n    def open(self): pass\n',
  'door.py': 'class Door:\n    def open(self): pass\nDoor().open()\n',
};
const GO = {
  'go.mod': 'module m.test\n',
  'lid.go':
    'package m\ntype Shutter interface { Shut() }\ntype Lid interface {\n\tShutter\n\tUnscrew(turns int)\n}\ntype Any interface{}\n',
  'jar/jar.go':
    'package jar\ntype Jar struct{}\nfunc (j *Jar) Unscrew(n int) {}\nfunc (j *Jar) Shut() {}\nfunc use(j *Jar) { j.Unscrew(1) }\n',
  'jar/big.go': 'package jar\ntype Big struct{ *Jar }\n',
  'odd/odd.go':
    'package odd\ntype Bolt struct{}\nfunc (Bolt) Unscrew(n int) {}\ntype Cap int\nfunc (Cap) Unscrew() {}\nfunc (Cap) Shut() {}\n',
};
const JAVA = {
  'Lid.java': 'interface Lid<T> { void open(T by); }\n',
  'Jar.java': 'class Jar implements Lid<String> {\npublic void open(String by) {}\npublic void open(int by) {}\n}\n',
  'Tin.java': 'class Tin { public void open(Object by) {} }\n',
  'Caddy.java': 'class Caddy extends Tin implements Lid<Object> {}\n',
};
const RUST = {
  'src/lib.rs':
    'trait Lid { fn open(&self); }\nstruct Jar;\nimpl Lid for Jar {\nfn open(&self) {} }\nstruct Door;\nimpl Door { fn open(&self) {} }\nfn go(jar: Jar, door: Door) {\njar.open();\ndoor.open(); }\n',
};
const TYPESCRIPT = {
  'a.ts':
    'interface Lid { open(): void; shut(): void }\nclass Jar implements Lid {\nopen() {}\nshut() {}\nstatic open() {} }\nclass Tin { open() {}\nshut() {} }\nclass Door { open() {} }\n',
};
const MIXED_IN = { 'a.js': 'class Tin { open() {} }\nclass Can extends mix(Tin) { open() {} }\n' };

test.each([
  ['Tin.open', PYTHON, ['can.py:3', 'can.py:4', 'far.py:4', 'keg.py:3']],
  ['Far.open', PYTHON, ['can.py:3', 'keg.py:3', 'tin.py:2']],
  ['Door.open', PYTHON, []],
  ['Lid.Unscrew', GO, ['jar/jar.go:3?', 'jar/jar.go:5?']],
  ['Jar.Unscrew', GO, ['lid.go:5?']],
  ['Lid.open', JAVA, ['Jar.java:2', 'Tin.java:1?']],
  ['Tin.open', JAVA, ['Jar.java:2?', 'Lid.java:1?']],
  ['Lid::open', RUST, ['src/lib.rs:4', 'src/lib.rs:8']],
  ['Jar::open', RUST, ['src/lib.rs:1']],
  ['Tin.open', MIXED_IN, ['a.js:2?']],
  ['Can.open', MIXED_IN, ['a.js:1?']],
  ['Lid.open', TYPESCRIPT, ['a.ts:3', 'a.ts:6?']],
])('the overrides of %s (%#)', async (symbol, files, expected) => {
  expect(lines((await tree(files).references({ symbol })).overrides)).toEqual(expected);
});

test('the concise text has the overrides after the uses, and only the rest is another symbol', async () => {
  const { 'far.py': _, 'keg.py': __, ...files } = PYTHON;
  expect(formatResult(await tree(files).references({ symbol: 'Tin.open' })).split('\n')).toEqual([
    '[Defined: method Tin.open, tin.py:2-2]',
    '[Certain:]',
    'tin.py',
    '@ function use 3-4',
    '4 call:    tin.open()',
    '[1 match in 1 file]',
    '[Overrides, implementations and what it overrides, with their uses:]',
    'can.py',
    '@ method Can.open 3-3',
    '3 definition:    def open(self): pass',

    '4 call:Can().open()',
    '[2 more lines in 1 file]',
    '[Left out 1 line where the name means another symbol.]',
  ]);
});

test('callers count the calls of overrides apart, and extends lists the overrides', async () => {
  const search = tree(PYTHON);
  const callers = await search.references({ symbol: 'Tin.open', role: 'call' });
  expect([lines(callers), callers.overrides]).toEqual([['tin.py:4'], undefined]);
  expect(callers.hints).toMatchObject([
    { code: 'other_symbols', message: expect.stringMatching(/1 line .* another symbol/) },
    { code: 'other_symbols', message: expect.stringMatching(/1 line .* an override/), retry: { role: null } },
  ]);
  const { overrides } = await search.references({ symbol: 'Tin.open', role: 'extends' });
  expect(lines(overrides)).toEqual(['can.py:3', 'far.py:4', 'keg.py:3']);
});

test('overrides keep to the scope, the denied files and the page, and say what is cut', async () => {
  const search = tree(PYTHON, { deny: ['far.py'] });
  const symbol = 'Tin.open';
  expect(lines((await search.references({ symbol, path: 'keg.py' })).overrides)).toEqual(['keg.py:3']);
  const cut = await search.references({ symbol, max_results: 1 });
  expect([lines(cut.overrides), cut.overrides.truncated]).toEqual([['can.py:3'], true]);
  expect(hint(cut, 'overrides_left_out').message).toContain('2 of 3 are not shown, in "can.py", "keg.py"');
  expect((await search.references({ symbol, output_mode: 'count' })).overrides.files).toEqual([
    { path: 'can.py', count: 2 },
    { path: 'keg.py', count: 1 },
  ]);
  const envelope = await search.run({ action: 'references', symbol, response_format: 'ripgrep' });
  expect(hint(envelope, 'overrides_left_out').message).toContain('3 of 3');
});

test("a Go interface's implementers are the types that have all its methods", async () => {
  const search = tree(GO);
  expect(lines(await search.references({ symbol: 'Lid', role: 'extends' }))).toEqual([
    'jar/big.go:2?',
    'jar/jar.go:2?',
  ]);
  expect(hint(await search.references({ symbol: 'Any', role: 'extends' }), 'not_checked').message).toContain('Any');
});

const SHOP = {
  'a.js': '// Use price.\nexport function price() {}\nexport const tax = () => "price" + price()\n',
  'b.js': "import { price, tax } from './a.js'\nprice(tax())\n// price\n",
  'c.js': 'function price() {}\nprice()\nrun({ price: 1 })\n',
};

test('comments and strings are counted, and the grep that is offered lists them', async () => {
  const search = tree(SHOP);
  const request = { action: 'references', symbol: 'price', at: 'a.js:2', glob: '!b.js' };
  const { message, retry } = hint(await search.run(request), 'in_comments_or_strings');
  expect(message).toContain('2 lines');
  expect(lines(await search.run({ ...request, ...retry }))).toEqual(['a.js:1?', 'a.js:3?']);
  for (const other of [{ symbol: 'tax' }, { symbol: 'price', role: 'call' }])
    expect(hint(await search.references(other), 'in_comments_or_strings')).toBeUndefined();
});

test('each of several definitions has its own uses, with no context unless it is asked for', async () => {
  const result = await tree(SHOP).run({ action: 'references', symbol: 'price', role: 'call' }, { for_agent: true });
  expect(
    formatResult(result)
      .split('\n')
      .slice(2, -2)
      .filter((line) => !line.startsWith('@')),
  ).toEqual([
    '[Certain, of price at a.js:2:]',
    'a.js',
    '3 call:export const tax = () => "price" + price()',
    'b.js',
    '2 call:price(tax())',
    '[Certain, of price at c.js:1:]',
    'c.js',
    '2 call:price()',
    '[3 matches in 3 files]',
  ]);
});

test('several names or places give one answer, with each line once', async () => {
  const search = tree(SHOP);
  const result = await search.references({ symbol: ['price', 'tax', 'gone'], at: 'a.js', role: 'call' });
  expect(lines(result)).toEqual(['a.js:3', 'b.js:2']);
  expect(result.files[1].matches[0].ranges).toEqual([
    [0, 5],
    [6, 9],
  ]);
  expect(result.definitions[1]).toMatchObject({ name: 'tax', uses: [{ path: 'b.js', lines: [2] }] });
  expect(hint(result, 'no_definition').message).toMatch(/^gone: /);
  expect(lines(await search.references({ at: ['a.js:3', 'c.js:1'], role: 'call' }))).toEqual(['b.js:2', 'c.js:2']);
});

test('a function passed as a value is spoken of only to those who ask for its calls', async () => {
  const search = tree({ 'a.ts': 'interface Lid {}\nfunction go(lid: Lid) {}\nrun(go)\n' });
  const isSaid = async (request) => hint(await search.run(request), 'roles_dropped').message.includes('as a value');
  expect(await isSaid({ action: 'references', symbol: 'go', role: 'call' })).toBe(true);
  expect(await isSaid({ action: 'references', symbol: 'Lid', role: 'call' })).toBe(false);
  expect(await isSaid({ action: 'references', symbol: 'go', role: 'extends' })).toBe(false);
  expect(await isSaid({ pattern: 'go', role: 'definition' })).toBe(false);
});

test('a file that could not be parsed is reported once', async () => {
  const { hints } = await tree({ 'a.js': 'function go() {}\rgo()\r' }).references({ symbol: 'go' });
  expect(hints.filter(({ message }) => message.includes('could not be parsed'))).toHaveLength(1);
});
