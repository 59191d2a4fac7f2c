// Following symlinks, and what an empty answer says about those that were not followed.
import { rmSync } from 'node:fs';
import { astGrepBackend } from '@grepkit/backend-astgrep';
import { jsBackend } from '@grepkit/backend-js';
import { writeTree } from '@grepkit/conformance';
import { describe, expect, test } from 'vitest';
import { sh } from '../../../test/support/git.js';
import { IS_WINDOWS } from '../../../test/support/platform.js';
import { codesOf, open, pathsOf, TEXT_BACKENDS } from '../../../test/support/search.js';
import { tempTree } from '../../../test/support/trees.js';

const LINKED = { 'app/a.py': 'lark()\n', 'app/lib': { link: '../lib' }, 'lib/b.py': 'wren()\n' };

describe.skipIf(IS_WINDOWS).each(Object.keys(TEXT_BACKENDS))('%s', (name) => {
  test('an empty answer says that following would find something, as long as it would', async () => {
    const root = tempTree(LINKED);
    const search = await open(root, TEXT_BACKENDS[name]());
    const request = { pattern: 'wren', path: 'app' };
    const { hints } = await search.grep(request);
    expect(hints).toMatchObject([{ code: 'matches_in_symlinked', retry: { follow_symlinks: true } }]);
    expect(pathsOf(await search.grep({ ...request, ...hints[0].retry }))).toEqual(['app/lib/b.py']);
    expect(codesOf(await search.grep({ ...request, pattern: 'kite' }))).toEqual([]);
    expect(codesOf(await search.grep({ ...request, glob: '!lib' }))).toEqual([]);
    rmSync(`${root}/app/lib`);
    expect(codesOf(await search.grep(request))).toEqual([]);
    writeTree(root, { 'app/c.py': { link: '../lib/b.py' } });
    expect(codesOf(await search.grep(request))).toEqual(['matches_in_symlinked']);
  });

  test('a link out of the root is named, whatever is behind it, and never read', async () => {
    const search = await open(`${tempTree(LINKED)}/app`, TEXT_BACKENDS[name]());
    for (const request of [{ pattern: 'wren' }, { pattern: 'kite' }, { pattern: 'wren', follow_symlinks: true }]) {
      expect(await search.grep(request)).toMatchObject({
        files: [],
        hints: [{ code: 'symlinks_skipped', message: expect.stringMatching(/: "lib"\.$/) }],
      });
    }
  });

  test('a link that is ignored, or leads to what is denied, gives no hint', async () => {
    const root = tempTree({ ...LINKED, 'web/.ignore': 'lib/\n', 'web/lib': { link: '../lib' } });
    const denying = await open(root, TEXT_BACKENDS[name](), { deny: 'lib/b.py' });
    expect(codesOf(await denying.grep({ pattern: 'wren', path: 'app' }))).toEqual([]);
    expect(codesOf(await (await open(`${root}/web`, TEXT_BACKENDS[name]())).grep({ pattern: 'wren' }))).toEqual([]);
  });
});

describe.skipIf(IS_WINDOWS)('follow_symlinks', () => {
  const yielding = (paths, more = {}) => ({
    name: 'own',
    refuse: () => undefined,
    async *search() {
      yield paths.map((path) => ({ path, count: 1 }));
    },
    ...more,
  });

  test('passes over a backend that knows nothing of it', async () => {
    const search = await open(tempTree(LINKED), [yielding([]), jsBackend()]);
    const result = await search.grep({ pattern: 'wren', path: 'app', follow_symlinks: true });
    expect([result.backend, pathsOf(result)]).toEqual(['js', ['app/lib/b.py']]);
  });

  test('holds a backend that follows too far to the root', async () => {
    const backend = yielding(['a.py', 'lib/b.py'], { follows_symlinks: true });
    const search = await open(`${tempTree(LINKED)}/app`, [backend]);
    expect(pathsOf(await search.grep({ pattern: '.', output_mode: 'count', follow_symlinks: true }))).toEqual(['a.py']);
  });

  test('leads from one root into another', async () => {
    const top = tempTree(LINKED);
    const search = await open([`${top}/app`, `${top}/lib`]);
    expect(pathsOf(await search.grep({ pattern: 'wren', path: 'app', follow_symlinks: true }))).toEqual([
      'app/lib/b.py',
    ]);
  });

  test('holds for a search by syntax', async () => {
    const search = await open(tempTree(LINKED), [jsBackend(), astGrepBackend()]);
    const request = { pattern: 'wren()', path: 'app', lang: 'python' };
    expect(codesOf(await search.structural(request))).toContain('matches_in_symlinked');
    expect(pathsOf(await search.structural({ ...request, follow_symlinks: true }))).toEqual(['app/lib/b.py']);
  });

  test('takes a linked file as changed if the file that it leads to is', async () => {
    const root = tempTree({ ...LINKED, 'lib/same.py': 'wren()\n' });
    sh(root, 'init; commit');
    writeTree(root, { 'lib/b.py': 'wren(2)\n', 'lib/new.py': 'wren()\n' });
    const search = await open(root);
    const request = { pattern: 'wren', path: 'app', changed_since: 'HEAD' };
    expect(codesOf(await search.grep(request))).toContain('matches_in_symlinked');
    expect(pathsOf(await search.grep({ ...request, follow_symlinks: true }))).toEqual([
      'app/lib/b.py',
      'app/lib/new.py',
    ]);
  });
});

test.each([
  [{ max_depth: 1 }, { max_depth: null }],
  [{ type_not: 'py' }, { type_not: null }],
  [{ iglob: '*.TS' }, { iglob: null }],
])('an empty answer blames %j', async (filter, retry) => {
  const search = await open(tempTree({ 'lib/b.py': 'wren\n' }));
  const { hints } = await search.grep({ pattern: 'wren', ...filter });
  expect(hints).toMatchObject([{ code: 'matches_outside_filter', retry }]);
});
