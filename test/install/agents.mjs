// Runs in a project that has the packages installed. Each model is a mock that calls grep, and then repeats its reply.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import Anthropic from '@anthropic-ai/sdk';
import { jsBackend } from '@grepkit/backend-js';
import { createDispatcher } from '@grepkit/dispatcher';
import { MockLanguageModelV3 } from 'ai/test';
import OpenAI from 'openai';
import * as aiSdk from './ai-sdk.mjs';
import * as anthropic from './anthropic.mjs';
import * as openai from './openai.mjs';

const search = createDispatcher({ root: 'shop', backends: [jsBackend()] });
const REQUEST = { pattern: 'FIXME', context_lines: 0 };
const REPLY = 'scripts/report.py\n5:    # FIXME: quote the name\n[1 match in 1 file]';
const answering = (respond) => ({
  apiKey: 'unused',
  fetch: async (_, { body }) => Response.json(respond(JSON.parse(body))),
});

test('the AI SDK', async () => {
  const model = new MockLanguageModelV3({
    async doGenerate({ prompt }) {
      const result = prompt.at(-1).content[0].output?.value;
      const part = result
        ? { type: 'text', text: result }
        : { type: 'tool-call', toolCallId: '1', toolName: 'grep', input: JSON.stringify(REQUEST) };
      return {
        content: [part],
        finishReason: { unified: result ? 'stop' : 'tool-calls' },
        usage: { inputTokens: {}, outputTokens: {} },
        warnings: [],
      };
    },
  });
  assert.equal(await aiSdk.ask(model, search, 'What is left to do?'), REPLY);
});

test("Anthropic's client", async () => {
  const client = new Anthropic(
    answering(({ messages, tools }) => {
      const result = messages.at(-1).content[0].content;
      return {
        content: [
          result ? { type: 'text', text: result } : { type: 'tool_use', id: '1', name: tools[0].name, input: REQUEST },
        ],
      };
    }),
  );
  assert.equal(await anthropic.ask(client, 'mock', search, 'What is left to do?'), REPLY);
});

test("OpenAI's client, in strict mode", async () => {
  const client = new OpenAI(
    answering(({ messages, tools: [{ function: grep }] }) => {
      const { role, content } = messages.at(-1);
      const nulls = Object.fromEntries(grep.parameters.required.map((name) => [name, null]));
      const call = {
        id: '1',
        type: 'function',
        function: { name: grep.name, arguments: JSON.stringify({ ...nulls, ...REQUEST }) },
      };
      return {
        choices: [{ message: { role: 'assistant', ...(role === 'tool' ? { content } : { tool_calls: [call] }) } }],
      };
    }),
  );
  assert.equal(await openai.ask(client, 'mock', search, 'What is left to do?'), REPLY);
});
