import { createHash } from 'node:crypto';
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, dirname, join } from 'node:path';
import { create } from 'tar';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { downloadGrammar } from '../src/grammars/download.js';
import { PREBUILD } from '../src/grammars/locate.js';
import { LANGUAGES } from '../src/index.js';
import { cachePathOf, libraryOf, linkGrammar, project } from './project.js';

const { search, write, file, folder, root } = project([]);
const PINS = Object.fromEntries(LANGUAGES.map(({ name, pin }) => [name, pin]));
const marker = join(folder, 'script-ran');
const requests = [];
let tarball: Buffer;
let integrity: string;

/** Serves PHP's grammar under any name and version, but never answers for `lang-silent`. */
const registry = createServer(({ url, headers }, response) => {
  const name = decodeURIComponent(url.slice(1));
  requests.push(name);
  if (name.endsWith('silent')) return;
  if (name.endsWith('.tgz')) return response.end(tarball);
  const version = PINS[name.split('-').at(-1)]?.version ?? '1.0.0';
  const dist = { tarball: `http://${headers.host}/${name}.tgz` };
  response.setHeader('content-type', 'application/json');
  response.end(
    JSON.stringify({ name, 'dist-tags': { latest: version }, versions: { [version]: { name, version, dist } } }),
  );
});

beforeAll(async () => {
  const script = `node -e "require('fs').writeFileSync('${marker}', '')"`;
  const scripts = { postinstall: script, prepare: script, prepack: script };
  cpSync(libraryOf('php'), join(folder, 'package', PREBUILD));
  writeFileSync(join(folder, 'package/package.json'), JSON.stringify({ name: 'grammar', version: '1.0.0', scripts }));
  await create({ gzip: true, cwd: folder, file: join(folder, 'package.tgz') }, ['package']);
  tarball = readFileSync(join(folder, 'package.tgz'));
  integrity = `sha512-${createHash('sha512').update(tarball).digest('base64')}`;

  await new Promise((resolve) => registry.listen(0, '127.0.0.1', resolve));
  for (const name of Object.keys(process.env)) if (/^npm_config_|_proxy$/i.test(name)) delete process.env[name];
  writeFileSync(
    join(folder, 'npmrc'),
    `@ast-grep:registry=http://127.0.0.1:${registry.address().port}/\ncache=${join(folder, 'npm')}\n`,
  );
  process.env.npm_config_userconfig = join(folder, 'npmrc');
});

afterAll(() => {
  registry.closeAllConnections();
  registry.close();
});

afterEach(() => vi.unstubAllEnvs());

test('GREPKIT_NO_INSTALL gives the command, and a grammar then works without a restart', async () => {
  const path = file('a.kt', 'fun main() {}');
  await search.outline({ path: file('a.py', '') });
  await expect(search.outline({ path })).rejects.toMatchObject({
    code: 'UNSUPPORTED',
    hint: 'Run: grepkit install kotlin',
  });
  expect(requests).toEqual([]);
  linkGrammar('kotlin');
  expect((await search.outline({ path })).files[0].groups[0].names).toEqual(['main']);
});

test('only a request that names the language or its file installs it', async () => {
  delete process.env.GREPKIT_NO_INSTALL;
  PINS.php.integrity = integrity;
  const path = write({ 'a.php': '<?php function main() {}' });
  expect((await search.outline({ path })).hints).toMatchObject([{ code: 'not_parsed' }]);
  await search.grep({ pattern: 'main', path, symbols: true });
  // Labels alone are not worth a download, even for a named file.
  await search.grep({ pattern: 'main', path: `${path}/a.php`, symbols: true });
  await search.structural({ pattern: 'main()', path: write({ '.ignore': '*.php', 'a.php': '<?php main();' }) });
  expect(requests).toEqual([]);

  const messages = [];
  const result = await search.outline(
    { path: `${path}/a.php` },
    { onProgress: ({ message }) => messages.push(message) },
  );
  expect(result.files[0].groups[0].names).toEqual(['main']);
  expect(messages[0]).toBe('Installing the php grammar');
  expect(existsSync(marker)).toBe(false);
});

test('a package with the wrong hash is refused, and not asked for again that day', async () => {
  const path = file('a.rb', 'def f; end');
  const library = cachePathOf('ruby');
  await expect(search.outline({ path })).rejects.toMatchObject({
    code: 'UNSUPPORTED',
    message: expect.stringContaining('wrong hash'),
  });
  expect(existsSync(library)).toBe(false);
  await expect(search.outline({ path })).rejects.toThrow(/last 24 hours/);
  const yesterday = new Date(Date.now() - 25 * 3600_000);
  utimesSync(`${library}.failed`, yesterday, yesterday);
  await expect(search.outline({ path })).rejects.toThrow(/installed: the package has the wrong hash/);
});

test('two installs at once both end with the whole library, and leave nothing behind', async () => {
  const pin = { version: '1.0.0', integrity };
  const [library, other] = await Promise.all([
    downloadGrammar('raced', pin, { trees: [] }),
    downloadGrammar('raced', pin, { trees: [] }),
  ]);
  expect(other).toBe(library);
  expect(readFileSync(library).equals(readFileSync(libraryOf('php')))).toBe(true);
  expect(readdirSync(dirname(library)).filter((name) => name.includes('.part'))).toEqual([]);
});

test.skipIf(process.platform === 'win32')('no program and no .npmrc of the searched tree is used', async () => {
  const planted = `#!/bin/sh\ntouch '${marker}'\n`;
  const tree = join(
    root,
    write({
      'bin/npm': planted,
      'bin/node': planted,
      'package.json': '{"workspaces": ["**"]}',
      '.npmrc': 'dry-run=true\n',
    }),
  );
  for (const name of ['npm', 'node']) chmodSync(join(tree, 'bin', name), 0o755);
  vi.stubEnv('PATH', [join(tree, 'bin'), process.env.PATH].join(delimiter));
  vi.stubEnv('XDG_CACHE_HOME', join(tree, 'cache'));
  const library = await downloadGrammar('guarded', { version: '1.0.0', integrity }, { trees: [tree] });
  expect([existsSync(library), existsSync(marker)]).toEqual([true, false]);
});

test.skipIf(process.platform === 'win32')(
  'a user with no home folder is told what to set, and that works',
  async () => {
    const path = file('a.swift', 'func f() {}');
    for (const name of ['HOME', 'XDG_CACHE_HOME', 'GREPKIT_NO_INSTALL']) vi.stubEnv(name, '');
    await expect(search.outline({ path })).rejects.toMatchObject({
      code: 'UNSUPPORTED',
      message: expect.stringContaining('no home folder'),
      hint: expect.stringContaining('XDG_CACHE_HOME'),
    });
    vi.stubEnv('XDG_CACHE_HOME', join(folder, 'elsewhere'));
    expect(existsSync(await downloadGrammar('homeless', { version: '1.0.0', integrity }, { trees: [] }))).toBe(true);
  },
);

test('a registry that never answers ends at the time limit', async () => {
  await expect(
    downloadGrammar('silent', { version: '1.0.0', integrity }, { trees: [], timeLimitMs: 1000 }),
  ).rejects.toThrow(/no answer in 1 s/);
});

test('each pin is the release that the lockfile has', () => {
  const lock = readFileSync(new URL('../../../pnpm-lock.yaml', import.meta.url), 'utf8');
  for (const lang of ['bash', 'cpp', 'csharp', 'kotlin', 'ruby', 'swift']) {
    expect(lock).toContain(`lang-${lang}@${PINS[lang].version}':\n    resolution: {integrity: ${PINS[lang].integrity}`);
  }
});
