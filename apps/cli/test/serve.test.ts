// `grepkit serve`, and the commands that run beside it.
import { once } from 'node:events';
import { chmodSync, closeSync, cpSync, openSync, readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { delimiter, dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { writeTree } from '@grepkit/conformance';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runs } from '../../../test/support/arbitraries.js';
import { CLI, grepkit, isAlive, PATIENTLY, start } from '../../../test/support/cli.js';
import { canRun, IS_LINUX, IS_WINDOWS } from '../../../test/support/platform.js';
import { tempTree } from '../../../test/support/trees.js';

const FILES = {
  'root/.git': null,
  'root/.gitignore': 'out/\n',
  'root/a.ts': 'export function wren() {}\r\nwren()\n',
  'root/src/b.py': 'wren = 1\nlark\n',
  'root/src/key.pem': 'wren\n',
  'root/out/c': 'wren\n',
  'beside/d': 'wren\n',
};

function place(files = {}) {
  const root = `${tempTree({ ...FILES, ...files })}/root`;
  const env = { XDG_RUNTIME_DIR: tempTree() };
  const run = (args, folder = '.', more = {}, options = {}) =>
    grepkit(`${root}/${folder}`, args, { env: { ...env, ...more }, ...options });
  const folder = `${env.XDG_RUNTIME_DIR}/grepkit-${process.getuid?.() ?? 'sockets'}`;
  return {
    root,
    env,
    run,
    folder,
    socket: () => `${folder}/${readdirSync(folder).find((name) => name.endsWith('.sock'))}`,
    /** Which backend answers a command: `index` if the server does. */
    backend: (more?, options?) => JSON.parse(run(['grep', '--json', 'wren'], 'src', more, options).stdout).backend,
    async serve(args = [], { more = {}, script = CLI, cwd = root } = {}) {
      const server = start(script, cwd, ['serve', ...args], { ...env, ...more });
      await vi.waitFor(() => expect(server.seen.stderr).toContain('Serving'), PATIENTLY);
      return server;
    },
  };
}

test('a command prints the same with a server as without', async () => {
  const { run, serve, backend, root } = place();
  const commands = [
    ['.', 'grep wren'],
    ['src', 'grep -C1 wren'],
    ['src', 'grep -b --passthru --replace x wren'],
    ['.', 'grep --follow -d2 -m1 -T py wren'],
    ['src', 'grep wren ..'],
    ['src', 'grep -c wren ../../beside'],
    ['.', 'grep wren --deny *.pem'],
    ['src', 'grep wren --root . ../a.ts'],
    ['out', 'grep wren'],
    ['.', 'grep --no-ignore -l wren'],
    ['.', 'grep --concise WREN'],
    ['.', 'grep --concise wren'],
    ['.', 'grep save('],
    ['.', 'grep x nowhere'],
    ['.', 'grep --concise --no-exact-total --max-results 1 wren'],
    ['src', `list ${root}`],
    ['.', 'outline a.ts'],
    ['.', 'structural wren()'],
  ];
  const all = () => commands.map(([folder, line]) => ({ line, ...run(line.split(' '), folder) }));
  const alone = all();
  await serve();
  expect(backend()).toBe('index');
  expect(all()).toEqual(alone);
  writeTree(root, { 'src/new': 'heron\n' });
  expect(run(['grep', 'heron']).stdout).toBe('src/new:1:heron\n');
});

test('a command with another environment searches by itself, unless the difference changes no answer', async () => {
  const { serve, backend, run, root } = place({ 'bin/git': '#!/bin/sh\n', 'bin/git.exe': '' });
  chmodSync(`${root}/../bin/git`, 0o755);
  await serve([], { more: { GREPKIT_INDEX_MB: '100', GREPKIT_FRESHNESS: 'stamps' } });
  const inFront = (folder) => ({ PATH: `${root}/../${folder}${delimiter}${process.env.PATH}` });
  for (const more of [{}, { EDITOR: 'ed' }, inFront('beside')])
    expect(backend(more), JSON.stringify(more)).toBe('index');
  for (const more of [
    { XDG_CONFIG_HOME: `${root}/config` },
    { GIT_CONFIG_GLOBAL: `${root}/config` },
    { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'core.excludesFile', GIT_CONFIG_VALUE_0: 'rules' },
    { GREPKIT_NO_INSTALL: undefined },
    inFront('bin'),
  ])
    expect(backend(more), JSON.stringify(more)).toBe('rg');
  expect(run(['serve', '--status'], '.', inFront('bin')).stdout).toContain('its git on PATH');
  expect(run(['serve', '--status']).stdout).not.toContain('differs');
});

test('a relative path in the environment is not taken for the same file', async () => {
  const { serve, backend } = place();
  const more = { GIT_CONFIG_GLOBAL: 'config' };
  await serve([], { more });
  expect(backend(more)).toBe('rg');
});

test.for([
  ['mount namespace', ['unshare', '--mount']],
  ['user namespace', ['unshare', '--map-root-user']],
  ['group', ['setpriv', '--groups=54321']],
  ['right to read', ['setpriv', '--bounding-set=-dac_override,-dac_read_search']],
])('a command with another %s searches by itself', async ([, wrapper], { skip }) => {
  skip(!canRun(...wrapper, 'true'), `It needs the right to run ${wrapper.join(' ')}.`);
  const { serve, backend } = place();
  await serve();
  expect([backend(), backend({}, { wrapper })]).toEqual(['index', 'rg']);
});

test('a command of another build searches by itself', async () => {
  const { serve, backend } = place();
  const copy = tempTree({
    'package.json': '{"type": "module"}',
    node_modules: { link: `${dirname(CLI)}/../node_modules` },
  });
  cpSync(dirname(CLI), `${copy}/dist`, { recursive: true });
  const script = `${copy}/dist/grepkit.js`;
  await serve([], { script });
  expect([backend({}, { script }), backend()]).toEqual(['index', 'rg']);
  for (const name of readdirSync(`${copy}/dist`)) utimesSync(`${copy}/dist/${name}`, 1, 1);
  expect(backend({}, { script })).toBe('rg');
});

test.runIf(IS_LINUX)("a path that depends on the process means what it does in the command's", async () => {
  const { serve, run, root } = place({
    'root/src/input': { link: '/dev/stdin' },
    'root/here': { link: '../me/cwd' },
    me: { link: '/proc/self' },
    'root/alias': { link: 'src' },
  });
  await serve();
  const file = openSync(`${root}/../beside/d`, 'r');
  onTestFinished(() => closeSync(file));
  for (const path of ['/dev/stdin', '/dev/fd/0', '/proc/self/fd/0', 'input', '../here/b.py'])
    expect(run(['grep', '-c', 'wren', path], 'src', {}, { stdio: [file, 'pipe', 'pipe'] }).stdout).toBe(`${path}:1\n`);
  expect(run(['list', '--root', '/proc/self/cwd'], 'src').stdout).toBe('b.py\nkey.pem\n');
  expect(run(['outline', '--at', '../here/b.py:1'], 'src').stdout).toContain('wren');

  const input = ['/proc/self/cwd/b.py', '../alias/b.py']
    .map((path) => JSON.stringify({ pattern: 'wren', path }))
    .join('\n');
  const results = run(['run'], 'src', {}, { input }).stdout.trim().split('\n');
  expect(results.map((line) => JSON.parse(line).backend)).toEqual(['rg', 'index']);
});

test('a server outlives the folder that it was started in', async () => {
  const { serve, run, root, backend } = place();
  await serve(['--root', root], { cwd: `${root}/../beside` });
  rmSync(`${root}/../beside`, { recursive: true });
  expect([backend(), run(['structural', 'wren()']).stdout]).toEqual(['index', 'a.ts:2:wren()\n']);
});

test('twenty clients at once all get right answers', async () => {
  const { root, env, serve } = place(
    Object.fromEntries(Array.from({ length: 20 }, (_, i) => [`root/n${i}`, `name_${i}_\n`])),
  );
  await serve();
  const results = await Promise.all(
    Array.from({ length: 20 }, (_, i) => start(CLI, root, ['grep', `name_${i}_`], env).done),
  );
  expect(results).toEqual(results.map((_, i) => ({ status: 0, stdout: `n${i}:1:name_${i}_\n`, stderr: '' })));
});

test('--detach, --status and --stop', () => {
  const { run, backend, folder } = place();
  onTestFinished(() => void run(['serve', '--stop']));
  expect(run(['serve', '--status']).status).toBe(1);
  expect(run(['serve', '--detach']).stdout).toMatch(/^Serving /);
  expect([backend(), run(['serve', '--status'], 'src').status, run(['serve', '--detach']).status]).toEqual([
    'index',
    0,
    0,
  ]);
  expect(run(['serve', '--stop'], 'src').stdout).toMatch(/^Stopped /);
  expect([backend(), readdirSync(folder)]).toEqual(['rg', []]);
});

test('an idle server exits', async () => {
  const { done } = await place().serve(['--idle-minutes', '0.005']);
  expect((await done).status).toBe(0);
});

test.skipIf(IS_WINDOWS)(
  'a command searches by itself past a server that is hung, killed, or open to others',
  async () => {
    const { serve, backend, folder, socket, run } = place();
    const { child, done } = await serve();
    expect([statSync(folder).mode & 0o777, statSync(socket()).mode & 0o777]).toEqual([0o700, 0o600]);
    chmodSync(socket(), 0o666);
    expect(backend()).toBe('rg');
    await done;

    const hung = await serve();
    hung.child.kill('SIGSTOP');
    expect(backend()).toBe('rg');
    hung.child.kill('SIGKILL');
    await hung.done;
    expect([backend(), readdirSync(folder), isAlive(child.pid)]).toEqual(['rg', [], false]);

    (await serve()).child.kill('SIGSTOP');
    expect(run(['serve', '--stop']).status).toBe(0);
  },
);

test('of servers started at once over a dead socket, one is left', async () => {
  const { root, env, serve, backend } = place();
  const dead = await serve();
  dead.child.kill('SIGKILL');
  await dead.done;
  const servers = [1, 2, 3].map(() => start(CLI, root, ['serve'], env));
  await vi.waitFor(() => expect(servers.filter(({ child }) => child.exitCode === null)).toHaveLength(1), PATIENTLY);
  await vi.waitFor(() => expect(backend()).toBe('index'), PATIENTLY);
});

test.skipIf(IS_WINDOWS)(
  'a death in mid-stream is an error, and a reader that leaves ends only its own search',
  async () => {
    const { root, env, serve, backend } = place({ 'root/big': 'heron\n'.repeat(1_000_000) });
    const server = await serve();
    const reading = async () => {
      const client = start(CLI, root, ['grep', 'heron'], env);
      await once(client.child.stdout, 'data');
      client.child.stdout.pause();
      return client;
    };
    const leaver = await reading();
    leaver.child.stdout.destroy();
    expect([(await leaver.done).status, backend()]).toEqual([0, 'index']);

    const interrupted = await reading();
    interrupted.child.kill('SIGINT');
    interrupted.child.stdout.resume();
    expect((await interrupted.done).status).toBe(130);

    const stayer = await reading();
    server.child.kill('SIGKILL');
    stayer.child.stdout.resume();
    expect(await stayer.done).toMatchObject({ status: 2, stderr: expect.stringContaining('incomplete') });
  },
);

test.skipIf(IS_WINDOWS)('no bytes on the socket harm the server', { timeout: 0 }, async () => {
  const { serve, socket, backend, root, env } = place();
  const { child, done } = await serve();
  // Only a greeting with a real command's setup reaches the search, so one is recorded from a stand-in for the server.
  const path = socket();
  child.kill();
  await done;
  const standIn = createServer().listen(path);
  chmodSync(path, 0o600);
  start(CLI, root, ['list'], env);
  const [caller] = await once(standIn, 'connection');
  const [recorded] = await once(createInterface(caller), 'line');
  caller.destroy();
  await once(standIn.close(), 'close');
  const { setup, searchPath } = JSON.parse(recorded);

  await serve();
  let replies = '';
  const greeting = fc.record(
    {
      call: fc.constantFrom('run', 'stream', 'status', 7),
      setup: fc.constant(setup),
      searchPath: fc.constantFrom(searchPath, 7),
      root: fc.constantFrom(root, 7, [], '/no/such'),
      deny: fc.jsonValue(),
      whole_lines: fc.jsonValue(),
    },
    { requiredKeys: ['call', 'setup', 'searchPath', 'root'] },
  );
  const line = fc.oneof(fc.json(), fc.string({ unit: 'binary' }), fc.constant('{"pattern": "wren"}'));
  const property = fc.asyncProperty(
    fc.oneof(
      greeting.map((value) => JSON.stringify(value)),
      line,
    ),
    line,
    async (first, second) => {
      const connection = connect(socket()).on('data', (chunk) => (replies += chunk));
      connection.write(`${first}\n${second}\n`);
      await once(connection, 'close');
    },
  );
  await fc.assert(property, runs(200));
  expect(replies).toContain('"path":"a.ts"');
  expect(backend()).toBe('index');
});
