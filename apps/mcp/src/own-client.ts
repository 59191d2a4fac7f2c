// A connection from the server to itself, in memory. A rehearsal goes through it, so that the SDK's code is compiled too.
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import type { Approach } from '@grepkit/dispatcher';
import { createTools } from '@grepkit/format';
import { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio';
import { createToolServer } from './tool-server.js';

const GREETING = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'grepkit', version: '0' } };

export const throughMcp: Approach = (search) => {
  const [toServer, fromServer] = [new PassThrough(), new PassThrough()];
  serveStdio(() => createToolServer(createTools(search)), {
    transport: new StdioServerTransport(toServer, fromServer),
  });
  const replies = createInterface(fromServer);
  let id = 0;
  async function ask(method: string, params: object): Promise<void> {
    const reply = once(replies, 'line');
    toServer.write(`${JSON.stringify({ method, params, jsonrpc: '2.0', id: id++ })}\n`);
    await reply;
  }
  const greeted = ask('initialize', GREETING);
  return async ({ action = 'grep', ...fields }) => {
    await greeted;
    await ask('tools/call', { name: action, arguments: fields });
  };
};
