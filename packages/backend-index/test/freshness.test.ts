import { execSync } from 'node:child_process';
import fs from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { jsBackend } from '@grepkit/backend-js';
import { writeTree } from '@grepkit/conformance';
import { createDispatcher } from '@grepkit/dispatcher';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { runs } from '../../../test/support/arbitraries.js';
import { CLI, PATIENTLY, start } from '../../../test/support/cli.js';
import { open, pathsOf } from '../../../test/support/search.js';
import { tempTree } from '../../../test/support/trees.js';
import { writeThroughMapping } from '../../bench/src/mapping.js';
import { indexBackend } from '../src/index.js';

const FOLDERS = ['a', 'b', 'a/b', 'a/c', 'b/a', 'a/b/c', '.h'];
const folder = fc.constantFrom(...FOLDERS);
const file = fc
  .tuple(fc.constantFrom('.', ...FOLDERS), fc.constantFrom('x', 'y', 'z.log'))
  .map((parts) => parts.join('/'));
const scope = fc.oneof({ arbitrary: fc.constant('.'), weight: 3 }, folder, file);
const word = fc.constantFrom('wren', 'lark', 'rook');
const rules = fc.constantFrom('', '*.log', 'b/', 'x', '!x', '/a/c', '*\n!*/\n!y');
const ruleFile = fc.constantFrom(
  '.gitignore',
  'a/.gitignore',
  'a/b/.ignore',
  '../.ignore',
  '../.gitignore',
  '../.git/info/exclude',
  'b/.git/info/exclude',
);

/** Each is tried as it is: one that the tree's state doesn't allow changes nothing. */
const EDITS = {
  write: [
    fc.tuple(file, word, fc.constantFrom(0, 0, 3000)),
    (at, path, text, lines) => writeTree(at('.'), { [path]: `${'filler\n'.repeat(lines)}${text}\n` }),
  ],
  append: [
    fc.tuple(file, fc.oneof(word, fc.constant('\0'))),
    (at, path, text) => fs.appendFileSync(at(path), `${text}\n`),
  ],
  overwriteKeepingTimes: [
    fc.tuple(file, word),
    (at, path, text) => {
      const { atime, mtime } = fs.statSync(at(path));
      fs.writeFileSync(at(path), text, { flag: 'r+' });
      fs.utimesSync(at(path), atime, mtime);
    },
  ],
  replace: [
    fc.tuple(file, word),
    (at, path, text) => {
      fs.writeFileSync(at('../next'), `${text}\n`);
      fs.renameSync(at('../next'), at(path));
    },
  ],
  remove: [
    fc.tuple(fc.oneof(file, file, folder, ruleFile, fc.constant('b/.git'))),
    (at, path) => fs.rmSync(at(path), { recursive: true }),
  ],
  move: [
    fc.oneof(fc.tuple(file, file), fc.tuple(folder, folder), fc.tuple(file, folder), fc.tuple(folder, file)),
    (at, from, to) => fs.renameSync(at(from), at(to)),
  ],
  swap: [
    fc.tuple(fc.constantFrom('a', 'a/b', 'a/c'), fc.constantFrom('b', 'b/a', '../outside')),
    (at, one, other) => {
      if (![one, other].every((path) => fs.existsSync(at(path)))) return;
      for (const [from, to] of [
        [one, '../held'],
        [other, one],
        ['../held', other],
      ])
        fs.renameSync(at(from), at(to));
    },
  ],
  remake: [
    fc.tuple(folder, word),
    (at, path, text) => {
      fs.rmSync(at(path), { recursive: true });
      writeTree(at(path), { x: `${text}\n` });
    },
  ],
  setRules: [fc.tuple(ruleFile, rules), (at, path, text) => writeTree(at('.'), { [path]: text })],
  map: [
    fc.tuple(fc.oneof(file, fc.constant('../linked')), word),
    (at, path, text) => writeThroughMapping(at(path), text),
  ],
  linkOut: [
    fc.tuple(fc.oneof(file, file, file, ruleFile)),
    (at, path) => {
      fs.linkSync(at(path), at('../next'));
      fs.renameSync(at('../next'), at('../linked'));
      fs.rmSync(at('../next'), { force: true });
    },
  ],
  linkIn: [fc.tuple(file), (at, path) => fs.linkSync(at('../linked'), at(path))],
  writeThroughLink: [
    fc.tuple(fc.oneof(word, word, rules)),
    (at, text) => fs.writeFileSync(at('../linked'), `${text}\n`),
  ],
};
const WEIGHTS = { write: 6, setRules: 2, map: 2, linkOut: 2, writeThroughLink: 2 };
const edit = fc.oneof(
  ...Object.entries(EDITS).map(([name, [args]]) => ({
    weight: WEIGHTS[name] ?? 1,
    arbitrary: args.map((values) => [name, ...values]),
  })),
);

