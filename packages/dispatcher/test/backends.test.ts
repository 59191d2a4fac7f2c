import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { astGrepBackend } from '@grepkit/backend-astgrep';
import { indexBackend } from '@grepkit/backend-index';
import { jsBackend } from '@grepkit/backend-js';
import { expect, test } from 'vitest';
import { codesOf, linesOf, open, pathsOf } from '../../../test/support/search.js';
import { tempTree } from '../../../test/support/trees.js';

const NOWHERE = '/no/such/root';
const file = (path) => ({ path, content: 'lark\nwren\n' });
const remote = (search) => ({ name: 'mine', remote: true, refuse: () => undefined, search });
const yielding = (...paths) =>
  remote(async function* () {
    yield* paths.map(file);
  });
const wren = { pattern: 'wren' };

test('a remote backend gets matching, context and hints from its text alone', async () => {
  const search = await open(NOWHERE, [yielding('.hidden', 'src/a')]);
  expect((await search.grep({ ...wren, path: 'src', before_lines: 1 })).files).toMatchObject([
    { path: 'src/a', count: 1, matches: [{ line: 2, before: ['lark'] }] },
  ]);
  expect(codesOf(await search.grep({ pattern: 'Wren' }))).toContain('matches_ignoring_case');
});

test('no backend gets past the root or the deny list', async () => {
  const search = await open(
    NOWHERE,
    [yielding('../up', '.git/config', '/etc/passwd', 'a', 'b/../k/x', 'b//x', 'k.pem', 'k/x')],
    { deny: ['*.pem', '/k'] },
  );
  expect(pathsOf(await search.grep({ ...wren, include_hidden: true }))).toEqual(['a']);
});

test('a local backend that names a symlink reads nothing through it', async () => {
  const top = tempTree({ 'out/a': 'wren\n', 'in/dir': { link: '../out' }, 'in/file': { link: '../out/a' } });
  const naive = {
    name: 'naive',
    refuse: () => undefined,
    async *search() {
      yield [{ path: 'dir/a' }, { path: 'file', count: 1 }];
    },
  };
  expect(pathsOf(await (await open(`${top}/in`, [naive])).grep(wren))).toEqual([]);
});

test.each([
  [
    'throws',
    remote(async function* () {
      yield file('a');
      throw new Error('disk on fire');
    }),
    /mine failed in mid-search: disk on fire/,
  ],
  ['yields out of order', yielding('b', 'a'), /"a" after "b"/],
  ['yields a file twice', yielding('a', 'a'), /once each/],
  [
    'yields no path',
    remote(async function* () {
      yield {};
    }),
    /no path/,
  ],
  [
    'yields no text',
    remote(async function* () {
      yield { path: 'a' };
    }),
    /neither content nor matches/,
  ],
])('a backend that %s gets a clear error', async (_, backend, message) => {
  expect((await (await open(NOWHERE, [backend])).run(wren)).error).toMatchObject({
    code: 'BACKEND_FAILED',
    message: expect.stringMatching(message),
  });
});

test('a backend that hangs costs the deadline, and what it gave is kept', async () => {
  const search = await open(NOWHERE, [
    remote(async function* () {
      yield file('a');
      await new Promise(() => {});
    }),
  ]);
  const result = await search.grep({ ...wren, timeout_ms: 300 });
  expect([linesOf(result), result.total.exact, result.hints]).toEqual([
    ['a:2'],
    false,
    [{ code: 'timeout', message: expect.stringContaining('mine') }],
  ]);
  const streamed = [];
  await expect(async () => {
    for await (const { path } of search.stream({ ...wren, timeout_ms: 300 })) streamed.push(path);
  }).rejects.toThrow(/deadline/);
  expect(streamed).toEqual(['a']);
});

test('after a failure before the first result, the next backend answers, within the root', async () => {
  const top = tempTree({ 'in/a': 'wren\n', 'in/link': { link: '../out' }, 'out/b': 'wren\n' });
  const search = await open(`${top}/in`, [
    remote(() => {
      throw new Error('offline');
    }),
    jsBackend(),
  ]);
  expect(await search.grep(wren)).toMatchObject({ backend: 'js', files: [{ path: 'a' }] });
  expect((await search.run({ ...wren, path: 'link' })).error.code).toBe('PATH_DENIED');
});

