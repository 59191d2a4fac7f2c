import { readdirSync, readFileSync } from 'node:fs';
import { jsBackend } from '@grepkit/backend-js';
import { createDispatcher } from '@grepkit/dispatcher';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { typescript } from '../src/languages/typescript/index.js';
import { compileRule } from '../src/structural/compile-rule.js';
import { meetsNeeds } from '../src/structural/needs.js';
import { parse } from '../src/tree/native-parser.js';
import { project } from './project.js';

const { search, write, file, root } = project([]);
const run = (request) => search.run({ action: 'structural', ...request });
const linesOf = ({ files }) =>
  files.flatMap(({ path, matches }) => matches.map(({ line }) => `${path.split('/')[1]}:${line}`));

test('a match has its end, its captures and its context', async () => {
  const path = file('a.ts', 'before\r\n/*😀*/ track(\r\n  id, a, b\r\n)\r\nafter\r\n');
  const { files } = await search.structural({ pattern: 'track($ID, $$$REST)', path, context_lines: 1 });
  expect(files[0].matches).toMatchObject([
    {
      line: 2,
      column: 8,
      end_line: 4,
      text: 'track(\n  id, a, b\n)',
      captures: { ID: 'id', REST: 'a, b' },
      before: ['before'],
      after: ['after'],
    },
  ]);
});

test('a long node and a long capture are cut after 20 lines', async () => {
  const path = file('a.ts', `function f() {\n${'  go()\n'.repeat(900)}}`);
  const [match] = (await search.structural({ pattern: 'function f() { $$$BODY }', path })).files[0].matches;
  expect(match).toMatchObject({ clipped: true, end_line: 902 });
  expect([match.text, match.captures.BODY].map((text) => text.split('\n').length)).toEqual([20, 20]);
});

test('a whole rule file brings its language, constraints and utils', async () => {
  const path = write({ 'a.ts': 'log(1)\nlog("a")\nwarn(2)', 'b.py': 'log(1)' });
  const rule =
    'id: x\nlanguage: TypeScript\nutils: {logs: {pattern: log($A)}}\nrule: {matches: logs}\nconstraints: {A: {kind: number}}';
  expect(linesOf(await run({ rule, path }))).toEqual(['a.ts:1']);
});

test('not sees the same code that a pattern does', async () => {
  const path = file('a.ts', 'function a() { get<T>(1) }\nfunction b() {}');
  const rule = { not: { has: { pattern: 'get($A)', stopBy: 'end' } } };
  expect(linesOf(await run({ kind: 'function_declaration', rule, path }))).toEqual(['a.ts:2']);
});

test('files without a match are source files', async () => {
  const path = write({ 'a.ts': 'log(1)', 'b.ts': '// log(1)', 'c.py': 'x', 'notes.txt': 'x' });
  const { files } = await search.structural({ pattern: 'log($A)', path, output_mode: 'files_without_match' });
  expect(files).toEqual([{ path: `${path}/b.ts` }, { path: `${path}/c.py` }]);
});

test.each([
  [{ pattern: 'tax(' }, /does not parse/],
  [{ pattern: 'if ($A) {', lang: 'ts' }, /does not parse/],
  [{ pattern: 'const = ', lang: 'ts' }, /does not parse/],
  [{ pattern: 'a(); b()', lang: 'ts' }, /Multiple/],
  [{ kind: 'no_such_kind' }, /no_such_kind/],
  [{ rule: 'a: [' }, /YAML/],
  [{ rule: { patern: 'x' } }, /patern/],
  [{ rule: { any: 'x' } }, /list/],
])('%j is refused with its cause', async (request, cause) => {
  const { error } = await run({ ...request, path: write({ 'a.ts': 'tax(1)', 'a.css': 'a {}', 'a.html': 'x' }) });
  expect(error).toMatchObject({
    code: 'INVALID_PATTERN',
    message: expect.stringMatching(cause),
    hint: expect.any(String),
  });
});

test('source that could match but has no grammar makes the total inexact', async () => {
  const path = write({
    'a.ts': 'track(1)',
    'b.kt': 'track(2)',
    'c.kt': 'other(3)',
    'd.zig': 'track(4)',
    'e.md': 'track(5)',
  });
  const { total, hints } = await search.structural({ pattern: 'track($A)', path });
  expect(total).toEqual({ files: 1, matches: 1, exact: false });
  expect(hints).toEqual([{ code: 'not_parsed', message: expect.stringMatching(/^2 could.*grepkit install kotlin/) }]);
});

test('with no grammar a pattern is searched as text, and a kind is refused', async () => {
  const path = write({ 'a.kt': 'track(id)\nretrack(id)\ntrack (a, b)', 'b.ts': 'track(id)' });
  const result = await run({ pattern: 'track($A, $$$)', lang: 'kotlin', path });
  expect(result).toMatchObject({
    approximate: true,
    hints: [{ code: 'text_fallback', message: expect.stringContaining('grepkit install kotlin') }],
  });
  expect(linesOf(result)).toEqual(['a.kt:1', 'a.kt:3']);
  expect((await run({ kind: 'call_expression', lang: 'kotlin', path })).error.code).toBe('UNSUPPORTED');
  expect((await run({ pattern: 'x', lang: 'klingon', path })).error.message).toMatch(/klingon/);

  const textOnly = createDispatcher({ root, backends: [jsBackend()] });
  expect(linesOf(await textOnly.structural({ pattern: 'track($A)', lang: 'ts', path }))).toEqual(['b.ts:1']);
  await textOnly.close();
});

