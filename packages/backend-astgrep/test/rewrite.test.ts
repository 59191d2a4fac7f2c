// Rule files, and the replacements that a search previews.
import { describe, expect, test } from 'vitest';
import { project } from './project.js';

const { search, write, file } = project([]);
const run = (request) => search.run({ action: 'structural', explain: false, ...request });
const matchesOf = ({ files }) => files.flatMap(({ matches }) => matches);
const replacements = async (request) => matchesOf(await run(request)).map(({ replacement }) => replacement);

describe('a rule file', () => {
  const path = write(
    { 'app/a.ts': 'ping(1)\npong(2)', 'app/made/b.ts': 'ping(3)', 'c.py': 'ping(4)\npong(5)' },
    'shop',
  );
  const texts = async (rule, more) => matchesOf(await run({ rule, path, ...more })).map(({ text }) => text);
  const PING = 'id: ping\nlanguage: ts\nrule: {pattern: ping($A)}\n';
  const PONG = 'id: pong\nlanguage: python\nrule: {pattern: pong($A)}\n';

  test('has each of its documents run on its own language', async () => {
    expect(await texts(`---\n${PING}---\n${PONG}---\n`)).toEqual(['ping(1)', 'ping(3)', 'pong(5)']);
    expect(await texts(`${PING}---\n${PONG}`, { lang: 'python' })).toEqual(['pong(5)']);
    expect(await texts(`${PING}severity: off\n---\n${PONG}`)).toEqual(['pong(5)']);
  });

  test('gives the matches of several rules in order, and each node once', async () => {
    const rule = `rule: {pattern: pong($A)}\n---\nrule: {pattern: $F($A)}\nfix: $F()\nfiles: ['**/a.ts']`;
    expect(await replacements({ rule, path })).toEqual(['ping()', 'pong()', undefined]);
  });

  test.each([
    ["files: ['shop/app/*.ts']", ['ping(1)', 'ping(3)']],
    ["files: ['a.ts']", []],
    ["files: ['**/{a,z}.ts']", ['ping(1)']],
    ["files: [{glob: '**/MADE/**', caseInsensitive: true}]", ['ping(3)']],
    ["files: ['shop/**']\nignores: ['**/made/**']", ['ping(1)']],
  ])('obeys %s', async (keys, expected) => {
    expect(await texts(PING + keys)).toEqual(expected);
  });

  test.each([
    ['ignore: [a]', /unknown key `ignore`/],
    ['files: [{a: 1}]', /not a glob/],
    ['fix: $B', /\$B is used/],
    ['fix: f($$$)', /\$\$\$ is used/],
    ['fix: {template: a, expandend: {regex: a}}', /expandend/],
    ['transform: {B: {rewrite: {source: $A, rewriters: [gone]}}}', /gone/],
    ['transform: {B: {replace: {source: $A, replace: "(", by: a}}}', /transform B/],
    ['transform: {B: "substring($C)", C: "substring($B)"}', /depends on itself/],
  ])('is refused for %s', async (keys, cause) => {
    expect((await run({ rule: PING + keys, path })).error).toMatchObject({
      code: 'INVALID_PATTERN',
      message: expect.stringMatching(cause),
    });
  });
});

test('a replacement is indented as its match is, and says what it replaces', async () => {
  const path = file('a.ts', 'if (a) {\r\n  /*😀*/ later(() => {\r\n    go()\r\n  })\r\n}\r\n');
  expect(matchesOf(await run({ pattern: 'later($F)', rewrite: 'soon(\n  $F,\n)', path }))).toMatchObject([
    {
      replacement: 'soon(\n    () => {\n      go()\n    },\n  )',
      replaces: { line: 2, column: 10, end_line: 4, end_column: 5 },
    },
  ]);
});

test('transforms and rewriters feed one another', async () => {
  const rule = `
rule: {pattern: 'all($$$ITEMS)'}
rewriters:
  - {id: name, rule: {kind: identifier, pattern: $N}, transform: {K: 'convert($N, toCase=kebabCase)'}, fix: '"$K"'}
  - {id: list, rule: {pattern: '[$$$IN]'}, transform: {R: 'rewrite($$$IN, rewriters=[name, list])'}, fix: '<$R>'}
transform:
  LOUD: {convert: {source: $JOINED, toCase: upperCase}}
  JOINED: {rewrite: {source: $$$ITEMS, rewriters: [name, list], joinBy: ' + '}}
fix: $LOUD`;
  const path = file('a.ts', 'all(oneTwo, 3, [a, [b], 4])');
  expect(await replacements({ rule, path })).toEqual(['"ONE-TWO" + <"A", <"B">, 4>']);
});

test('a fix can take in the comma after its node', async () => {
  const rule = { rule: { kind: 'number' }, fix: { template: '', expandEnd: { regex: ',' } } };
  const found = matchesOf(await run({ rule, path: file('a.ts', 'f(1, 2)') }));
  expect(found.map(({ replacement, replaces }) => [replacement, replaces.column, replaces.end_column])).toEqual([
    ['', 3, 5],
    ['', 6, 7],
  ]);
});

test.each([
  ['get($A)', 'get<T>(1)', 'get(1,)'],
  ['get($A)', 'get(/* why */ 1)', 'get(a /* why */ + b)'],
  ['function $F() { $$$B }', 'async function f() {}', 'function f() { a(); b() }'],
  ['class $C { $$$B }', '@Tag class A {}', 'class A {}'],
  ['type $N<$T> = $V', 'type A<out T> = T', 'type A<T> = T'],
  ['if ($A) { $$$B }', 'if (a) {} else {}', 'if (a) {}'],
  ['const $A = $B', 'const a = 1, b = 2', 'const a = 1;'],
])('%s would lose part of %s, which is not rewritten', async (pattern, more, same) => {
  const path = file('a.ts', `${more};\n${same}`);
  for (const request of [
    { pattern, rewrite: 'x' },
    { rule: { utils: { it: { pattern } }, matches: 'it', fix: 'x' } },
  ]) {
    const result = await run({ ...request, path });
    expect(matchesOf(result).map(({ replacement }) => replacement)).toEqual([undefined, 'x']);
    expect(result.hints).toEqual([{ code: 'not_rewritten', message: expect.stringContaining(`${path}:1.`) }]);
  }
});

test('a bare head is not rewritten, as its body would be lost', async () => {
  expect(await replacements({ pattern: 'while ($A)', rewrite: 'x', path: file('a.ts', 'while (a) { b() }') })).toEqual([
    undefined,
  ]);
});

test('what a rule asks of the code around a match does not stop its rewrite', async () => {
  const rule = { inside: { pattern: 'function $F() { $$$ }', stopBy: 'end' } };
  const path = file('a.ts', 'async function f(): T { get(1) }');
  expect(await replacements({ pattern: 'get($A)', rule, rewrite: '$F($A)', path })).toEqual(['f(1)']);
});

test('a rewrite is refused where the pattern could only be searched as text', async () => {
  const { error } = await run({ pattern: 'get($A)', rewrite: 'x', path: file('a.kt', 'get(1)') });
  expect(error.code).toBe('UNSUPPORTED');
});
