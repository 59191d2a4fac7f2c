// How many tokens the MCP server's answers and tool list cost an agent.
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import type { BenchOptions } from '../bench-options.js';
import { ripgrep } from '../contestants.js';
import { startMcp } from '../mcp-session.js';
import { printTable } from '../measure.js';
import { queriesFor } from '../queries.js';

export async function answers({ root, seed }: BenchOptions): Promise<void> {
  const queries = queriesFor(root, seed);
  const { call, client } = await startMcp(root);
  let largest = 0;
  const tokens = { concise: 0, rg: 0 };
  for (const pattern of Object.values(queries).flat()) {
    largest = Math.max(largest, countTokens(await call('grep', { pattern })));
    const request = { pattern, symbols: false, context_lines: 0, explain: false };
    const { files } = JSON.parse(await call('grep', { ...request, response_format: 'detailed' }));
    if (files.length === 0) continue;
    const lines = ripgrep(
      ['-nHS', '-j1', '-e', pattern, '--', ...files.map(({ path }: { path: string }) => path)],
      root,
    ).value.split('\n');
    const shown = files.flatMap(({ matches }: { matches: unknown[] }) => matches).length;
    tokens.rg += countTokens(
      lines
        .slice(0, shown)
        .map((line) => line.slice(0, 600))
        .join('\n'),
    );
    tokens.concise += countTokens(await call('grep', request));
  }
  for (const [tool, request] of [
    ['outline', {}],
    ['list', {}],
    ['grep', { pattern: '\\S{300}' }],
  ] as const) {
    largest = Math.max(largest, countTokens(await call(tool, request)));
  }
  const toolList = countTokens(JSON.stringify(await client.listTools()) + client.getInstructions());
  printTable('Tokens (o200k)', [
    {
      'concise text ÷ `rg -n`': tokens.concise / tokens.rg,
      'largest default reply': largest,
      'tool list and instructions': toolList,
    },
  ]);
  await client.close();
}
