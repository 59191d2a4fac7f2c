// grepkit's tools as an MCP server. The SDK makes one for each stdio connection, and one for each HTTP request.
import { INSTRUCTIONS, type Tool } from '@grepkit/format';
import { fromJsonSchema, type jsonSchemaValidator, McpServer } from '@modelcontextprotocol/server';
import manifest from '../package.json' with { type: 'json' };
import type { BeforeCall } from './client-roots.js';
import { progressSender } from './progress.js';
import { reenterWorkingFolder } from './working-folder.js';

/** The SDK would refuse or strip what the schema doesn't list. The dispatcher reads it leniently, and says what it did. */
const PASS_EVERYTHING: jsonSchemaValidator = {
  getValidator: () => (input) => ({ valid: true, data: input as never, errorMessage: undefined }),
};

/** `followRoots` is for a server whose roots its client chooses. */
export function createToolServer(tools: Tool[], followRoots?: (server: McpServer) => BeforeCall): McpServer {
  const server = new McpServer({ name: 'grepkit', version: manifest.version }, { instructions: INSTRUCTIONS });
  const beforeCall = followRoots?.(server);
  for (const { name, description, inputSchema, call } of tools) {
    const annotations = { readOnlyHint: true, openWorldHint: false };
    server.registerTool(
      name,
      { description, annotations, inputSchema: fromJsonSchema(inputSchema as object, PASS_EVERYTHING) },
      async (input, context) => {
        reenterWorkingFolder();
        const notes = (await beforeCall?.(context)) ?? [];
        if (!Array.isArray(notes)) return notes;
        const answer = await call(input, { signal: context.mcpReq.signal, onProgress: progressSender(context) });
        // A note is an item of its own, since the answer may be JSON.
        const content = [answer.text, ...notes].map((text) => ({ type: 'text' as const, text }));
        return { content, ...(answer.isError && { isError: true }) };
      },
    );
  }
  return server;
}
