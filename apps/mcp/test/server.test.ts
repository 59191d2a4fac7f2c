import { chmodSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { pathToFileURL } from 'node:url';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { isAlive, MCP, PATIENTLY, start } from '../../../test/support/cli.js';
import { tempTree } from '../../../test/support/trees.js';

const FILES = { 'a.txt': 'wren\n'.repeat(5), 'k.pem': 'wren\n' };

async function startHttp(cwd, env = {}) {
  const { seen } = start(MCP, cwd, ['--http', '0'], env);
  await vi.waitFor(() => expect(seen.stderr).toMatch(/Bearer .*"/), PATIENTLY);
  return { url: new URL(/http:\S+/.exec(seen.stderr)[0]), Authorization: /Bearer [^"]+/.exec(seen.stderr)[0] };
}

describe.each([
  ['2025', {}],
  ['2026', { versionNegotiation: { mode: 'auto' } }],
])('the %s protocol', (year, options) => {
  async function connect(transport, roots?) {
    const client = new Client({ name: 'test', version: '0' }, { ...options, capabilities: roots && { roots: {} } });
    if (roots)
      client.setRequestHandler('roots/list', () => ({
        roots: roots.map((root) => ({ uri: pathToFileURL(root).href })),
      }));
    await client.connect(transport);
    onTestFinished(() => client.close());
    expect(client.getNegotiatedProtocolVersion()).toContain(year);
    const call = async (name, fields, more?) => {
      const { content, isError = false } = await client.callTool({ name, arguments: fields }, more);
      return { text: content[0].text, isError };
    };
    return { client, call };
  }
  const stdio = (cwd, args = [], env = {}) =>
    new StdioClientTransport({
      command: process.execPath,
      args: [MCP, ...args],
      cwd,
      env: { GREPKIT_NO_INSTALL: '1', ...env },
    });

  test('the tools are read-only, with flat schemas, and take fields that they do not list', async () => {
    const { client, call } = await connect(stdio(tempTree(FILES), ['--deny', '*.pem']));
    const { tools } = await client.listTools();
    expect(tools.map(({ name, annotations }) => [name, annotations.readOnlyHint])).toEqual(
      ['grep', 'outline', 'structural', 'list'].map((name) => [name, true]),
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
    const { client, call } = await connect(stdio(top, ['--unified', '--root', 'one', '--root', 'two']));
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

  test("in a home folder it searches the client's roots, or says what to set", async () => {
    const home = tempTree({ diary: '', 'project/a': '' });
    const offered = await connect(stdio(home, [], { HOME: home }), [`${home}/project`]);
    expect((await offered.call('list', {})).text).toBe('a\n[1 file]');
    const bare = await connect(stdio(home, [], { HOME: home }));
    expect(await bare.call('list', {})).toEqual({ isError: true, text: expect.stringContaining('--root') });
  });

  test('cancelling a call ends its work', async () => {
    const rg = `${tempTree({ rg: '#!/bin/sh\n[ "$2" = --version ] && echo ripgrep 15.0.0 && exit\necho $$ > "$0.pid"\nexec sleep 60\n' })}/rg`;
    chmodSync(rg, 0o755);
    const { call } = await connect(stdio(tempTree(FILES), ['--backend', 'rg'], { GREPKIT_RG: rg }));
    const controller = new AbortController();
    const calling = call('grep', { pattern: 'wren', timeout_ms: 60_000 }, { signal: controller.signal }).catch(
      () => 'cancelled',
    );
    const pid = await vi.waitFor(() => Number(/\d+\n/.exec(readFileSync(`${rg}.pid`, 'utf8'))[0]), PATIENTLY);
    controller.abort();
    expect(await calling).toBe('cancelled');
    await vi.waitFor(() => expect(isAlive(pid)).toBe(false), PATIENTLY);
  });

  test('HTTP serves several clients', async () => {
    const { url, Authorization } = await startHttp(tempTree(FILES));
    for (const _ of [1, 2]) {
      const { call } = await connect(
        new StreamableHTTPClientTransport(url, { requestInit: { headers: { Authorization } } }),
      );
      expect((await call('list', { glob: '*.txt' })).text).toBe('a.txt\n[1 file]');
    }
  });
});

test('HTTP refuses a wrong token, host or origin', async () => {
  const { url, Authorization } = await startHttp(tempTree(FILES));
  const statusFor = (headers) =>
    new Promise((resolve) =>
      request(url, { method: 'POST', headers }, (response) => resolve(response.resume().statusCode)).end('{}'),
    );
  const asked = [
    {},
    { Authorization: 'Bearer guess' },
    { Authorization, Host: 'example.com' },
    { Authorization, Origin: 'https://example.com' },
  ];
  expect([url.hostname, ...(await Promise.all(asked.map(statusFor)))]).toEqual(['127.0.0.1', 401, 401, 403, 403]);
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
