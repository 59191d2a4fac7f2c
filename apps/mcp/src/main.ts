#!/usr/bin/env node
import { errorInfo, SearchError } from '@grepkit/core';
import { isHomeOrAbove } from '@grepkit/files';
import { createTools } from '@grepkit/format';
import type { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { DEFAULT_BACKENDS } from './backends.js';
import { createServer } from './server.js';
import { NO_ROOT, Workspace, type WorkspaceFlags } from './workspace.js';

interface Flags extends WorkspaceFlags {
  root?: string[];
  http?: string;
  unified?: boolean;
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

const flags = new Command('grepkit-mcp')
  .description('Serves grepkit to an agent over MCP, on stdio or HTTP.')
  .version(manifest.version)
  .option('--root <dir>', 'A folder to search; repeat it for several (default: the working folder)', collect)
  .option('--backend <a,b>', 'Backends to try in order: names, modules or packages', DEFAULT_BACKENDS)
  .option('--deny <glob>', 'Never search or show these files', collect)
  .option('--unified', 'Serve one tool, unified_search, with an action field')
  .option('--http <port>', 'Serve HTTP on 127.0.0.1, with the bearer token in GREPKIT_MCP_TOKEN or a printed one')
  .parse()
  .opts<Flags>();

try {
  const workspace = new Workspace(flags);
  if (flags.root || !isHomeOrAbove(process.cwd())) await workspace.open(flags.root ?? ['.']);
  // Over HTTP, one client's roots would become every client's.
  else if (flags.http !== undefined)
    throw new SearchError(NO_ROOT.error.code, NO_ROOT.error.message, NO_ROOT.error.hint);
  const tools = createTools(workspace, flags);
  const factory = (): McpServer => createServer(tools, workspace);
  const stop = (): void => {
    // A backend that hangs must not keep the server alive.
    setTimeout(() => process.exit(), 1000).unref();
    void workspace.close().then(() => process.exit());
  };
  if (flags.http === undefined) {
    serveStdio(factory);
    process.stdin.once('end', stop).once('close', stop);
  } else await (await import('./http.js')).serveHttp(factory, flags.http);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, stop);
} catch (error) {
  const { message, hint = '' } = errorInfo(error);
  console.error(`grepkit-mcp: ${message} ${hint}`);
  process.exit(2);
}
