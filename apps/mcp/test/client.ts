// Connects the official client to the built server, under either protocol.
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished } from 'vitest';
import { MCP } from '../../../test/support/cli.js';

export const PROTOCOLS = ['2025', '2026'];

/** `wrapper` is a command that runs the server, such as `unshare`. */
export function stdio(cwd, args = [], env = {}, wrapper = []) {
  const [command, ...rest] = [...wrapper, process.execPath, MCP, ...args];
  return new StdioClientTransport({
    command,
    args: rest,
    cwd,
    env: { GREPKIT_NO_INSTALL: '1', XDG_CACHE_HOME: process.env.XDG_CACHE_HOME, ...env },
  });
}

/** A client with `listRoots` declares roots, and answers with the URIs that it gives. */
export async function connect(year, transport, listRoots?) {
  const client = new Client(
    { name: 'test', version: '0' },
    {
      ...(year === '2026' && { versionNegotiation: { mode: 'auto' } }),
      capabilities: listRoots && { roots: { listChanged: true } },
    },
  );
  if (listRoots)
    client.setRequestHandler('roots/list', async () => ({ roots: (await listRoots()).map((uri) => ({ uri })) }));
  await client.connect(transport);
  onTestFinished(() => client.close());
  expect(client.getNegotiatedProtocolVersion()).toContain(year);

  /** The text holds each item of the answer, one after another. */
  const call = async (name, fields, options?) => {
    const { content, isError = false } = await client.callTool({ name, arguments: fields }, options);
    return { text: content.map(({ text }) => text).join('\n'), isError };
  };
  const backend = async () => JSON.parse((await call('list', { response_format: 'detailed' })).text).backend;
  return { client, call, backend };
}
