// The MCP server's tools, start and end, through the official client.
import { rmSync } from 'node:fs';
import { writeTree } from '@grepkit/conformance';
import { describe, expect, test, vi } from 'vitest';
import { MCP, PATIENTLY, start } from '../../../test/support/cli.js';
import { canRun, IS_WINDOWS } from '../../../test/support/platform.js';
import { tempTree } from '../../../test/support/trees.js';
import { connect, PROTOCOLS, stdio } from './client.js';

const FILES = { 'a.txt': 'wren\n'.repeat(5), 'k.pem': 'wren\n' };

describe.each(PROTOCOLS)('the %s protocol', (year) => {
  test('the tools are read-only, with flat schemas, and take fields that they do not list', async () => {
    const { client, call } = await connect(year, stdio(tempTree(FILES), ['--deny', '*.pem']));
    const { tools } = await client.listTools();
    expect(tools.map(({ name, annotations }) => [name, annotations.readOnlyHint])).toEqual(
      ['grep', 'find', 'read', 'references', 'outline', 'structural', 'list'].map((name) => [name, true]),
    );
    expect(JSON.stringify(tools)).not.toMatch(/anyOf|oneOf|\$ref|"type":\[/);
    const { text } = await call('grep', { pattern: 'wren', head_limit: '1', glob: '*', colour: true });
    expect(text).toMatch(/^a.txt\n1:wren\n\[Showing 1 of 5 .*Narrow the search.*\]\n\[grep does not use: colour.\]$/);
    expect(await call('list', { path: '..' })).toEqual({
      isError: true,
      text: expect.stringMatching(/PATH_DENIED.*Name a path under the root/),
    });
  });

  test('--unified, over several roots', async () => {
    const top = tempTree({ 'one/a': '', 'two/b': '', 'three/c': '' });
    const { client, call } = await connect(year, stdio(top, ['--unified', '--root', 'one', '--root', 'two']));
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['unified_search']);
    expect((await call('unified_search', { action: 'list' })).text).toBe('one/a\ntwo/b\n[2 files]');
    await vi.waitFor(
      async () =>
        expect(
          JSON.parse((await call('unified_search', { action: 'list', response_format: 'detailed' })).text),
        ).toMatchObject({ backend: 'index', total: { files: 2 } }),
      PATIENTLY,
    );
  });
});

test.skipIf(IS_WINDOWS)('it keeps working when its working folder is deleted and made again', async () => {
  const root = `${tempTree({ 'project/a.js': 'lark(1);\n' })}/project`;
  const { call } = await connect('2025', stdio(root));
  expect((await call('list', {})).text).toBe('a.js\n[1 file]');
  rmSync(root, { recursive: true });
  expect(await call('list', {})).toEqual({ isError: true, text: expect.stringContaining('is not a folder') });
  writeTree(root, { 'b.js': 'wren(1);\n' });
  // These need the index, a new thread and a new parser process.
  for (const [tool, pattern] of [
    ['grep', 'wren'],
    ['grep', 'wren(?=\\()'],
    ['structural', 'wren($A)'],
  ])
    expect((await call(tool, { pattern })).text).toMatch(/^b.js\n.*wren\(1\)/s);
});

test.for([
  ['an empty HOME', ['env', 'HOME=']],
  ['no home folder', ['unshare', '--map-user=54321', 'env', '-u', 'HOME']],
])('a user with %s gets answers from the index and the parser', async ([, wrapper], { skip }) => {
  skip(!canRun(...wrapper, 'true'), `It needs ${wrapper[0]} on Linux.`);
  const { call, backend } = await connect(
    '2025',
    stdio(tempTree({ 'a.py': 'def wren():\n    pass\n' }), [], {}, wrapper),
  );
  await vi.waitFor(async () => expect(await backend()).toBe('index'), PATIENTLY);
  expect((await call('outline', {})).text).toContain('function wren');
});

test('it exits when stdin closes, and at once on a root that is not there', async () => {
  const { child, done } = start(MCP, tempTree(FILES), []);
  child.stdin.end();
  expect((await done).status).toBe(0);
  expect(await start(MCP, tempTree(), ['--root', 'nowhere']).done).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not a folder'),
  });
});

test.each([
  ['--backend', 'nope', 'could not be loaded'],
  ['--deny', '{a', 'brace'],
])('%s %s stops the start', async (flag, value, cause) => {
  expect(await start(MCP, tempTree(), [flag, value]).done).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});
