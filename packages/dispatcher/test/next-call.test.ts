// What an answer adds to save the caller a second call.
import { astGrepBackend } from '@grepkit/backend-astgrep';
import { indexBackend } from '@grepkit/backend-index';
import { jsBackend } from '@grepkit/backend-js';
import { formatResult } from '@grepkit/format';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { codesOf, linesOf, open, pathsOf, TEXT_BACKENDS } from '../../../test/support/search.js';
import { tempTree } from '../../../test/support/trees.js';

const AGENT = { for_agent: true };
const parsing = (files) => open(tempTree(files), [jsBackend(), astGrepBackend()]);
const hintOf = ({ hints }, code) => hints.find((hint) => hint.code === code);
const spansOf = ({ definitions = [] }) =>
  definitions.map(({ path, lineRange }) => `${path}:${lineRange.start}-${lineRange.end}`);
const many = (count, name, text) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [name.replace('#', i), text]));

/** A backend, with the queries that it was asked. */
function spied(backend = jsBackend()) {
  const queries = [];
  return [{ ...backend, search: (query, context) => queries.push(query) && backend.search(query, context) }, queries];
}

describe('whole definitions', () => {
  test('the text has each line once, and context only where no definition covers a match', async () => {
    const search = await parsing({
      'a.py': 'x = 0\n# Counts down.\ndef tick(n):\n    go()\n    tick(n - 1)\n',
      'b.py': 'go()\ntick(3)\n',
    });
    expect(formatResult(await search.grep({ pattern: 'tick' }, AGENT)).split('\n')).toEqual([
      ...[
        'a.py',
        '@ function tick 3-5',
        '2-# Counts down.',
        '3 definition:def tick(n):',
        '4-    go()',
        '5 call:    tick(n - 1)',
      ],
      ...['b.py', '1-go()', '2 call:tick(3)', '[3 matches in 2 files]'],
    ]);
  });

  test('overloads are named once, above their comment', async () => {
    const search = await parsing({ 'a.ts': '// Doc.\nfunction fee(): void\nfunction fee(a?) {\n}\n' });
    expect(formatResult(await search.grep({ pattern: 'fee' }, AGENT)).split('\n')).toEqual([
      ...['a.ts', '@ function fee 3-4', '1-// Doc.', '2 definition:function fee(): void'],
      ...['3 definition:function fee(a?) {', '4-}', '[2 matches in 1 file]'],
    ]);
  });

  const BODY = 'int fee(int a)\n{\n\treturn a;\n}\n';
  test.each([
    [
      'prototypes',
      { ...many(4, 'h#.h', 'int fee(int a);\n'), 'k.h': 'int fee(\n\tint a);\n', 'z.c': BODY },
      ['z.c:1-4'],
    ],
    ['a prototype alone', { 'a.h': '/* Doc. */\nint fee(int a);\n' }, ['a.h:1-2']],
    [
      'TypeScript overloads',
      { 'a.ts': `let x\n/** Doc. */\n${'function fee(a: 1): 1\n'.repeat(4)}function fee(a) {\n}\n` },
      ['a.ts:2-8'],
    ],
    [
      'Python overloads',
      { 'a.py': `${'@overload\ndef fee(a): ...\n\n'.repeat(4)}def fee(a):\n    pass\n` },
      ['a.py:1-14'],
    ],
    [
      'Java overloads',
      { 'A.java': 'class A {\n  void fee() {\n  }\n  void fee(int a) {\n  }\n}\n' },
      ['A.java:2-3', 'A.java:4-5'],
    ],
    ['local variables', { ...many(4, 'a#.ts', 'function f() {\n  const fee = 1\n}\n'), 'z.c': BODY }, ['z.c:1-4']],
    ['longer names', { 'a.py': 'def fee1(): pass\ndef fee2(): pass\ndef Fee(): pass\n', 'z.c': BODY }, ['z.c:1-4']],
    ['four definitions', many(4, 'a#.c', BODY), []],
    ['a definition after the page', { 'a.txt': 'fee\n'.repeat(100), 'z.c': BODY }, []],
  ])('with %s', async (_, files, spans) => {
    expect(spansOf(await (await parsing(files)).grep({ pattern: 'fee' }, AGENT))).toEqual(spans);
  });

  test('they come when asked for, and to an agent that has not said otherwise', async () => {
    const search = await parsing({ 'a.c': BODY });
    const asked = await search.grep({ pattern: 'fee', definitions: true });
    expect(asked.definitions).toEqual([
      { path: 'a.c', name: 'fee', kind: 'function', lineRange: { start: 1, end: 4 }, text: BODY.trim() },
    ]);
    expect(asked.files).toEqual((await search.grep({ pattern: 'fee' })).files);
    for (const said of [{ definitions: false }, { symbols: false }, { after_lines: 0 }])
      expect((await search.grep({ pattern: 'fee', ...said }, AGENT)).definitions).toBeUndefined();
  });

  test.each([
    [0, 100, {}, 'a.py:1-80', 'a.py:81-101'],
    [30, 60, {}, 'a.py:12-91', 'a.py:1-11'],
    [0, 20, { max_bytes: 60 }, 'a.py:1-4', 'a.py:5-21'],
  ])(
    'with %i lines of comment and %i of body, %j, the call for the rest works',
    async (comment, body, more, shown, rest) => {
      const search = await parsing({ 'a.py': `${'# Doc.\n'.repeat(comment)}def fee():\n${'    go()\n'.repeat(body)}` });
      const request = { pattern: 'fee', definitions: true, glob: '*.py', ...more };
      const result = await search.grep(request);
      const { retry } = hintOf(result, 'read_more');
      expect([spansOf(result), result.definitions[0].clipped, retry.at]).toEqual([[shown], true, [rest]]);
      expect(formatResult(result)).toContain(`Call read with {"at":["${rest}"]}`);
      const next = await search.run({ ...request, ...retry, max_bytes: null });
      expect([pathsOf(next), next.hints]).toEqual([['a.py'], []]);
    },
  );
});

