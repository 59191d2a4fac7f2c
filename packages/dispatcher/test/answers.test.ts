import { astGrepBackend } from '@grepkit/backend-astgrep';
import { jsBackend } from '@grepkit/backend-js';
import { describe, expect, test } from 'vitest';
import { codesOf, linesOf, open, TEXT_BACKENDS } from '../../../test/support/search.js';
import { tempTree } from '../../../test/support/trees.js';

const PROJECT = {
  '.gitignore': 'out/\n.cache/\n*.secret\n',
  'app.js': 'getUser(id)\nitems[0]\nlog(`retry budget exhausted for %s after %d tries`)\n',
  'tool.py': 'heron\n',
  'out/x.js': 'stork\n',
  '.cache/y': 'Ibis\n',
  '.config/z': 'crane\n',
  'blob.bin': '\0egret\n',
  'k.secret': 'raven\n',
};

describe.each(Object.keys(TEXT_BACKENDS))('an empty result from %s', (name) => {
  test.each([
    [{ pattern: 'GetUser' }, 'matches_ignoring_case', 'app.js:1'],
    [{ pattern: 'getuser', ignore_case: false }, 'matches_ignoring_case', 'app.js:1'],
    [{ pattern: 'items[0]' }, 'matches_as_literal', 'app.js:2'],
    [{ pattern: '\\(heron\\|owl\\)' }, 'matches_with_alternation', 'tool.py:1'],
    [{ pattern: 'heron', type_pattern: 'js' }, 'matches_outside_filter', 'tool.py:1'],
    [{ pattern: 'heron', max_file_size: 2 }, 'matches_outside_filter', 'tool.py:1'],
    [{ pattern: 'ero', word_boundaries: true }, 'matches_inside_words', 'tool.py:1'],
    [{ pattern: 'crane' }, 'matches_in_hidden', '.config/z:1'],
    [{ pattern: 'stork' }, 'matches_in_ignored', 'out/x.js:1'],
    [{ pattern: 'IBIS', glob: '*.js' }, 'matches_in_ignored', '.cache/y:1'],
    [{ pattern: 'egret' }, 'matches_in_binary', 'blob.bin:1'],
    [
      { pattern: '[12:03:44] WARN net: retry budget exhausted for db.internal after 3 tries' },
      'matches_fragment',
      'app.js:3',
    ],
  ])('%j says %s, with a retry that works', async (request, code, line) => {
    const search = await open(tempTree(PROJECT), TEXT_BACKENDS[name]());
    const { hints } = await search.grep(request);
    expect(linesOf(await search.grep({ ...request, ...hints.find((hint) => hint.code === code).retry }))).toEqual([
      line,
    ]);
  });

  test('that is a true absence says what was searched, and tells of nothing denied or outside the path', async () => {
    const root = tempTree(PROJECT);
    const search = await open(root, TEXT_BACKENDS[name](), { deny: '*.secret' });
    expect(await search.grep({ pattern: 'raven' })).toMatchObject({
      hints: [],
      searched: expect.stringContaining(`every file under ${root},`),
    });
    expect((await search.grep({ pattern: 'stork', path: '.config' })).hints).toEqual([]);
    expect(codesOf(await search.grep({ pattern: 'raven', glob: '*.kt' }))).toEqual(['no_files_selected']);
  });
});

test('a truncated page says where the rest is', async () => {
  const files = Object.fromEntries(Array.from({ length: 12 }, (_, i) => [`src/big/${i}`, 'wren\n'.repeat(2)]));
  const search = await open(tempTree({ ...files, a: 'wren\n'.repeat(4), 'src/deep/er/b': 'wren\n'.repeat(5) }));
  expect((await search.grep({ pattern: 'wren', max_results: 3 })).rest).toEqual([
    { path: 'src/big', count: 24 },
    { path: 'src/deep/er/b', count: 5 },
    { path: 'a', count: 1 },
  ]);
});

describe('roles and symbols', () => {
  const SOURCES = {
    'a.py':
      '# fee is flat\ndef fee():\n    return 1\nclass Bill:\n    def sum(self):\n        return map(fee, x) or fee()\n',
    'b.kt': 'fun main() { fee() }\n',
    'notes.txt': 'fee\n',
  };
  const opened = () => open(tempTree(SOURCES), [jsBackend(), astGrepBackend()]);

  test('a filter keeps a line if any match has the role, and owns up to what it left out', async () => {
    const result = await (await opened()).grep({ pattern: 'fee', role: 'call', glob: '!*.kt' });
    expect([linesOf(result), result.total]).toEqual([['a.py:6'], { files: 1, matches: 1, exact: true }]);
    expect(result.hints).toMatchObject([
      {
        code: 'roles_dropped',
        message: expect.stringMatching(/1 comment, 1 definition, 1 in files that are not source/),
      },
    ]);
  });

  test('the symbols mode lists callers', async () => {
    const { files } = await (await opened()).grep({ pattern: 'fee', role: 'call', output_mode: 'symbols', type: 'py' });
    expect(files).toEqual([
      {
        path: 'a.py',
        count: 1,
        symbols: [{ name: 'Bill.sum', kind: 'method', lineRange: { start: 5, end: 6 }, count: 1 }],
      },
    ]);
  });

  test('with no parser, a filter is an error and a label is a hint', async () => {
    const search = await open(tempTree(SOURCES));
    expect((await search.run({ pattern: 'fee', role: 'call' })).error.code).toBe('UNSUPPORTED');
    expect(codesOf(await search.grep({ pattern: 'fee', symbols: true }))).toEqual(['not_labelled']);
  });

  test('an agent gets labels unasked, and context around a few matches', async () => {
    const search = await opened();
    const { files } = await search.grep({ pattern: 'return 1' }, { for_agent: true });
    expect(files[0].matches).toMatchObject([{ symbol: { name: 'fee' }, before: ['# fee is flat', 'def fee():'] }]);
    expect(
      (await search.grep({ pattern: 'return 1', symbols: false, context_lines: 0 }, { for_agent: true })).files,
    ).toEqual((await search.grep({ pattern: 'return 1' })).files);
  });
});
