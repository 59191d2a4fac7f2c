#!/usr/bin/env node
import { resolve } from 'node:path';
import { errorInfo } from '@grepkit/core';
import { createDispatcher, loadBackends } from '@grepkit/dispatcher';
import { createTools } from '@grepkit/format';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { BUILT_IN, DEFAULT_BACKENDS } from './backends.js';
import { createServer } from './server.js';

interface Flags {
  root?: string;
  backend: string;
  deny?: string[];
  unified?: boolean;
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

const flags = new Command('grepkit-mcp')
  .description('Serves grepkit to an agent over MCP, on stdio.')
  .version(manifest.version)
  .option('--root <dir>', 'The folder to search (default: the working folder)')
  .option('--backend <a,b>', 'Backends to try in order: names, modules or packages', DEFAULT_BACKENDS)
  .option('--deny <glob>', 'Never search or show these files', collect)
  .option('--unified', 'Serve one tool, unified_search, with an action field')
  .parse()
  .opts<Flags>();

try {
  const root = resolve(flags.root ?? '.');
  const search = createDispatcher({
    root,
    deny: flags.deny,
    backends: await loadBackends(flags.backend, BUILT_IN, root),
  });
  const tools = createTools(search, flags);
  serveStdio(() => createServer(tools));
  const stop = (): void => void search.close().then(() => process.exit());
  process.stdin.once('close', stop);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, stop);
} catch (error) {
  const { message, hint = '' } = errorInfo(error);
  console.error(`grepkit-mcp: ${message} ${hint}`);
  process.exit(2);
}
