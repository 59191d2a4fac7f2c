// The MCP server with its defaults, behind the official client.
import { readdirSync, readFileSync } from 'node:fs';
import { getPriority } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { getDefaultEnvironment, StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { CACHE } from './corpora.js';

const MCP = fileURLToPath(new URL('../../../apps/mcp/dist/grepkit-mcp.js', import.meta.url));

/** The servers' cache of parsed files, which is kept apart from the user's own. */
export const SERVER_CACHE: string = join(CACHE, 'server-cache');

export interface McpSession {
  client: Client;
  pid: number;
  call(tool: string, request: Record<string, unknown>): Promise<string>;
}

/** The total in a concise answer. */
export const totalOf = (text: string): number => Number(/^\[.*?(\d+) match(?:es)? in /m.exec(text)?.[1] ?? 0);

/** A process, and all that it started. */
export function familyOf(pid: number): number[] {
  const children = readdirSync(`/proc/${pid}/task`).flatMap((task) =>
    readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').split(' ').filter(Boolean).map(Number),
  );
  return [pid, ...children.flatMap(familyOf)];
}

/** The background's parsers are the processes with a low priority. */
export function isParsing({ pid }: Pick<McpSession, 'pid'>): boolean {
  try {
    return familyOf(pid).some((member) => getPriority(member) > getPriority(pid));
  } catch {
    // One of them has just ended.
    return true;
  }
}

/** Resolves as soon as the server takes calls. `cache` stands for the user's cache folder. */
export async function connect(root: string, cache: string = SERVER_CACHE): Promise<McpSession> {
  const client = new Client({ name: 'bench', version: '0' });
  const own = Object.entries(process.env).filter(([name]) => name.startsWith('GREPKIT_'));
  const env = {
    ...getDefaultEnvironment(),
    ...(Object.fromEntries(own) as Record<string, string>),
    XDG_CACHE_HOME: cache,
  };
  const transport = new StdioClientTransport({ command: process.execPath, args: [MCP, '--root', root], env });
  await client.connect(transport);
  const call: McpSession['call'] = async (name, request) => {
    const { content } = await client.callTool({ name, arguments: request });
    return content.map((part) => (part.type === 'text' ? part.text : '')).join('');
  };
  return { client, pid: transport.pid as number, call };
}

/** Resolves once the index answers. */
export async function startIndexed(root: string): Promise<McpSession> {
  const session = await connect(root);
  do await sleep(1500);
  while (JSON.parse(await session.call('list', { max_results: 1, response_format: 'detailed' })).backend !== 'index');
  return session;
}

/** A process's CPU time so far, in hundredths of a second. */
function ticksOf(pid: number): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ').slice(11) ?? [];
  return Number(user) + Number(system);
}

/** Resolves once nothing is being parsed, and the server itself has used next to no CPU for two seconds. */
export async function backgroundDone(session: Pick<McpSession, 'pid'>): Promise<void> {
  for (let before = -Infinity; isParsing(session) || ticksOf(session.pid) - before > 3; await sleep(2000))
    before = ticksOf(session.pid);
}

/** Resolves once the index answers, and the background work is done. */
export async function startMcp(root: string): Promise<McpSession> {
  const session = await startIndexed(root);
  await backgroundDone(session);
  return session;
}

/** The client's own code is not what is timed, so it is compiled first, against a server that is then thrown away. */
export async function warmClient(): Promise<void> {
  const { call, client } = await startIndexed(fileURLToPath(new URL('../src', import.meta.url)));
  for (let i = 0; i < 500; i++) await call('list', {});
  await client.close();
}

export function residentMegabytes(pid: number, field: 'VmRSS' | 'VmHWM' = 'VmRSS'): number {
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

/** The sum of the peaks of the server and the parsers that it has now. */
export function familyMegabytes({ pid }: McpSession): number {
  return familyOf(pid).reduce((sum, member) => sum + residentMegabytes(member, 'VmHWM'), 0);
}
