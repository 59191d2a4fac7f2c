import { INSTRUCTIONS, type Tool } from '@grepkit/format';
import { fromJsonSchema, type jsonSchemaValidator, McpServer } from '@modelcontextprotocol/server';
import manifest from '../package.json' with { type: 'json' };
import { notifier } from './progress.js';

/** The SDK would refuse or strip what the schema doesn't list. The dispatcher reads it leniently, and says what it did. */
const PASS_EVERYTHING: jsonSchemaValidator = {
  getValidator: () => (input) => ({ valid: true, data: input as never, errorMessage: undefined }),
};

export function createServer(tools: Tool[]): McpServer {
  const server = new McpServer({ name: 'grepkit', version: manifest.version }, { instructions: INSTRUCTIONS });
  for (const { name, description, inputSchema, call } of tools) {
    const annotations = { readOnlyHint: true, openWorldHint: false };
    server.registerTool(
      name,
      { description, annotations, inputSchema: fromJsonSchema(inputSchema as object, PASS_EVERYTHING) },
      async (input, context) => {
        const { text, isError } = await call(input, { signal: context.mcpReq.signal, onProgress: notifier(context) });
        return { content: [{ type: 'text', text }], ...(isError && { isError }) };
      },
    );
  }
  return server;
}
