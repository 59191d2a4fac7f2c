import { renameSync, rmSync, symlinkSync } from 'node:fs';
import { jsBackend } from '@grepkit/backend-js';
import { describe, expect, test } from 'vitest';
import { open, pathsOf, TEXT_BACKENDS } from '../../../test/support/search.js';
import { tempTree } from '../../../test/support/trees.js';

const wren = { pattern: 'wren' };

describe('a deny glob', () => {
  const TREE = {
    'shop/open': 'wren\n',
    'shop/etc/Größe/key': 'wren\n',
    'shop/settings': { link: 'etc' },
    way: { link: 'shop' },
  };

  test.each([
    ['with backslashes', () => 'etc\\Größe\\**'],
    ['with doubled slashes and dots', () => './etc//x/../Größe/'],
    ['in another case', () => 'ETC/GRÖSSE/KEY'],
    ['in another Unicode form', () => 'etc/Gro\u0308ße'],
    ['as a real absolute path', (top) => `${top}/shop/etc/**`],
    ['as an absolute path through the link to the root', (top) => `${top}/way/etc`],
    ['with a wildcard above the root', (top) => `${top}/*/etc/**`],
    ['through a linked folder', () => 'settings/*/key'],
    ['through a linked folder in another case', () => 'Settings/**'],
    ['through a link that a wildcard names', () => 'sett*/**'],
    ["after the root's name", () => 'way/etc/**'],
    ['from beside the root', () => '../shop/etc'],
  ])('holds %s', async (_, glob) => {
    const top = tempTree(TREE);
    for (const backends of Object.values(TEXT_BACKENDS)) {
      const search = await open(`${top}/way`, backends(), { deny: glob(top) });
      expect(pathsOf(await search.grep(wren))).toEqual(['open']);
      for (const path of ['etc/Größe/key', 'settings/Größe/key'])
        expect((await search.run({ ...wren, path })).error.code).toBe('PATH_DENIED');
    }
  });

  test('follows a link that is made later', async () => {
    const root = tempTree({ open: 'wren\n', 'v2/key': 'wren\n' });
    const search = await open(root, [jsBackend()], { deny: 'current/**' });
    expect(pathsOf(await search.grep(wren))).toEqual(['open', 'v2/key']);
    symlinkSync('v2', `${root}/current`);
    expect(pathsOf(await search.grep(wren))).toEqual(['open']);
  });

  test("is not turned against a lone root by the root's own name", async () => {
    const top = tempTree({ 'app/open': 'wren\n', 'app/app/key': 'wren\n' });
    const search = await open(`${top}/app`, [jsBackend()], { deny: ['app/**', `/${top.split('/')[1]}`] });
    expect(pathsOf(await search.grep(wren))).toEqual(['open']);
  });

  test.each(['vault/**', 'api/vault/**', 'srv/api/vault', '*/api/vault/*'])(
    '%s holds in one of several roots',
    async (deny) => {
      const top = tempTree({
        'srv/api/vault/main.pem': 'wren\n',
        'srv/api/in': { link: 'vault' },
        'web/open': 'wren\n',
      });
      const search = await open(top, [jsBackend()], { root: [`${top}/srv/api`, `${top}/web`], deny });
      expect(pathsOf(await search.grep(wren))).toEqual(['web/open']);
      for (const path of ['in', 'in/main.pem', 'srv/api/in', 'srv/api/vault/man.pem', 'srv/api/valt/m', 'x/main.pem']) {
        const answer = JSON.stringify(await search.run({ ...wren, path })).replaceAll(path, '');
        expect(answer, path).not.toMatch(/main\.pem|"wren","ranges/);
      }
    },
  );

  test.each(['*.{pem', '!public', '*.@(pem|key)', '[z-a]'])('%s stops the start', async (deny) => {
    await expect(open(tempTree(), [jsBackend()], { deny })).rejects.toMatchObject({ code: 'INVALID_REQUEST' });
  });
});

test('an absolute path may reach the root through a link, but no other', async () => {
  const top = tempTree({ 'real/shop/a': 'wren\n', 'real/other': 'wren\n', way: { link: 'real' }, 'web/b': '' });
  for (const [root, found] of [
    [`${top}/real/shop`, 'a'],
    [[`${top}/real/shop`, `${top}/web`], 'real/shop/a'],
  ]) {
    const search = await open(top, [jsBackend()], { root });
    expect(pathsOf(await search.grep({ ...wren, path: `${top}/way/shop/a` }))).toEqual([found]);
    expect((await search.run({ ...wren, path: `${top}/way/other` })).error.code).toBe('PATH_DENIED');
  }
});

test.each(['grep', 'list'])(
  '%s shows nothing through a folder that became a link after it was seen',
  async (action) => {
    const top = tempTree({ 'in/a/1': 'wren\n', 'in/z/2': 'wren\n', 'out/2': 'wren secret\n', 'out/secret': 'wren\n' });
    const seen = [];
    for await (const file of (await open(`${top}/in`)).stream(action === 'grep' ? wren : { action })) {
      if (seen.push(file) > 1) continue;
      renameSync(`${top}/in/z`, `${top}/was`);
      symlinkSync(`${top}/out`, `${top}/in/z`);
    }
    expect(seen.map(({ path }) => path)).toEqual(['a/1']);
  },
);

test('a missing path is told of its namesakes, the likeliest first', async () => {
  const root = tempTree({ 'src/confetti.ts': '', 'a/config.ts': '', 'lib/db/config.ts': '', 'vault/config.ts': '' });
  const search = await open(root, [jsBackend()], { deny: 'vault' });
  expect((await search.run({ ...wren, path: 'src/db/config.ts' })).error).toMatchObject({
    message: `"src/db/config.ts" does not exist in ${root}.`,
    hint: 'The nearest is "lib/db/config.ts". Others of that name: "a/config.ts".',
  });
  rmSync(`${root}/a`, { recursive: true });
  expect((await search.run({ action: 'outline', path: 'src/db' })).error.hint).toBe('The nearest is "lib/db".');
});