/** The index's own answer. On a busy machine it may pass a search on while it catches up, and is then asked again. */
async function fromIndex(search, request) {
  const ask = () => search.grep({ ...request, explain: false });
  const { backend, ...first } = await ask();
  if (backend !== 'index')
    await vi.waitFor(async () => expect(await ask()).toEqual({ ...first, backend: 'index' }), PATIENTLY);
  return first;
}

describe.each(['events', 'stamps'])('by %s', (freshness) => {
  test('every search after random edits equals a cold scan', { timeout: 0 }, async () => {
    const root = join(tempTree({ '.git': null, root: null, 'outside/x': 'rook\n', linked: 'wren\n' }), 'root');
    const warm = await open(root, [indexBackend({ freshness }), jsBackend()]);
    const cold = await open(root);
    const steps = fc.sample(fc.tuple(fc.array(edit, { minLength: 1, maxLength: 3 }), word, scope), runs(1500));
    let answered = 0;
    for (const [i, [edits, pattern, named]] of steps.entries()) {
      for (const [name, ...args] of edits) {
        try {
          EDITS[name][1]((path) => join(root, path), ...args);
        } catch (error) {
          if (!error.syscall && !error.code) throw error;
        }
      }
      const path = fs.existsSync(join(root, named)) ? named : '.';
      const request = { pattern, path, include_hidden: true, explain: false };
      const { backend, ...result } = await warm.grep(request);
      expect({ ...result, backend: 'js' }, JSON.stringify(steps.slice(Math.max(0, i - 2), i + 1))).toEqual(
        await cold.grep(request),
      );
      if (backend === 'index') answered++;
    }
    // The others named a path that was ignored.
    expect(answered).toBeGreaterThan(steps.length * 0.9);
  });

  test('branch switches, a new root, and the global excludes', async () => {
    const top = tempTree({ 'root/a': 'wren\n', config: null });
    const root = join(top, 'root');
    vi.stubEnv('XDG_CONFIG_HOME', join(top, 'config'));
    onTestFinished(() => vi.unstubAllEnvs());
    const sh = (command) =>
      execSync(command.replaceAll('git ', 'git -c user.name=t -c user.email=t@example.com '), {
        cwd: root,
        stdio: 'pipe',
      });
    sh(
      'git init -qb one && git add . && git commit -qm 1 && git checkout -qb two && rm a && mkdir d && for i in $(seq 80); do echo wren > d/$i; done && git add -A && git commit -qm 2',
    );
    const search = await open(root, [indexBackend({ freshness }), jsBackend()]);
    const found = async () => (await fromIndex(search, { pattern: 'wren' })).total.files;
    sh('git checkout -q one');
    expect(await found()).toBe(1);
    sh('git checkout -q two');
    expect(await found()).toBe(80);
    writeTree(top, { 'config/git/ignore': '1?\n' });
    expect(await found()).toBe(70);
    fs.rmSync(root, { recursive: true });
    writeTree(root, { b: 'wren\n', c: 'wren\n' });
    expect(await found()).toBe(2);
    writeTree(root, { e: 'wren\n' });
    expect(await found()).toBe(3);
  });
});

test('writes during the build are seen, and until it ends the next backend answers', async () => {
  const root = tempTree(Object.fromEntries(Array.from({ length: 3000 }, (_, i) => [`d${i % 50}/f${i}`, 'lark\n'])));
  const index = indexBackend();
  const search = createDispatcher({ root, backends: [index, jsBackend()] });
  onTestFinished(search.close);
  expect((await search.list()).backend).toBe('js');
  let written = 0;
  const writer = setInterval(() => fs.writeFileSync(`${root}/d${written % 50}/f${written++}`, 'wren\n'), 1);
  await search.ready().finally(() => clearInterval(writer));
  await vi.waitFor(async () => expect((await search.list()).backend).toBe('index'), PATIENTLY);
  expect((await fromIndex(search, { pattern: 'wren' })).total.files).toBe(written);
});

test("an edit is found behind more events than the kernel's queue holds", async () => {
  const root = tempTree({ 'noisy/a': '', 'noisy/b': '', quiet: 'lark\n' });
  const { child, seen } = start(CLI, root, ['run', '--backend', 'index']);
  const ask = async (count) => {
    child.stdin.write('{"pattern": "wren", "explain": false}\n');
    await vi.waitFor(() => expect(seen.stdout.split('\n').length).toBe(count + 1), PATIENTLY);
    return pathsOf(JSON.parse(seen.stdout.split('\n')[count - 1]));
  };
  expect(await ask(1)).toEqual([]);
  child.kill('SIGSTOP');
  const queue = Number(fs.readFileSync('/proc/sys/fs/inotify/max_queued_events', 'utf8'));
  for (let i = 0; i < Math.min(queue, 100_000) + 100; i++)
    fs.appendFileSync(`${root}/noisy/${i % 2 ? 'a' : 'b'}`, '\n');
  fs.writeFileSync(`${root}/quiet`, 'wren\n');
  child.kill('SIGCONT');
  expect(await ask(2)).toEqual(['quiet']);
});