test('a remote backend in the list takes nothing from the local ones', async () => {
  const root = tempTree({ 'old.js': 'wren();\n' });
  execSync('git init -q && git add . && git -c user.name=t -c user.email=t@example.com commit -qm 1', { cwd: root });
  writeFileSync(`${root}/new.js`, 'wren();\n');
  const vendored = {
    ...remote(async function* ({ scope }) {
      expect(scope.targets).toEqual([{ path: 'vendor' }]);
      yield { path: 'vendor/a.js', content: 'wren();\n' };
    }),
    refuse: ({ action, scope }) =>
      action !== 'structural' && scope.targets[0].path === 'vendor' ? undefined : 'not mine',
  };
  const search = await open(root, [vendored, indexBackend(), jsBackend(), astGrepBackend()]);
  expect(await search.grep(wren)).toMatchObject({ backend: 'index', total: { files: 2 } });
  for (const request of [wren, { action: 'structural', pattern: 'wren()' }]) {
    expect(pathsOf(await search.run({ ...request, changed_since: 'HEAD' }))).toEqual(['new.js']);
    expect(pathsOf(await search.run({ ...request, path: 'vendor' }))).toEqual(['vendor/a.js']);
    expect((await search.run({ ...request, path: 'nowhere' })).error.code).toBe('PATH_NOT_FOUND');
  }
});

test('several roots are one tree, and nothing between them is in it', async () => {
  const top = tempTree({
    'app/src/a': 'wren\n',
    'app/key': 'wren\n',
    'libs/x/src/b': 'wren\n',
    'libs/other': 'wren\n',
    '.gitignore': '*\n',
  });
  const search = await open(top, [jsBackend()], { root: [`${top}/libs/x`, `${top}/app`], deny: '/key' });
  expect(pathsOf(await search.grep(wren))).toEqual(['app/src/a', 'libs/x/src/b']);
  expect(pathsOf(await search.grep({ ...wren, path: 'src' }))).toEqual(['app/src/a', 'libs/x/src/b']);
  expect(pathsOf(await search.grep({ ...wren, path: 'libs' }))).toEqual(['libs/x/src/b']);
  expect(pathsOf(await search.grep({ ...wren, path: `${top}/app/src/a` }))).toEqual(['app/src/a']);
  for (const path of ['libs/other', `${top}/libs/other`, '../libs/other', 'app/key', '..'])
    expect((await search.run({ ...wren, path })).success, path).toBe(false);
});

test('a stream has every match, in bounded pieces', async () => {
  const search = await open(tempTree({ a: 'wren\n'.repeat(100_000) }));
  const sizes = [];
  for await (const { matches } of search.stream(wren)) sizes.push(matches.length);
  expect([sizes.reduce((a, b) => a + b), Math.max(...sizes) < 20_000]).toEqual([100_000, true]);
});

test('run never throws', async () => {
  const search = await open(NOWHERE);
  for (const request of [undefined, '{', 7, { pattern: {} }, wren])
    expect(await search.run(request)).toMatchObject({ success: false });
});

test('a denied path may be absolute, or have brackets in its name', async () => {
  const root = tempTree({ a: 'wren\n', 'keys/b': 'wren\n', 'app/[...all]/c': 'wren\n' });
  const search = await open(root, [jsBackend()], { deny: [`${root}/keys`, 'app/[...all]'] });
  expect(pathsOf(await search.grep(wren))).toEqual(['a']);
});

test('a root in .git is refused', async () => {
  expect((await (await open(`${tempTree({ '.git/config': 'wren' })}/.git`)).run(wren)).error.code).toBe('PATH_DENIED');
});

test('a missing path is told the nearest that may be seen', async () => {
  const search = await open(tempTree({ 'net/server.go': '', 'sort/key.pem': '', 'sort/x': '' }), [jsBackend()], {
    deny: '*.pem',
  });
  const nearest = async (path) => (await search.run({ ...wren, path })).error.hint;
  expect(await Promise.all(['src/net/server.go', 'nett/servers.go', 'sort/key.pe'].map(nearest))).toEqual(
    ['net/server.go', 'net/server.go', 'sort/x'].map((path) => `The nearest is "${path}".`),
  );
});