describe.each(Object.keys(TEXT_BACKENDS))('on %s', (name) => {
  const opened = (files, options?) => open(tempTree(files), TEXT_BACKENDS[name](), options);

  test.each([
    [{ pattern: 'def getUser\\(' }, 'matches_other_spelling'],
    [{ pattern: 'MAX_PAGE_SIZE' }, 'matches_other_spelling'],
    [{ pattern: 'dryRun' }, 'matches_other_spelling'],
    [{ pattern: 'Wren' }, 'matches_ignoring_case'],
    [{ pattern: 'wren', type: 'go' }, 'matches_outside_filter'],
    [{ pattern: 'lark', include_tests: false }, 'matches_outside_filter'],
    [{ pattern: 'Owl' }, 'matches_ignoring_case'],
  ])("the preview for %j is its retry's first matches", async (request, code) => {
    const search = await opened({
      '.env': 'wren\n',
      'a.bin': 'wren\0\n',
      'a.py': 'def get_user(): maxPageSize\n--dry-run\nwren\nowl\n',
      'b.py': 'wren\n'.repeat(9),
      'b_test.py': 'lark\n',
      ...many(25, 'c/.#', 'owl\n'),
      ...many(25, 'd/#.bin', 'Owl\0'),
      ...many(600, 'e/.#', 'Owl'),
      z: 'owl\n',
    });
    const { hints } = await search.grep(request);
    const { preview, retry } = hintOf({ hints }, code);
    const { files } = await search.grep({ ...request, ...retry, max_results: 5 });
    expect(preview).toEqual(
      files.flatMap(({ path, matches }) => matches.map(({ line, text }) => ({ path, line, text }))),
    );
    expect(hints.filter((hint) => hint.preview)).toHaveLength(1);
  });

  test.each([
    [{ pattern: 'wren|kite|(a|b)z|owl' }, ['kite', '(a|b)z']],
    [{ pattern: 'wren|kite|lark|owl', max_results: 1 }, ['kite']],
    [{ pattern: 'wren|kite|lark|owl', output_mode: 'count' }, ['kite']],
    [{ pattern: 'wre|wren|en$' }, undefined],
    [{ pattern: '\\b(wre|owl)\\b' }, ['wre']],
    [{ pattern: 'wre|owl', word_boundaries: true, offset: 1 }, ['wre']],
    [{ pattern: 'wren|OWL' }, ['OWL']],
    [{ pattern: '(?i)wren|OWL', max_results: 1 }, undefined],
    [{ pattern: 'wren|owl', glob: 'a' }, ['owl']],
    [{ pattern: 'wren\\nlark|lark\\nwren' }, ['lark\\nwren']],
    [{ pattern: 'wren|[|]|\\|' }, ['[|]', '\\|']],
    [{ pattern: 'wren|^ +owl', trim: true }, undefined],
    [{ pattern: 'wren|kite', invert_match: true }, undefined],
    [{ pattern: 'wren|kite', explain: false }, undefined],
  ])('the branches of %j that match nowhere are %j', async (request, branches) => {
    const search = await opened({ a: `${'wren\n'.repeat(30)}${'lark\n'.repeat(30)}`, b: ' owl\n', '.c': 'kite\n' });
    expect(hintOf(await search.grep(request), 'branches_without_match')?.branches).toEqual(branches);
  });

  test('a page that tests crowd offers to leave them out', async () => {
    const search = await opened({ 'a.go': 'wren\n'.repeat(4), 'a_test.go': 'wren\n', 'tests/deep/b': 'wren\n' });
    const { retry } = hintOf(await search.grep({ pattern: 'wren', max_results: 5 }), 'many_in_tests');
    expect(linesOf(await search.grep({ pattern: 'wren', ...retry }))).toEqual(['a.go:1', 'a.go:2', 'a.go:3', 'a.go:4']);
    expect(codesOf(await search.grep({ pattern: 'wren' }))).toEqual([]);
    expect(codesOf(await search.grep({ pattern: 'wren', max_results: 1, glob: '!tests' }))).toEqual([]);
  });

  test.each([
    [{ glob: '*.yml' }, 'matches_in_hidden', '.ci/a.yml'],
    [{ glob: '*.log' }, 'matches_in_ignored', 'a.log'],
    [{ glob: '*.py', type: 'go' }, 'matches_outside_filter', 'a.go'],
    [{ type: 'py', include_tests: false }, 'matches_outside_filter', 'a.go'],
  ])('an empty list for %j says %s', async (request, code, path) => {
    const search = await opened({ '.gitignore': '*.log\n', '.ci/a.yml': '', 'a.log': '', 'a.go': '', 'test_a.py': '' });
    expect(pathsOf(await search.list({ ...request, ...hintOf(await search.list(request), code).retry }))).toEqual([
      path,
    ]);
  });
});

