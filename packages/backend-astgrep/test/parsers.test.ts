import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { cachedLibrary } from '../src/grammars/locate.js';
import { PINS } from '../src/grammars/pins.js';
import { Pool } from '../src/parsers/pool.js';
import { project } from './project.js';

const { search, write, file, root } = project([]);
/** A rule whose cost grows with a high power of the nesting, so that it never ends on this text. */
const SLOW_TEXT = `${'f('.repeat(400)}${')'.repeat(400)}`;
const slowRule = (depth = 5) =>
  depth === 0 ? { kind: 'class' } : { kind: 'call_expression', has: { ...slowRule(depth - 1), stopBy: 'end' } };

test.skipIf(process.platform === 'win32')(
  'a parser that dies costs one file, and the next ones are parsed',
  async () => {
    const pool = new Pool();
    const { signal } = new AbortController();
    const parsers = () =>
      spawnSync('pgrep', ['-P', `${process.pid}`, '-f', 'parser-process'], { encoding: 'utf8' }).stdout.match(/\d+/g) ??
      [];
    const others = parsers();
    await pool.start(1);
    const [pid] = parsers().filter((each) => !others.includes(each));
    const plans = [{ lang: 'typescript', config: { rule: slowRule() }, needs: [], captures: [], patterns: [] }];
    const doomed = pool.run('match', { lang: 'typescript', file: '', text: SLOW_TEXT, plans }, signal);
    const rest = Array.from({ length: 40 }, () =>
      pool.run('outline', { lang: 'python', file: '', text: 'def f(): pass' }, signal),
    );
    process.kill(Number(pid), 'SIGKILL');
    expect((await doomed).failure).toEqual({ code: 'not_parsed', reason: 'the parser crashed (SIGKILL)' });
    expect((await Promise.all(rest)).map(({ output }) => output.items[0][0])).toEqual(Array(40).fill('f'));
    await pool.close();
    expect(parsers()).toEqual(others);
  },
);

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

test('a broken grammar library fails its own language only', async () => {
  const library = cachedLibrary('ruby', PINS.ruby);
  mkdirSync(dirname(library), { recursive: true });
  writeFileSync(library, 'not a library');
  await expect(search.outline({ path: file('a.rb', 'def f; end') })).rejects.toMatchObject({ code: 'BACKEND_FAILED' });
  expect((await search.outline({ path: file('a.py', 'def f(): pass') })).total.matches).toBe(1);
  rmSync(library);
});

test('a host that never closes the backend still exits', () => {
  const url = (name) => JSON.stringify(new URL(`../../${name}/dist/index.js`, import.meta.url));
  const script = `const { createDispatcher } = await import(${url('dispatcher')});
    const backends = [(await import(${url('backend-js')})).jsBackend(), (await import(${url('backend-astgrep')})).astGrepBackend()];
    const search = createDispatcher({ backends });
    await search.ready();
    console.log((await search.outline({ path: ${JSON.stringify(file('a.go', 'func f() {}'))} })).total.matches);`;
  expect(
    execFileSync(process.execPath, ['--input-type=module', '-e', script], {
      cwd: root,
      encoding: 'utf8',
      timeout: 30_000,
    }),
  ).toBe('1\n');
});
