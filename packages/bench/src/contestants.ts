// The programs that are timed.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { getDefaultEnvironment, StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { rgPath } from '@vscode/ripgrep';
import { type Timed, timeProcess } from './measure.js';

export const CLI: string = fileURLToPath(new URL('../../../apps/cli/dist/grepkit.js', import.meta.url));
const MCP = fileURLToPath(new URL('../../../apps/mcp/dist/grepkit-mcp.js', import.meta.url));

export function ripgrep(args: string[], cwd: string): Timed<string> {
  return timeProcess(rgPath, ['--no-config', ...args], cwd);
}

/** The sum of the counts that `-c` printed. */
export function sumOfCounts(output: string): number {
  return output.split('\n').reduce((sum, row) => sum + Number(row.slice(row.lastIndexOf(':') + 1)), 0);
}

/** `rg -c`, with smart case as in grepkit. `value` is how many lines match. */
export function ripgrepCount(pattern: string, cwd: string): Timed<number> {
  const { ms, value } = ripgrep(['-c', '-S', '-e', pattern, '.'], cwd);
  return { ms, value: sumOfCounts(value) };
}

/** `mayBeIncomplete` accepts exit code 2, as when a file is too large to parse. */
export function grepkit(args: string[], cwd: string, mayBeIncomplete = false): Timed<string> {
  return timeProcess(process.execPath, [CLI, ...args], cwd, mayBeIncomplete ? 2 : 1);
}

export interface McpSession {
  client: Client;
  pid: number;
  call(tool: string, request: Record<string, unknown>): Promise<string>;
}

/** The MCP server with its defaults, once its index answers. */
export async function startMcp(root: string): Promise<McpSession> {
  const client = new Client({ name: 'bench', version: '0' });
  const settings = Object.entries(process.env).filter(([name]) => name.startsWith('GREPKIT_'));
  const env = { ...getDefaultEnvironment(), ...(Object.fromEntries(settings) as Record<string, string>) };
  const transport = new StdioClientTransport({ command: process.execPath, args: [MCP, '--root', root], env });
  await client.connect(transport);
  const call: McpSession['call'] = async (name, request) => {
    const { content } = await client.callTool({ name, arguments: request });
    return content.map((part) => (part.type === 'text' ? part.text : '')).join('');
  };
  do await new Promise((resolve) => setTimeout(resolve, 1500));
  while (JSON.parse(await call('list', { max_results: 1, response_format: 'detailed' })).backend !== 'index');
  await new Promise((resolve) => setTimeout(resolve, 1000));
  return { client, pid: transport.pid as number, call };
}

export function residentMegabytes(pid: number, field: 'VmRSS' | 'VmHWM' = 'VmRSS'): number {
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}
