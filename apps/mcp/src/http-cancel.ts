// Ends the work of an HTTP call that was cancelled, or whose connection dropped.
//
// A 2026 client cancels by dropping the connection. A 2025 client posts a notice that names the call's id, and the SDK
// hands that to a new server, which knows of no call. Ids are small numbers that all clients use, so each client gets an
// unguessable session id, and a notice reaches only the calls that came with the same one. Nothing is kept for a session.
import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import {
  createMcpHandler,
  isInitializeRequest,
  isJSONRPCNotification,
  isJSONRPCRequest,
  type JSONRPCNotification,
  type McpServer,
} from '@modelcontextprotocol/server';

const SESSION_HEADER = 'mcp-session-id';

/** One HTTP request, which holds one call or a batch of them. */
interface Exchange {
  session: string;
  /** The ids of its calls that have not been cancelled. */
  ids: Set<unknown>;
  server?: McpServer;
}

export function cancellableHandler(
  createServer: () => McpServer,
): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const running = new Set<Exchange>();

  function cancel(notice: JSONRPCNotification, from: string): void {
    for (const { session, ids, server } of running) {
      if (session !== from || !ids.delete(notice.params?.requestId)) continue;
      // A cancelled call gets no reply, so its response ends only when its server closes.
      if (ids.size === 0) void server?.close();
      else server?.server.transport?.onmessage?.(notice);
    }
  }

  async function answer(request: Request, response: ServerResponse): Promise<Response> {
    // The SDK says what is wrong with a body that is not JSON.
    const parsedBody: unknown = await request
      .clone()
      .json()
      .catch(() => undefined);
    if (response.destroyed) return new Response();
    const messages = [parsedBody].flat();
    // A client that sends no session id can't be told from another, so it shares one with nobody.
    const session = request.headers.get(SESSION_HEADER) || randomUUID();
    if (messages.some(isInitializeRequest)) response.setHeader(SESSION_HEADER, randomUUID());
    for (const notice of messages.filter(isJSONRPCNotification)) {
      if (notice.method === 'notifications/cancelled') cancel(notice, session);
    }

    const exchange: Exchange = { session, ids: new Set(messages.filter(isJSONRPCRequest).map(({ id }) => id)) };
    running.add(exchange);
    // The SDK learns of a drop from the signal of a `Request`, which stops firing if that object is garbage-collected.
    response.once('close', () => {
      running.delete(exchange);
      void exchange.server?.close();
    });
    const handler = createMcpHandler(() => {
      exchange.server = createServer();
      return exchange.server;
    });
    return handler.fetch(request, { parsedBody });
  }

  return (request, response) => toNodeHandler({ fetch: (asWeb) => answer(asWeb, response) })(request, response);
}
