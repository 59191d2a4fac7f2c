import { astGrepBackend } from '@grepkit/backend-astgrep';
import { jsBackend } from '@grepkit/backend-js';
import { describe, expect, test } from 'vitest';
import { codesOf, linesOf, open, pathsOf, TEXT_BACKENDS } from '../../../test/support/search.js';
import { tempTree } from '../../../test/support/trees.js';

const latin1 = (text) => Buffer.from(text, 'latin1');
const withParser = (files, options?) => open(tempTree(files), [jsBackend(), astGrepBackend()], options);
async function streamed(search, request, options?) {
  const files = [];
  for await (const file of search.stream(request, options)) files.push(file);
  return files;
}

describe.each(Object.keys(TEXT_BACKENDS))('on %s', (name) => {
  const opened = (files, options?) => open(tempTree(files), TEXT_BACKENDS[name](), options);

  test('a file in another encoding is owned up to, and can be searched in it', async () => {
    const search = await opened({
      new: 'café \ufffd\n',
      old: latin1('caf\xe9 \x80\n'),
      marked: '\ufeffcafé\n',
      blob: latin1('\0\xe9'),
    });
    const result = await search.grep({ pattern: 'café' });
    expect([pathsOf(result), result.total.exact]).toEqual([['marked', 'new'], false]);
    expect(result.hints).toEqual([{ code: 'not_utf8', message: expect.stringMatching(/^1 .*"old"/) }]);
    expect((await search.grep({ pattern: 'caf' })).total.exact).toBe(true);
    expect(await search.grep({ pattern: 'café', encoding: 'Latin1', context_lines: 1 })).toMatchObject({
      files: [{ path: 'marked' }, { path: 'old', matches: [{ text: 'café €' }] }],
      total: { exact: true },
    });
    expect((await search.run({ pattern: 'x', encoding: 'latin-99' })).error.message).toMatch(/^encoding/);
  });

  test('every named binary file is owned up to, however late its NUL', async () => {
    const search = await opened({ a: 'wren\n', log: `${'wren\n'.repeat(2 ** 20)}\0`, plain: 'lark\n' });
    const request = { pattern: 'wren', path: ['a', 'log', 'plain'] };
    expect((await search.grep(request)).hints).toEqual([
      { code: 'binary_skipped', message: expect.stringMatching(/^"log" /) },
    ]);
    await expect(streamed(search, request)).rejects.toThrow(/binary/);
  });

  test.each(['content', 'count'])('lines that end in a lone CR are pointed out in %s mode', async (output_mode) => {
    const search = await opened({ mac: 'wren\rwren\r', dos: 'wren\r\n' });
    expect(codesOf(await search.grep({ pattern: 'wren', output_mode }))).toEqual(['cr_line_ends']);
    expect(codesOf(await search.grep({ pattern: 'wren', output_mode, path: 'dos' }))).toEqual([]);
  });

  test('text in another Unicode form is found by the retry', async () => {
    const search = await opened({ a: 'nai\u0308ve\n' });
    const [hint] = (await search.grep({ pattern: 'naïve' })).hints;
    expect([hint.code, linesOf(await search.grep(hint.retry))]).toEqual(['matches_other_spelling', ['a:1']]);
  });
});

