// Serves MCP over Streamable HTTP, on loopback only. Web pages and the machine's other users can reach that too, so each
// request must come from a local origin and carry a token.
import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf, SearchError } from '@grepkit/core';
import { localhostHostValidation, localhostOriginValidation } from '@modelcontextprotocol/node';
import type { McpServer } from '@modelcontextprotocol/server';
import { cancellableHandler } from './http-cancel.js';

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Prints the address, and the token unless the user chose it. */
export async function serveHttp(createMcpServer: () => McpServer, port: string): Promise<void> {
  if (!/^\d+$/.test(port) || Number(port) > 65_535)
    throw new SearchError(
      'INVALID_REQUEST',
      `--http ${port} is not a port.`,
      'Give a number up to 65535, or 0 for any free port.',
    );
  const token = process.env.GREPKIT_MCP_TOKEN || randomBytes(24).toString('base64url');
  const guards = [localhostHostValidation(), localhostOriginValidation()];
  const handle = cancellableHandler(createMcpServer);
  const server = createServer((request, response) => {
    if (!guards.every((passes) => passes(request, response))) return;
    const given = /^Bearer +(.*)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
    if (timingSafeEqual(digest(given), digest(token))) return void handle(request, response);
    response
      .writeHead(401, { 'WWW-Authenticate': 'Bearer' })
      .end('Send the header "Authorization: Bearer TOKEN", with the token that grepkit-mcp started with.\n');
  });
  await once(server.listen(Number(port), '127.0.0.1'), 'listening').catch((error) => {
    throw new SearchError('BACKEND_FAILED', messageOf(error), 'Choose another port.');
  });
  console.error(`grepkit-mcp: listening on http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`);
  if (!process.env.GREPKIT_MCP_TOKEN) console.error(`grepkit-mcp: send the header "Authorization: Bearer ${token}"`);
}
