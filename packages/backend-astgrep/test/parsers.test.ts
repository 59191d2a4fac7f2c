import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { Facts } from '../src/facts/facts.js';
import { astGrepBackend } from '../src/index.js';
import { Pool } from '../src/parsers/pool.js';
import { cachePathOf, project } from './project.js';

const { search, write, file, root } = project([]);
/** A rule whose cost grows with a high power of the nesting, so that it never ends on this text. */
const SLOW_TEXT = `${'f('.repeat(400)}${')'.repeat(400)}`;
const slowRule = (depth = 5) =>
  depth === 0 ? { kind: 'class' } : { kind: 'call_expression', has: { ...slowRule(depth - 1), stopBy: 'end' } };

const parsersOf = (pid) =>
  (spawnSync('pgrep', ['-P', `${pid}`, '-f', 'parser-process'], { encoding: 'utf8' }).stdout.match(/\d+/g) ?? []).map(
    Number,
  );
/** Empty once the process has ended, even if nothing has reaped it. */
const stateOf = (pid) =>
  spawnSync('ps', ['-o', 'stat=,time=', '-p', `${pid}`], { encoding: 'utf8' })
    .stdout.trim()
    .replace(/^Z.*/, '');
const PATIENT = { timeout: 20_000 };
const unixTest = test.skipIf(process.platform === 'win32');

/** A script that makes a dispatcher called `search`, and then runs `code`. */
function hostScript(code) {
  const url = (name) => JSON.stringify(new URL(`../../${name}/dist/index.js`, import.meta.url));
  const script = `const { createDispatcher } = await import(${url('dispatcher')});
    const backends = [(await import(${url('backend-js')})).jsBackend(), (await import(${url('backend-astgrep')})).astGrepBackend()];
    const search = createDispatcher({ root: ${JSON.stringify(root)}, backends });
    ${code}`;
  return ['--input-type=module', '-e', script];
}
const runHost = (code, cwd = root) =>
  execFileSync(process.execPath, hostScript(code), { cwd, encoding: 'utf8', timeout: 30_000 });

/** Gives `use` a pool, and a function that kills the pool's processes as soon as it has any new ones. */
async function withPool(use) {
  const pool = new Pool();
  const seen = new Set(parsersOf(process.pid));
  const kill = () =>
    vi.waitFor(
      () => {
        const fresh = parsersOf(process.pid).filter((pid) => !seen.has(pid));
        expect(fresh).not.toEqual([]);
        for (const pid of fresh) {
          seen.add(pid);
          process.kill(pid, 'SIGKILL');
        }
      },
      { ...PATIENT, interval: 1 },
    );
  await use(pool, kill, new AbortController().signal).finally(() => pool.close());
}

unixTest('a killed parser costs no file', () =>
  withPool(async (pool, kill, signal) => {
    await pool.start(1);
    const replies = Array.from({ length: 40 }, () =>
      pool.run('facts', { lang: 'python', file: '', text: 'def f(): pass', hasLabels: true, sendsBack: true }, signal),
    );
    await kill();
    expect(
      (await Promise.all(replies)).map(({ output }) => new Facts(Buffer.from(output.facts, 'base64')).names.toString()),
    ).toEqual(Array(40).fill('f'));
  }),
);

unixTest('idle parsers that die together cost no file', () =>
  withPool(async (pool, _, signal) => {
    const others = parsersOf(process.pid);
    await pool.start(2);
    const pids = parsersOf(process.pid).filter((pid) => !others.includes(pid));
    // A stopped process is as good as one whose end has not been noticed yet.
    for (const pid of pids) process.kill(pid, 'SIGSTOP');
    const input = { lang: 'python', file: '', text: 'def f(): pass', hasLabels: true, sendsBack: true };
    const reply = pool.run('facts', input, signal);
    for (const pid of pids) {
      process.kill(pid, 'SIGKILL');
      await setTimeout(200);
    }
    expect(await reply).toEqual({ output: expect.objectContaining({ room: 0 }) });
  }),
);

