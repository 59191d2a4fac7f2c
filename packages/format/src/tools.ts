// Tool definitions for any agent framework. The MCP server serves these same ones.
import {
  ACTION_NAMES,
  ACTIONS,
  type Action,
  type CallOptions,
  parseRequest,
  type RequestSchema,
  requestSchema,
  type Searcher,
} from '@grepkit/core';
import { formatResult } from './format-result.js';

export interface ToolOptions {
  /** One tool, `unified_search`, with an `action` field. */
  unified?: boolean;
  /** Schemas for OpenAI's strict mode, where every property is required and null means "not given". */
  strict?: boolean;
}

export interface Tool {
  name: string;
  description: string;
  /** JSON Schema. */
  inputSchema: RequestSchema;
  /** The text for the model. Never throws: a failure is text too, with its remedy. */
  execute(input: unknown, options?: CallOptions): Promise<string>;
  /** `execute`, for APIs that mark a failure. */
  call(input: unknown, options?: CallOptions): Promise<{ text: string; isError: boolean }>;
}

function strictSchema({ properties, required }: RequestSchema): RequestSchema {
  const nullable = Object.entries(properties).map(([name, property]) => {
    if (required.includes(name)) return [name, property];
    return [
      name,
      { ...property, type: [property.type, 'null'], ...(property.enum && { enum: [...property.enum, null] }) },
    ];
  });
  return {
    type: 'object',
    properties: Object.fromEntries(nullable),
    required: Object.keys(properties),
    additionalProperties: false,
  };
}

/** OpenAI hands over a call's arguments as JSON text. */
function argumentsOf(input: unknown): unknown {
  try {
    return typeof input === 'string' ? JSON.parse(input) : (input ?? {});
  } catch {
    return input;
  }
}

export function createTools(search: Searcher, { unified, strict }: ToolOptions = {}): Tool[] {
  function tool(name: string, actions: readonly Action[]): Tool {
    const schema = requestSchema(actions);
    const call: Tool['call'] = async (input, { signal, onProgress } = {}) => {
      const given = argumentsOf(input);
      const request = unified || typeof given !== 'object' || Array.isArray(given) ? given : { ...given, action: name };
      const result = await search.run(request, { signal, onProgress, for_agent: true });
      if (!result.success) return { text: formatResult(result), isError: true };
      const { settings } = parseRequest(request, search);
      return {
        text: settings.response_format === 'concise' ? formatResult(result, settings) : JSON.stringify(result),
        isError: false,
      };
    };
    return {
      name,
      description: actions.map((action) => (unified ? `${action}: ` : '') + ACTIONS[action].description).join('\n'),
      inputSchema: strict ? strictSchema(schema) : schema,
      execute: async (input, options) => (await call(input, options)).text,
      call,
    };
  }
  return unified ? [tool('unified_search', ACTION_NAMES)] : ACTION_NAMES.map((action) => tool(action, [action]));
}