describe("the host's rules", () => {
  const FILES = { 'a.ts': 'lark\n', 'b.py': '# far\n# near\nwren\n' };

  test.each([{ glob: '*.ts' }, { type: 'ts' }, { max_file_size: 6 }])(
    'a retry gets past the default %j',
    async (defaults) => {
      const search = await open(tempTree(FILES), [jsBackend()], { defaults });
      for (const request of [{ pattern: 'wren' }, { pattern: 'wren', include: '*.rs' }]) {
        const { retry } = (await search.grep(request)).hints.find(({ code }) => code === 'matches_outside_filter');
        expect(linesOf(await search.grep({ ...request, ...retry }))).toEqual(['b.py:3']);
      }
    },
  );

  test('there is no retry where no value would do', async () => {
    const search = await open(tempTree({ 'a.ts': '', odd: 'wren\n' }), [jsBackend()], { defaults: { type: 'ts' } });
    expect((await search.grep({ pattern: 'wren' })).hints).toEqual([
      { code: 'matches_outside_filter', message: expect.any(String) },
    ]);
  });

  test('a retry gets past a default role', async () => {
    const search = await withParser(FILES, { defaults: { role: 'code' } });
    const [{ retry }] = (await search.grep({ pattern: 'near' })).hints;
    expect(linesOf(await search.grep({ pattern: 'near', ...retry }))).toEqual(['b.py:2']);
  });

  test('the context that an agent gets unasked keeps to the limit', async () => {
    const search = await open(tempTree(FILES), [jsBackend()], { limits: { context_lines: 1 } });
    const { files } = await search.grep({ pattern: 'wren' }, { for_agent: true });
    expect(files[0].matches[0].before).toEqual(['# near']);
    await expect(streamed(search, { pattern: 'wren', context_lines: 2 })).rejects.toThrow(/context_lines/);
  });
});

test('a stream gives all the context that it is asked for', async () => {
  const search = await open(tempTree({ a: `${'lark\n'.repeat(60)}wren\n` }));
  const [{ matches }] = await streamed(search, { pattern: 'wren', before_lines: 50 });
  expect(matches[0].before).toHaveLength(50);
});

test('a probe that no backend takes says so', async () => {
  const picky = { ...jsBackend(), refuse: ({ scope }) => (scope.respect_ignore_files ? undefined : 'not those') };
  const search = await open(tempTree({ '.gitignore': 'b', a: '', b: '' }), [picky]);
  expect((await search.grep({ pattern: 'wren' })).hints).toEqual([
    { code: 'not_checked', message: expect.stringMatching(/^Could not check ignored files: .*not those/) },
  ]);
});

test('a role filter keeps what it could not parse, and shows the role that kept a line', async () => {
  const search = await withParser({ 'a.js': "log('fee', fee());\n// fee\n", 'b.pl': '# fee\n', 'c.txt': 'fee\n' });
  const result = await search.grep({ pattern: 'fee', role: 'call' });
  expect(result.files.map(({ path, matches }) => [path, matches.map(({ role }) => role)])).toEqual([
    ['a.js', ['call']],
    ['b.pl', [undefined]],
  ]);
  expect([result.total.exact, codesOf(result).sort()]).toEqual([false, ['not_parsed', 'roles_dropped']]);
});

test('the symbols mode counts matches at the top level, and keeps to its budget', async () => {
  const many = Array.from({ length: 500 }, (_, i) => `function handler${i}() { fee(); }\n`).join('');
  const search = await withParser({ 'a.js': 'fee();\nfunction f() {\n  fee();\n}\nfee();\n', 'b.js': many });
  const request = { pattern: 'fee', output_mode: 'symbols', max_bytes: 1000 };
  expect((await search.grep(request)).files).toMatchObject([
    {
      symbols: [
        { name: 'f', count: 1 },
        { kind: 'file', count: 2, lineRange: { start: 1, end: 5 } },
      ],
    },
  ]);
  const [file] = (await search.grep({ ...request, offset: 1 })).files;
  expect([file.clipped, file.count, file.symbols.length]).toEqual([true, 500, 32]);
});

test('a long node is whole where lines are', async () => {
  const search = await withParser({ 'a.js': `function f() {\n${'  step();\n'.repeat(30)}}\n` });
  const request = { action: 'structural', kind: 'function_declaration' };
  const [{ matches }] = await streamed(search, request, { whole_lines: { ranges: 1 } });
  expect([matches[0].text.split('\n').length, matches[0].clipped]).toEqual([32, undefined]);
});
