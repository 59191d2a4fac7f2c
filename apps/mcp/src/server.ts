import { INSTRUCTIONS, type Tool } from '@grepkit/format';
import { fromJsonSchema, type jsonSchemaValidator, McpServer } from '@modelcontextprotocol/server';
import manifest from '../package.json' with { type: 'json' };
import { clientRoots } from './client-roots.js';
import { notifier } from './progress.js';
import type { Workspace } from './workspace.js';

/** The SDK would refuse or strip what the schema doesn't list. The dispatcher reads it leniently, and says what it did. */
const PASS_EVERYTHING: jsonSchemaValidator = {
  getValidator: () => (input) => ({ valid: true, data: input as never, errorMessage: undefined }),
};

/** `tools` search `workspace`. If that is not open, the client's roots open it. */
export function createServer(tools: Tool[], workspace: Workspace): McpServer {
  const server = new McpServer({ name: 'grepkit', version: manifest.version }, { instructions: INSTRUCTIONS });
  for (const { name, description, inputSchema, call } of tools) {
    const annotations = { readOnlyHint: true, openWorldHint: false };
    server.registerTool(
      name,
      { description, annotations, inputSchema: fromJsonSchema(inputSchema as object, PASS_EVERYTHING) },
      async (input, context) => {
        const roots = workspace.isOpen ? [] : clientRoots(server, context);
        if (!Array.isArray(roots)) return roots;
        if (roots.length > 0) {
          server.server.setNotificationHandler('notifications/roots/list_changed', () => workspace.close());
          await workspace.open(roots);
        }
        const { text, isError } = await call(input, { signal: context.mcpReq.signal, onProgress: notifier(context) });
        return { content: [{ type: 'text', text }], ...(isError && { isError }) };
      },
    );
  }
  return server;
}
