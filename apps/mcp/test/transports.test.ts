// Who may call the server over HTTP, and how a call is stopped on each transport.
import { chmodSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { describe, expect, test, vi } from 'vitest';
import { isAlive, MCP, PATIENTLY, start } from '../../../test/support/cli.js';
import { IS_WINDOWS } from '../../../test/support/platform.js';
import { tempTree } from '../../../test/support/trees.js';
import { connect, PROTOCOLS, stdio } from './client.js';

const FILES = { 'a.txt': 'wren\n' };
const SLOW = { pattern: 'wren', timeout_ms: 100_000 };

async function startHttp(args = [], env = {}) {
  const { seen } = start(MCP, tempTree(FILES), ['--http', '0', ...args], env);
  await vi.waitFor(() => expect(seen.stderr).toMatch(/Bearer .*"/), PATIENTLY);
  const url = new URL(/http:\S+/.exec(seen.stderr)[0]);
  const Authorization = /Bearer [^"]+/.exec(seen.stderr)[0];
  const transport = () => new StreamableHTTPClientTransport(url, { requestInit: { headers: { Authorization } } });
  return { url, Authorization, transport };
}

/** A ripgrep that never ends. `started(n)` resolves to the process id of its nth search. */
function endlessRipgrep() {
  const script =
    '#!/bin/sh\n[ "$2" = --version ] && echo ripgrep 15.0.0 && exit\necho $$ >> "$0.pids"\nexec sleep 100\n';
  const rg = `${tempTree({ rg: script })}/rg`;
  chmodSync(rg, 0o755);
  const pids = () => readFileSync(`${rg}.pids`, 'utf8').match(/\d+\n/g);
  return {
    args: ['--backend', 'rg'],
    env: { GREPKIT_RG: rg },
    started: (n) => vi.waitFor(() => Number(pids()[n - 1].trim()), PATIENTLY),
  };
}

const ended = (pid) => vi.waitFor(() => expect(isAlive(pid)).toBe(false), PATIENTLY);

function cancellableCall({ call }) {
  const controller = new AbortController();
  call('grep', SLOW, { signal: controller.signal }).catch(() => {});
  return controller;
}

describe.skipIf(IS_WINDOWS).each(PROTOCOLS)('under the %s protocol, the work ends', (year) => {
  test('on a cancel over stdio', async () => {
    const { args, env, started } = endlessRipgrep();
    const controller = cancellableCall(await connect(year, stdio(tempTree(FILES), args, env)));
    const pid = await started(1);
    controller.abort();
    await ended(pid);
  });

  test("on a cancel over HTTP, and not another client's with the same id", async () => {
    const { args, env, started } = endlessRipgrep();
    const { transport } = await startHttp(args, env);
    const [first, second] = [await connect(year, transport()), await connect(year, transport())];
    const firstCall = cancellableCall(first);
    const firstPid = await started(1);
    const secondCall = cancellableCall(second);
    const secondPid = await started(2);
    secondCall.abort();
    await ended(secondPid);
    expect([(await second.call('list', {})).text, isAlive(firstPid)]).toEqual(['a.txt\n[1 file]', true]);
    firstCall.abort();
    await ended(firstPid);
  });

  test('when the connection drops, even after a garbage collection', async () => {
    const { args, env, started } = endlessRipgrep();
    const NODE_OPTIONS = '--expose-gc --import=data:text/javascript,setInterval(gc,20).unref()';
    const transport = (await startHttp(args, { ...env, NODE_OPTIONS })).transport();
    const session = await connect(year, transport);
    cancellableCall(session);
    const pid = await started(1);
    for (const _ of [1, 2, 3]) await session.call('list', {});
    await transport.close();
    await ended(pid);
  });
});

test.skipIf(IS_WINDOWS)('a cancel ends one call of a batch, and only for the session that made it', async () => {
  const { args, env, started } = endlessRipgrep();
  const { url, Authorization } = await startHttp(args, env);
  const headers = { Authorization, 'Content-Type': 'application/json', Accept: 'application/json, text/event-stream' };
  const post = (session, body) =>
    fetch(url, { method: 'POST', headers: { ...headers, ...session }, body: JSON.stringify(body) });
  const cancel = (requestId) => ({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId } });
  const grep = (id) => ({ jsonrpc: '2.0', id, method: 'tools/call', params: { name: 'grep', arguments: SLOW } });

  const own = { 'Mcp-Session-Id': 'own' };
  const batch = post(own, [grep(1), grep(2)]).then((response) => response.text());
  const pids = [await started(1), await started(2)];
  for (const stranger of [{}, { 'Mcp-Session-Id': 'guess' }]) await post(stranger, cancel(2));
  await post(own, cancel(1));
  await vi.waitFor(() => expect(pids.filter(isAlive)).toHaveLength(1), PATIENTLY);
  await post(own, cancel(2));
  expect(await batch).not.toContain('result');
  await Promise.all(pids.map(ended));
});

test.each(PROTOCOLS)('HTTP serves several clients under the %s protocol', async (year) => {
  const { transport } = await startHttp();
  for (const { call } of [await connect(year, transport()), await connect(year, transport())])
    expect((await call('list', {})).text).toBe('a.txt\n[1 file]');
});

test('HTTP refuses a wrong token, host or origin', async () => {
  const { url, Authorization } = await startHttp();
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
