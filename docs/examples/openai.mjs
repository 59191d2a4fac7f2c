// An agent that searches with grepkit's tools, through OpenAI's SDK.
import { createTools, INSTRUCTIONS } from '@grepkit/format';

/** `client` is from `openai`, and `search` a grepkit dispatcher. */
export async function ask(client, model, search, prompt) {
  const ours = createTools(search, { strict: true });
  const tools = ours.map(({ name, description, inputSchema }) => ({
    type: 'function',
    function: { name, description, parameters: inputSchema, strict: true },
  }));
  const messages = [
    { role: 'system', content: INSTRUCTIONS },
    { role: 'user', content: prompt },
  ];
  for (;;) {
    const { message } = (await client.chat.completions.create({ model, tools, messages })).choices[0];
    if (!message.tool_calls?.length) return message.content;
    messages.push(message);
    for (const { id, function: called } of message.tool_calls) {
      const content = await ours.find((tool) => tool.name === called.name).execute(called.arguments);
      messages.push({ role: 'tool', tool_call_id: id, content });
    }
  }
}
