import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished, test } from 'vitest';
import { MCP } from '../../../test/support/cli.js';
import { tempTree } from '../../../test/support/trees.js';

test('a client that asks for progress hears of an install', async () => {
  const cwd = tempTree({ 'a.kt': 'fun main() {}' });
  // With no npm on the PATH, the install fails before it reaches any registry.
  const env = { PATH: cwd, XDG_CACHE_HOME: join(cwd, '.cache') };
  const client = new Client({ name: 'test', version: '0' });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [MCP], cwd, env }));
  onTestFinished(() => client.close());
  const heard = [];
  const { content } = await client.callTool(
    { name: 'outline', arguments: { path: 'a.kt' } },
    { onprogress: (step) => heard.push(step) },
  );
  expect(heard).toMatchObject([{ progress: 1, message: 'Installing the kotlin grammar' }]);
  expect(content[0].text).toMatch(/npm is not on the PATH.*grepkit install kotlin/);
});
