// An agent that searches with grepkit's tools, through Anthropic's SDK.
import { createTools, INSTRUCTIONS } from '@grepkit/format';

/** `client` is from `@anthropic-ai/sdk`, and `search` a grepkit dispatcher. */
export async function ask(client, model, search, prompt) {
  const ours = createTools(search);
  const tools = ours.map(({ name, description, inputSchema }) => ({ name, description, input_schema: inputSchema }));
  const messages = [{ role: 'user', content: prompt }];
  for (;;) {
    const { content } = await client.messages.create({
      model,
      max_tokens: 2000,
      system: INSTRUCTIONS,
      tools,
      messages,
    });
    const results = [];
    for (const { id, name, input } of content.filter(({ type }) => type === 'tool_use')) {
      const { text, isError } = await ours.find((tool) => tool.name === name).call(input);
      results.push({ type: 'tool_result', tool_use_id: id, content: text, is_error: isError });
    }
    if (results.length === 0) return content.map(({ text }) => text).join('');
    messages.push({ role: 'assistant', content }, { role: 'user', content: results });
  }
}
