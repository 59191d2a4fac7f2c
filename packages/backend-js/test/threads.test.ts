import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { codesOf, linesOf, open } from '../../../test/support/search.js';
import { tempTree } from '../../../test/support/trees.js';

const many = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`d${i % 40}/f${i}`, i % 7 ? 'lark\n' : 'wren\n']));
const built = (name) => JSON.stringify(new URL(`../../${name}/dist/index.js`, import.meta.url));

test.each([
  [30, 5, false],
  [4200, 600, true],
])(
  'a tree of %i files has %i matches; threads: %s; and the process exits without close()',
  (count, matches, threads) => {
    const script = `
    import { createDispatcher } from ${built('dispatcher')};
    import { jsBackend } from ${built('backend-js')};
    let threads = false;
    process.on('worker', () => (threads = true));
    const { total } = await createDispatcher({ backends: [jsBackend()] }).grep({ pattern: 'wren' });
    setImmediate(() => console.log(total.matches, threads));`;
    const { stdout, status } = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
      cwd: tempTree(many(count)),
      encoding: 'utf8',
      timeout: 30_000,
      env: {},
    });
    expect([stdout, status]).toEqual([`${matches} ${threads}\n`, 0]);
  },
);

test('a regex that never ends costs its deadline, and the next search works', async () => {
  const search = await open(tempTree({ a: 'aa\n', b: `${'a'.repeat(80)}!\n` }));
  const late = await search.grep({ pattern: '^(?=a)(a+)+$', timeout_ms: 2000 });
  expect([late.total, codesOf(late)]).toEqual([{ files: 1, matches: 1, exact: false }, ['timeout']]);
  expect(linesOf(late)).toEqual(['a:1']);
  expect(linesOf(await search.grep({ pattern: 'a(?=!)' }))).toEqual(['b:1']);
});

test('a look-around that never ends holds up no other search', async () => {
  const search = await open(tempTree({ slow: `${'a'.repeat(60)}!b\n`, quick: 'wren\n' }));
  const stop = new AbortController();
  const stuck = [1, 2, 3].map(() =>
    search.run({ pattern: '^(a+)+(?=b)', path: 'slow', timeout_ms: 100_000 }, { signal: stop.signal }),
  );
  expect((await search.grep({ pattern: 'wr(?=en)', path: 'quick' })).total).toEqual({
    files: 1,
    matches: 1,
    exact: true,
  });
  stop.abort();
  expect((await Promise.all(stuck)).map(({ error }) => error.code)).toEqual(Array(3).fill('CANCELLED'));
});
