#!/usr/bin/env node
// The `grepkit-mcp` command: reads its flags, and serves the tools on stdio or HTTP until it is told to stop.
import { resolve } from 'node:path';
import { WARM_BACKENDS } from '@grepkit/built-ins';
import { errorInfo } from '@grepkit/core';
import { causeAndRemedy, createTools } from '@grepkit/format';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { followClientRoots } from './client-roots.js';
import { throughMcp } from './own-client.js';
import { RootSearcher, type SearcherFlags } from './root-searcher.js';
import { createToolServer } from './tool-server.js';
import { chooseRoots } from './working-folder.js';

interface Flags extends SearcherFlags {
  root?: string[];
  http?: string;
  unified?: boolean;
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

const flags = new Command('grepkit-mcp')
  .description('Serves grepkit to an agent over MCP, on stdio or HTTP.')
  .version(manifest.version)
  .option(
    '--root <dir>',
    "A folder to search; repeat it for several (default: the working folder, or the client's roots)",
    collect,
  )
  .option('--backend <a,b>', 'Backends to try in order: names, modules or packages', WARM_BACKENDS.join())
  .option('--deny <glob>', 'Never search or show these files', collect)
  .option('--unified', 'Serve one tool, unified_search, with an action field')
  .option('--http <port>', 'Serve HTTP on 127.0.0.1, with the bearer token in GREPKIT_MCP_TOKEN or a printed one')
  .parse()
  .opts<Flags>();

const searcher = new RootSearcher(flags, throughMcp);

function stop(): void {
  // A backend that hangs must not keep the server alive.
  setTimeout(() => process.exit(), 1000).unref();
  void searcher.close().then(() => process.exit());
}

try {
  // Over HTTP, one client's roots would become every client's.
  const followsClient = flags.root === undefined && flags.http === undefined;
  const roots = flags.root?.map((root) => resolve(root)) ?? chooseRoots([]).roots;
  searcher.setRoots(roots);
  if (roots.length > 0 || !followsClient) await searcher.check();
  if (!followsClient) searcher.warmUp();

  const tools = createTools(searcher, flags);
  if (flags.http === undefined) {
    serveStdio((connection) =>
      createToolServer(tools, followsClient ? (server) => followClientRoots(server, connection, searcher) : undefined),
    );
    process.stdin.once('end', stop).once('close', stop);
  } else await (await import('./http.js')).serveHttp(() => createToolServer(tools), flags.http);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, stop);
} catch (error) {
  console.error(`grepkit-mcp: ${causeAndRemedy(errorInfo(error))}`);
  process.exit(2);
}
