import { once } from 'node:events';
import { chmodSync, readdirSync, statSync } from 'node:fs';
import { connect } from 'node:net';
import { writeTree } from '@grepkit/conformance';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runs } from '../../../test/support/arbitraries.js';
import { CLI, grepkit, isAlive, PATIENTLY, start } from '../../../test/support/cli.js';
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
  const run = (args, folder = '.', more = {}) => grepkit(`${root}/${folder}`, args, { env: { ...env, ...more } });
  const folder = `${env.XDG_RUNTIME_DIR}/grepkit-${process.getuid()}`;
  return {
    root,
    env,
    run,
    folder,
    socket: () => `${folder}/${readdirSync(folder).find((name) => name.endsWith('.sock'))}`,
    backend: (more?) => JSON.parse(run(['grep', '--json', 'wren'], 'src', more).stdout).backend,
    async serve(...args) {
      const server = start(CLI, root, ['serve', ...args], env);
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
  const { done } = await place().serve('--idle-minutes', '0.005');
  expect((await done).status).toBe(0);
});

test('a command searches by itself past a server that is hung, killed, set up otherwise, or open to others', async () => {
  const { serve, backend, folder, socket, run } = place();
  const { child, done } = await serve();
  expect([statSync(folder).mode & 0o777, statSync(socket()).mode & 0o777]).toEqual([0o700, 0o600]);
  expect(backend({ XDG_CONFIG_HOME: '/elsewhere' })).toBe('rg');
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
});

test('of servers started at once over a dead socket, one is left', async () => {
  const { root, env, serve, backend } = place();
  const dead = await serve();
  dead.child.kill('SIGKILL');
  await dead.done;
  const servers = [1, 2, 3].map(() => start(CLI, root, ['serve'], env));
  await vi.waitFor(() => expect(servers.filter(({ child }) => child.exitCode === null)).toHaveLength(1), PATIENTLY);
  await vi.waitFor(() => expect(backend()).toBe('index'), PATIENTLY);
});

test('a death in mid-stream is an error, and a reader that leaves ends only its own search', async () => {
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
});

test('no bytes on the socket harm the server', { timeout: 0 }, async () => {
  const { serve, socket, backend, root } = place();
  await serve();
  const setup = JSON.stringify(
    ['0.1.0', process.env.HOME, process.env.XDG_CONFIG_HOME, process.env.XDG_CACHE_HOME, '1'].map((part) => part ?? ''),
  );
  const greeting = fc.record(
    {
      call: fc.constantFrom('run', 'stream', 'status', 7),
      setup: fc.constant(setup),
      root: fc.constantFrom(root, 7, [], '/no/such'),
      deny: fc.jsonValue(),
      whole_lines: fc.jsonValue(),
    },
    { requiredKeys: ['call', 'setup', 'root'] },
  );
  const line = fc.oneof(fc.json(), fc.string({ unit: 'binary' }), fc.constant('{"pattern": "wren"}'));
  const property = fc.asyncProperty(
    fc.oneof(
      greeting.map((value) => JSON.stringify(value)),
      line,
    ),
    line,
    async (first, second) => {
      const connection = connect(socket()).resume();
      connection.write(`${first}\n${second}\n`);
      await once(connection, 'close');
    },
  );
  await fc.assert(property, runs(200));
  expect(backend()).toBe('index');
});
