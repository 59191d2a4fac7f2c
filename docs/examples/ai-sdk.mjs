// An agent that searches with grepkit's tools, through the AI SDK.
import { createTools, INSTRUCTIONS } from '@grepkit/format';
import { generateText, jsonSchema, stepCountIs, tool } from 'ai';

/** `model` is any of the AI SDK's, and `search` a grepkit dispatcher. */
export async function ask(model, search, prompt) {
  const tools = createTools(search).map(({ name, description, inputSchema, execute }) => [
    name,
    tool({
      description,
      inputSchema: jsonSchema(inputSchema),
      execute: (input, { abortSignal }) => execute(input, { signal: abortSignal }),
    }),
  ]);
  const { text } = await generateText({
    model,
    system: INSTRUCTIONS,
    prompt,
    tools: Object.fromEntries(tools),
    stopWhen: stepCountIs(20),
  });
  return text;
}