test('a tree past the budget, or a home folder, is not indexed, and searches still work', async () => {
  const root = tempTree({ a: 'wren\n'.repeat(100_000) });
  const small = indexBackend({ max_memory_mb: 0.01 });
  expect(await (await open(root, [small, jsBackend()])).grep({ pattern: 'wren' })).toMatchObject({
    backend: 'js',
    total: { matches: 100_000 },
  });
  expect(await small.status()).toMatchObject({ ok: false, remedy: expect.stringContaining('max_memory_mb') });
  for (const top of [homedir(), dirname(homedir()), '/']) {
    const index = indexBackend();
    await index.ready(top);
    expect((await index.status()).detail).toContain('home folder');
  }
});

test('the index comes back once the tree fits again, and so does its text', async () => {
  const root = tempTree({ a: 'wren\n' });
  const index = indexBackend({ max_memory_mb: 0.5 });
  const search = await open(root, [index, jsBackend()]);
  const detailAfter = async (files) => {
    writeTree(root, files);
    expect((await fromIndex(search, { pattern: 'wren' })).total.files).toBe(1);
    return (await index.status()).detail;
  };
  expect(await detailAfter({ big: 'lark\n'.repeat(120_000) })).not.toContain('with the text');
  expect(await detailAfter({ big: '' })).toContain('with the text');
  writeTree(root, { big: 'lark\n'.repeat(2_000_000) });
  expect(await search.grep({ pattern: 'wren' })).toMatchObject({ backend: 'js', total: { files: 1 } });
  expect(await index.status()).toMatchObject({ ok: false, detail: expect.stringContaining('more than its 0.5 MB') });
  expect(await detailAfter({ big: '' })).toMatch(/^2 files/);
});

test('a growing log is scanned until it settles', async () => {
  const root = tempTree({ log: 'lark\n'.repeat(50_000) });
  const index = indexBackend({ freshness: 'events' });
  const search = await open(root, [index]);
  const state = async () => {
    const { total } = await search.grep({ pattern: 'wren' });
    return [total.matches, (await index.status()).detail.includes('1 of them scanned')];
  };
  const now = performance.now.bind(performance);
  let skipped = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + skipped);
  onTestFinished(() => clock.mockRestore());
  const states = [];
  for (const pause of [0, 0, 0, 61_000]) {
    skipped += pause;
    fs.appendFileSync(`${root}/log`, 'wren\n');
    states.push(await state());
  }
  skipped += 61_000;
  states.push(await state());
  expect(states).toEqual([
    [1, false],
    [2, true],
    [3, true],
    [4, true],
    [4, false],
  ]);
});

test('the index works with an empty HOME', async () => {
  vi.stubEnv('HOME', '');
  onTestFinished(() => vi.unstubAllEnvs());
  const search = await open(tempTree({ a: 'wren\n' }), [indexBackend()]);
  expect(await search.grep({ pattern: 'wren' })).toMatchObject({ backend: 'index', total: { files: 1 } });
});

test('edits do not grow the index, and close() leaves no thread or watch', async () => {
  // With this many files, the build starts a thread.
  const root = tempTree(Object.fromEntries(Array.from({ length: 100 }, (_, i) => [`keep${i}`, 'lark\n'])));
  const watches = () =>
    fs
      .readdirSync('/proc/self/fdinfo')
      .filter(
        (fd) =>
          fs.existsSync(`/proc/self/fdinfo/${fd}`) &&
          fs.readFileSync(`/proc/self/fdinfo/${fd}`, 'utf8').includes(`ino:${fs.statSync(root).ino.toString(16)} `),
      );
  const workers = [];
  process.on('worker', (worker) => workers.push(worker));
  const index = indexBackend();
  const search = await open(root, [index]);
  for (let i = 0; i < 600; i++) {
    writeTree(root, { [`f${i}`]: 'wren\n' });
    fs.rmSync(`${root}/f${i - 40}`, { force: true });
    await search.list();
  }
  expect((await index.status()).detail).toMatch(/^140 files .*, 0\.\d MB of memory/);
  expect([watches().length > 0, workers.length > 0]).toEqual([true, true]);
  await search.close();
  expect([watches(), workers.filter((worker) => worker.threadId !== -1)]).toEqual([[], []]);
});