unixTest('a file under which two parsers die is given up', () =>
  withPool(async (pool, kill, signal) => {
    const rules = [{ lang: 'typescript', config: { rule: slowRule() }, needs: [], captures: [], patterns: [] }];
    const doomed = pool.run('match', { lang: 'typescript', file: '', text: SLOW_TEXT, rules }, signal);
    await kill();
    await kill();
    expect((await doomed).failure).toEqual({ code: 'not_parsed', reason: 'the parser was killed (SIGKILL)' });
  }),
);

unixTest('parsers that are killed before they compile a rule are not blamed on it', () =>
  withPool(async (pool, kill, signal) => {
    // Enough work that no process finishes it before it is killed.
    const compiled = pool.compile({ rule: { pattern: 'f($A)' } }, Array(20_000).fill('typescript'), signal);
    const outcome = expect(compiled).rejects.toMatchObject({
      code: 'BACKEND_FAILED',
      message: expect.stringContaining('killed'),
    });
    await kill();
    await kill();
    await outcome;
  }),
);

unixTest('a parser that is stuck in native code ends with a host that is killed', async () => {
  const request = JSON.stringify({ rule: slowRule(), path: file('a.ts', SLOW_TEXT) });
  const host = spawn(process.execPath, hostScript(`await search.structural(${request});`), { stdio: 'ignore' });
  let parsers = [];
  try {
    await vi.waitFor(() => {
      parsers = parsersOf(host.pid);
      // Only the slow rule takes a whole second of processor time.
      expect(parsers.map(stateOf).join('\n')).toMatch(/:0[1-9](?:\.\d+)?$/m);
    }, PATIENT);
    host.kill('SIGKILL');
    await vi.waitFor(() => expect(parsers.filter(stateOf)).toEqual([]), PATIENT);
  } finally {
    host.kill('SIGKILL');
    for (const pid of parsers.filter(stateOf)) process.kill(pid, 'SIGKILL');
  }
});

unixTest('parsers start after the working folder was deleted', () => {
  const cwd = join(root, write({ 'gone.txt': '' }));
  const code = `(await import('node:fs')).rmSync(${JSON.stringify(cwd)}, { recursive: true });
    console.log((await search.outline({ path: ${JSON.stringify(file('a.go', 'func f() {}'))} })).total.matches);`;
  expect(runHost(code, cwd)).toBe('1\n');
});

test('a file that passes the deadline is named, and what was found is kept', async () => {
  const path = write({ 'a.ts': 'f(f(f(f(f(class {})))))', 'b.ts': SLOW_TEXT, 'c.ts': 'f(f(f(f(f(class {})))))' });
  await search.outline({ path });
  const result = await search.structural({ rule: slowRule(), path, timeout_ms: 2000 });
  expect(result).toMatchObject({ truncated: true, total: { exact: false } });
  expect(result.files[0].path).toBe(`${path}/a.ts`);
  expect(result.hints).toMatchObject([
    { code: 'not_parsed', message: expect.stringContaining('b.ts') },
    { code: 'timeout' },
  ]);
  expect(
    (await search.structural({ pattern: 'class {}', kind: 'class', path, lang: 'ts', selector: 'class' })).success,
  ).toBe(true);
});

test('a broken grammar library fails its own language only, and the status says so', async () => {
  const library = cachePathOf('ruby');
  mkdirSync(dirname(library), { recursive: true });
  writeFileSync(library, 'not a library');
  await expect(search.outline({ path: file('a.rb', 'def f; end') })).rejects.toMatchObject({ code: 'BACKEND_FAILED' });
  expect((await search.outline({ path: file('a.py', 'def f(): pass') })).total.matches).toBe(1);
  const backend = astGrepBackend();
  expect(await backend.status()).toMatchObject({ ok: false, remedy: expect.stringContaining(dirname(library)) });
  rmSync(library);
  expect(await backend.status()).toMatchObject({ ok: true, detail: expect.stringContaining('python') });
  await backend.close();
});

test('a host that never closes the backend still exits', () => {
  const code = `await search.ready();
    console.log((await search.outline({ path: ${JSON.stringify(file('a.go', 'func f() {}'))} })).total.matches);`;
  expect(runHost(code)).toBe('1\n');
});
