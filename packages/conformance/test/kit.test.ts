// The kit itself: it must fail a broken backend, and show what it did not check.
import { spawnSync } from 'node:child_process';
import { jsBackend } from '@grepkit/backend-js';
import { CASES, testBackend } from '@grepkit/conformance';
import { expect, test, vi } from 'vitest';

const PLAIN = 'the backend accepts a plain search';
const LOOK_AROUND = 'look-around and back-references';

const refusing = (isRefused) => () => ({
  ...jsBackend(),
  refuse: (query) => (isRefused(query) ? 'not today' : undefined),
});
const refusingLookAround = refusing(({ pattern }) => pattern.dialect !== 'rust');

/** The kit's tests, by name. */
function testsOf(create, options?) {
  const bodies = {};
  testBackend((name, body) => (bodies[name] = body), create, options);
  return bodies;
}

test('a backend that finds nothing fails', async () => {
  const bodies = testsOf(() => ({ name: 'blind', refuse() {}, async *search() {} }));
  await expect(bodies['files come in path order']()).rejects.toThrow('deep-equal');
});

test('a backend that refuses everything fails, and passes no case', async () => {
  const bodies = testsOf(refusing(() => true));
  await expect(bodies[PLAIN]()).rejects.toThrow('not today');
  const skip = vi.fn();
  for (const { name } of CASES) await bodies[name]({ skip });
  expect(skip).toHaveBeenCalledTimes(CASES.length);
});

test('a refusal fails a case that the caller says must be answered', async () => {
  const mustAnswer = ({ pattern }, { name }) => name === LOOK_AROUND && pattern.includes('\\1');
  await expect(testsOf(refusingLookAround, { mustAnswer })[LOOK_AROUND]()).rejects.toThrow(/^Refused [^<]*not today/);
});

test('a skip names each refusal, through whatever the runner offers', async () => {
  const body = testsOf(refusingLookAround)[LOOK_AROUND];
  const skip = vi.fn();
  const warn = vi.spyOn(console, 'warn').mockImplementation(skip);
  await body({ skip });
  await body.call({ skip });
  await body();
  warn.mockRestore();
  expect(skip.mock.calls).toEqual(Array(3).fill([expect.stringMatching(/\(\?<=wren .*not today.*\\1.*not today/)]));
  expect(body.length, 'Jest and Mocha would wait for a callback').toBe(0);
});

test('node:test shows the cases that a remote backend is excused as skipped', () => {
  const dist = new URL('../dist/index.js', import.meta.url);
  const script = `import { test } from 'node:test'; import { testBackend } from '${dist}';
    testBackend((name, body) => /^ignore files/.test(name) && test(name, body), () => ({ name: 'far', remote: true }));`;
  const { stdout } = spawnSync(process.execPath, ['--test-reporter=tap', '--input-type=module', '-e', script], {
    encoding: 'utf8',
  });
  expect(stdout).toMatch(/ok 1 - ignore files.* # SKIP .*remote.*# pass 0\n# fail 0/s);
});