test.each([
  [{ pattern: 'wren|kite|o.l' }, 1],
  [{ pattern: 'wren|lark', max_results: 2 }, 1],
  [{ pattern: 'wren|kite|crow|owl', max_results: 1 }, 2],
  [{ pattern: 'kite', path: 'a' }, 1],
  [{ pattern: 'Red_Kite' }, 2],
])('%j takes %i queries', async (request, count) => {
  const [backend, queries] = spied();
  await (await open(tempTree({ a: 'wren\nlark\nwren\n', b: 'owl\n' }), [backend])).grep(request);
  expect(queries).toHaveLength(count);
});

test.each([
  ['wren|lark|heron', undefined],
  ['wren|\\p{Lu}ite|heron', ['\\p{Lu}ite']],
  ['(?:wren|lark)|kite|heron', ['kite']],
])('an index tells which branches of %s match, where its files leave no doubt', async (pattern, branches) => {
  const [index, queries] = spied(indexBackend());
  const search = await open(tempTree({ a: 'wren\n', b: 'lark\n', c: 'heron\n' }), [index]);
  expect(hintOf(await search.grep({ pattern, max_results: 1 }), 'branches_without_match')?.branches).toEqual(branches);
  expect(queries.length > 1).toBe(branches !== undefined);
});

test('a branch is named exactly when a search for it alone finds nothing', async () => {
  const search = await open(
    tempTree({ a: 'ab ba\n'.repeat(25), b: `Aa\n b\néb${' '.repeat(600)}bb\n`, c: 'abab\r\n' }),
  );
  const piece = fc.constantFrom('a', 'b', 'A', 'É', ' ', '.', '^', '$', '\\b', 'a+', '[b|]', '(a|bb)');
  const branch = fc.array(piece, { minLength: 1, maxLength: 4 }).map((pieces) => pieces.join(''));
  const fields = fc.record({
    case_sensitive: fc.boolean(),
    word_boundaries: fc.boolean(),
    multiline: fc.boolean(),
    max_results: fc.constantFrom(1, 100),
  });
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(branch, { minLength: 2, maxLength: 5 }), fields, async (branches, more) => {
      const dead = [];
      for (const pattern of branches)
        if ((await search.grep({ ...more, pattern, explain: false })).total.files === 0) dead.push(pattern);
      const named = hintOf(await search.grep({ ...more, pattern: branches.join('|') }), 'branches_without_match');
      expect(named?.branches ?? []).toEqual(dead.length < branches.length ? dead : []);
    }),
    { seed: 8, numRuns: 100 },
  );
});

test('a branch with look-around is checked too', async () => {
  const result = await (await open(tempTree({ a: 'wren\nowl\n' }))).grep({ pattern: 'w(?=r)|o(?=x)|l\\b' });
  expect(hintOf(result, 'branches_without_match').branches).toEqual(['o(?=x)']);
});

test.each([
  [{ action: 'outline', match: 'Fee' }, 'matches_ignoring_case'],
  [{ action: 'outline', match: 'fee', symbol_kind: 'class' }, 'matches_outside_filter'],
  [{ action: 'outline', lang: 'go' }, 'matches_outside_filter'],
  [{ action: 'outline', match: 'fee', include_tests: false }, 'matches_outside_filter'],
  [{ action: 'outline', match: 'hid' }, 'matches_in_hidden'],
  [{ action: 'structural', pattern: 'go($A)', lang: 'ts' }, 'matches_outside_filter'],
  [{ action: 'structural', pattern: 'go($A)', glob: '*.ts' }, 'matches_outside_filter'],
])('an empty %j says %s, with a retry that works', async (request, code) => {
  const search = await parsing({ 'test_a.py': 'def fee(): go(1)\n', '.b.py': 'def hid(): pass\n' });
  const result = await search.run(request);
  expect(codesOf(result)).toEqual([code]);
  expect((await search.run({ ...request, ...result.hints[0].retry })).total.matches).toBe(1);
});

test("a structural match's text has whole lines, or marks what is left off", async () => {
  const search = await parsing({
    'a.js': `if (go(1) && go(2)) x();\r\nlet a = go(\r\n  3) + 1;\r\n${'x();'.repeat(99)}go(4)`,
  });
  expect(formatResult(await search.structural({ pattern: 'go($A)' })).split('\n')).toEqual([
    ...['a.js', '1:if (go(1) && go(2)) x();', '2:let a = go(', '3:  3) + 1;', `4:…${'x();'.repeat(50)}go(4)`],
    '[4 matches in 1 file]',
  ]);
});
