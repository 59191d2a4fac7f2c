import { spawn } from 'node:child_process';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { jsBackend } from '@grepkit/backend-js';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runs } from '../../../test/support/arbitraries.js';
import { CLI, isAlive, PATIENTLY } from '../../../test/support/cli.js';
import { codesOf, open, pathsOf } from '../../../test/support/search.js';
import { tempTree } from '../../../test/support/trees.js';
import { parseCounts } from '../src/count-pass.js';
import { rgBackend } from '../src/index.js';

const FILES = { '.git': null, a: 'wren\n', b: 'wren\n' };

/** A stand-in that passes the probe, and then runs `body`. */
function fakeRipgrep(body, version = '15.0.0') {
  const script = `#!/bin/sh\n[ "$2" = --version ] && echo ripgrep ${version} && exit\necho $$ > "$0.pid"\n${body}\n`;
  const path = `${tempTree({ rg: script })}/rg`;
  chmodSync(path, 0o755);
  return path;
}

test.each([
  ['is missing', () => '/no/such/rg'],
  ['is too old', () => fakeRipgrep('exit 1', '13.0.0')],
  ['crashes', () => fakeRipgrep('echo panicked >&2; exit 101')],
  ['is killed after some output', () => fakeRipgrep("printf './a\\0001\\n'; kill -9 $$")],
  ['rejects its arguments', () => fakeRipgrep('echo unknown flag >&2; exit 2')],
  ['prints something else', () => fakeRipgrep('echo hello')],
])('if ripgrep %s, the next backend answers, and with none it is an error', async (_, path) => {
  const root = tempTree(FILES);
  const result = await (await open(root, [rgBackend({ path: path() }), jsBackend()])).grep({ pattern: 'wren' });
  expect([result.backend, pathsOf(result)]).toEqual(['js', ['a', 'b']]);
  expect(await (await open(root, [rgBackend({ path: path() })])).run({ pattern: 'wren' })).toMatchObject({
    success: false,
  });
});

test('a deadline keeps what was found, and a cancel throws; neither leaves a child', async () => {
  const path = fakeRipgrep("printf './a\\0001\\n'; exec sleep 60");
  const search = await open(tempTree(FILES), [rgBackend({ path })]);
  const isGone = () =>
    vi.waitFor(() => expect(isAlive(Number(readFileSync(`${path}.pid`, 'utf8')))).toBe(false), PATIENTLY);

  const controller = new AbortController();
  const cancelled = search.run({ pattern: 'wren' }, { signal: controller.signal });
  await vi.waitFor(
    () => expect(existsSync(`${path}.pid`) && readFileSync(`${path}.pid`, 'utf8')).toMatch(/\n/),
    PATIENTLY,
  );
  controller.abort();
  expect((await cancelled).error.code).toBe('CANCELLED');
  await isGone();

  const late = await search.grep({ pattern: 'wren', timeout_ms: 1000 });
  expect([pathsOf(late), late.total.exact, late.truncated, late.next_offset, codesOf(late)]).toEqual([
    ['a'],
    false,
    true,
    undefined,
    ['timeout'],
  ]);
  await isGone();
});

test('ripgrep does not outlive a killed grepkit', async () => {
  const path = fakeRipgrep('sleep 1; touch "$0.slow"; exec sleep 200');
  const env = { ...process.env, GREPKIT_RG: path };
  const grepkit = spawn(process.execPath, [CLI, 'grep', 'wren', '.', '--backend', 'rg'], { cwd: tempTree(FILES), env });
  await vi.waitFor(() => expect(existsSync(`${path}.slow`)).toBe(true), PATIENTLY);
  grepkit.kill('SIGKILL');
  await vi.waitFor(() => expect(isAlive(Number(readFileSync(`${path}.pid`, 'utf8')))).toBe(false), PATIENTLY);
});

test('a ripgrep on PATH is never one from the searched tree', async () => {
  const [planted, installed] = [
    fakeRipgrep('exit 1', '15.0.0 && touch "$0.ran"'),
    fakeRipgrep("printf './rg\\0001\\n'"),
  ];
  vi.stubEnv('PATH', [dirname(planted), '.', dirname(installed), process.env.PATH].join(':'));
  onTestFinished(() => void vi.unstubAllEnvs());
  const result = await (await open(dirname(planted), [rgBackend({ path: 'rg' })])).grep({ pattern: 'exit' });
  expect([pathsOf(result), existsSync(`${planted}.ran`), existsSync(`${installed}.pid`)]).toEqual([
    ['rg'],
    false,
    true,
  ]);
});

test('a large named file goes to ripgrep, under the same binary rule', async () => {
  const text = 'wren\nlark\n'.repeat(500_000);
  const search = await open(tempTree({ text, binary: `${text}\0` }), [rgBackend()]);
  const request = { pattern: 'wren', path: ['text', 'binary'], output_mode: 'count' };
  expect((await search.grep(request)).files).toEqual([{ path: 'text', count: 500_000 }]);
  expect((await search.grep({ ...request, search_binary: true })).total.matches).toBe(1_000_000);
});

test('it works with nowhere to put a temporary file', async () => {
  const root = tempTree(FILES);
  vi.stubEnv('TMPDIR', '/no/such/folder');
  const result = await (await open(root, [rgBackend()])).grep({ pattern: 'wren' }).finally(() => vi.unstubAllEnvs());
  expect(pathsOf(result)).toEqual(['a', 'b']);
});

test('output that is cut anywhere gives its whole rows, and says if something is left', () => {
  const row = fc.record({ path: fc.string({ unit: fc.constantFrom(...'a/.\n\r1é'), minLength: 1 }), count: fc.nat() });
  const property = fc.property(fc.array(row), fc.nat(), (rows, cut) => {
    const printed = rows.map(({ path, count }) => Buffer.from(`./${path}\0${count}\r\n`));
    const output = Buffer.concat(printed);
    const kept = output.subarray(0, cut % (output.length + 1));
    const { files, rest } = parseCounts(kept, '');
    expect(files).toEqual(rows.slice(0, files.length));
    expect(rest === '').toBe(Buffer.concat(printed.slice(0, files.length)).length === kept.length);
  });
  fc.assert(property, runs(500));
});