test('an empty result says when an ignored file matches', async () => {
  const path = write({ '.ignore': 'out.ts', 'out.ts': 'track(1)' });
  await search.structural({ pattern: 'warm($A)', path });
  const { hints } = await search.structural({ pattern: 'track($A)', path });
  expect(hints.map(({ code }) => code)).toEqual(['matches_in_ignored']);
});

test('choosing files by their words never loses a match, and no reading loses one of ast-grep', () => {
  const folder = new URL('../src/structural/', import.meta.url);
  const statements = readdirSync(folder)
    .filter((name) => name.endsWith('.ts'))
    .flatMap((name) =>
      parse('typescript', readFileSync(new URL(name, folder), 'utf8'))
        .findAll({
          rule: { any: ['lexical_declaration', 'return_statement', 'if_statement'].map((kind) => ({ kind })) },
        })
        .filter((node) => node.text().length < 200 && !/[$`]/.test(node.text())),
    );
  const samples = statements
    .slice(0, 40)
    .map((node) => ({ text: node.text(), tree: parse('typescript', node.text()) }));
  const fragments = samples.flatMap(({ tree }) =>
    tree.findAll({
      rule: {
        any: ['call_expression', 'member_expression', 'arrow_function', 'binary_expression', 'lexical_declaration'].map(
          (kind) => ({
            kind,
          }),
        ),
      },
    }),
  );
  const strictness = fc.constantFrom('cst', 'smart', 'ast', 'relaxed', 'signature');
  const pattern = fc.tuple(fc.constantFrom(...fragments), fc.nat(255), strictness).map(([node, holes, how]) => {
    let count = 0;
    const context = node
      .text()
      .replace(/\b(?!const)[a-z]\w+/g, (word) => ((holes >> count++) & 1 ? `$V${count}` : word));
    return { pattern: { context, strictness: how } };
  });
  const { rule } = fc.letrec((tie) => ({
    rule: fc.oneof(
      { maxDepth: 2 },
      pattern,
      fc.record({ any: fc.array(tie('rule'), { minLength: 1, maxLength: 3 }) }),
      fc.tuple(tie('rule'), tie('rule')).map(([a, b]) => ({ all: [a], not: b })),
      fc
        .tuple(fc.constantFrom('has', 'inside'), tie('rule'))
        .map(([name, inner]) => ({ kind: 'call_expression', [name]: { all: [inner], stopBy: 'end' } })),
    ),
  }));
  let matched = 0;
  fc.assert(
    fc.property(rule, (given) => {
      const { config, needs } = JSON.parse(JSON.stringify(compileRule({ rule: given }, typescript)));
      fc.pre(config !== undefined);
      const isPositive = !JSON.stringify(given).includes('"not"');
      for (const { text, tree } of samples) {
        const isMatch = tree.find(config) !== null;
        if (isMatch) matched++;
        if (isMatch) expect(meetsNeeds(text, needs), text).toBe(true);
        else if (isPositive) expect(tree.find({ rule: given }), text).toBeNull();
      }
    }),
    { seed: 1, numRuns: 120 },
  );
  expect(matched).toBeGreaterThan(100);
});

test('a call keeps its place when the functions around it go unparsed', async () => {
  const other = 'int other(void)\n{\n\treturn "}"[0];\n}\n';
  const path = file('a.c', `${other}int f(void)\n{\n\trelease(p,\n\t\tq);\n}\n${other}int x = release(1, 2);\n`);
  const { files } = await search.structural({ pattern: 'release($A, $B)', path });
  expect(files[0].matches).toMatchObject([
    { line: 7, column: 2, end_line: 8, captures: { A: 'p', B: 'q' } },
    { line: 14, column: 9, text: 'release(1, 2)' },
  ]);
});

test('an operator is found however it is spaced, when the functions without it go unparsed', async () => {
  const body = (code) => `int f(void)\n{\n\t${code};\n}\n`;
  const path = file('a.c', ['a += b++', 'a=b+++c', 'a = b /* and */\n+ c', 'a == b + c'].map(body).join(''));
  const { files } = await search.structural({ pattern: '$A = $B + $C', path });
  expect(files[0].matches.map(({ line }) => line)).toEqual([7, 11]);
});

test('a function in a string is not emptied', async () => {
  const call = 'check(`\nfunc f() {\n\tg()\n}\n`)';
  const path = file('a.go', `package a\nvar ok = ${call}\n`);
  const { files } = await search.structural({ pattern: 'check($A)', rewrite: 'check($A)', path });
  expect(files[0].matches).toMatchObject([{ text: call, replacement: call }]);
});
