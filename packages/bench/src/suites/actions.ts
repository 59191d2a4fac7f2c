// Every action through every way in. Each way gets the same requests, and must list the same files.
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { astGrepBackend } from '@grepkit/backend-astgrep';
import { indexBackend } from '@grepkit/backend-index';
import { rgBackend } from '@grepkit/backend-rg';
import { createDispatcher } from '@grepkit/dispatcher';
import type { BenchOptions } from '../bench-options.js';
import type { Row } from '../by-class.js';
import { grepkit, grepkitWithEmptyCache, ripgrep, ripgrepCount } from '../contestants.js';
import { backgroundDone, SERVER_CACHE, startMcp, warmClient } from '../mcp-session.js';
import { expectSame, geometricMean, median, printTable, type Timed, timed } from '../measure.js';
import { queriesFor } from '../queries.js';

type Request = { action: string } & Record<string, string>;
/** Gives the result as JSON. */
type Way = (request: Request) => Timed<string> | Promise<Timed<string>>;

const NAMES = 3;
const PAUSE_MS = 100;

/** Each is about a name, and a file that has it. */
const REQUESTS: Record<string, (name: string, file: string) => Request> = {
  grep: (pattern) => ({ action: 'grep', pattern }),
  'find, a few words': (name) => ({ action: 'find', query: name.replace(/_|(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase() }),
  'read, a name': (symbol) => ({ action: 'read', symbol }),
  'read, a line': (_, file) => ({ action: 'read', at: `${file}:1` }),
  references: (symbol) => ({ action: 'references', symbol }),
  'outline, a file': (_, path) => ({ action: 'outline', path }),
  'outline, a folder': (_, file) => ({ action: 'outline', path: dirname(file) }),
  'structural, a name': (name) => ({ action: 'structural', pattern: `${name}($$$)` }),
  'list, a rough name': (_, file) => ({ action: 'list', query: file.replace(/.*\/|\.\w+$/g, '').toLowerCase() }),
};

/** The field that a command takes as its first operand. A `path` is an operand too, and the others are flags. */
const OPERANDS = ['pattern', 'path'];

function argumentsOf({ action, ...fields }: Request): string[] {
  const given = Object.entries(fields).flatMap(([name, value]) =>
    OPERANDS.includes(name) ? value : [`--${name}`, value],
  );
  return [action, '--json', ...given];
}

export async function actions({ root, seed }: BenchOptions): Promise<void> {
  const subjects = queriesFor(root, seed)
    .name.slice(0, NAMES)
    .map((name) => [name, ripgrep(['-lw', '--sort=path', name], root).value.split('\n')[0] as string] as const);
  const rows = new Map(Object.keys(REQUESTS).map((what): [string, Row] => [what, { '': what }]));
  const listed = new Map<string, string>();

  async function measure(column: string, way: Way): Promise<void> {
    for (const [what, requestFor] of Object.entries(REQUESTS)) {
      const times: number[] = [];
      for (const request of subjects.map(([name, file]) => requestFor(name, file))) {
        await sleep(PAUSE_MS);
        const { ms, value } = await way(request);
        const [key, paths] = [
          JSON.stringify(request),
          JSON.parse(value)
            .files.map(({ path }: Row) => path)
            .join(),
        ];
        expectSame(`${key} through ${column}`, paths, listed.get(key) ?? paths);
        listed.set(key, paths);
        times.push(ms);
      }
      (rows.get(what) as Row)[column] = geometricMean(times);
    }
  }

  process.env.XDG_CACHE_HOME = SERVER_CACHE;
  await warmClient();
  const server = await startMcp(root);
  await measure('MCP', ({ action, ...fields }) =>
    timed(() => server.call(action, { ...fields, response_format: 'detailed' })),
  );
  await server.client.close();

  const search = createDispatcher({ root, backends: [indexBackend(), rgBackend(), astGrepBackend({ cache: true })] });
  await search.ready();
  await Promise.all([search.rehearse(), backgroundDone(process)]);
  await measure('library', (request) => timed(async () => JSON.stringify(await search.run(request))));
  await search.close();

  const command: Way = (request) => grepkit(argumentsOf(request), root, true);
  const pid = Number(/\(pid (\d+)\)/.exec(grepkit(['serve', '--detach'], root).value)?.[1]);
  try {
    await backgroundDone({ pid });
    await measure('CLI, served', command);
  } finally {
    grepkit(['serve', '--stop'], root);
  }
  await measure('CLI, with a cache', command);
  await measure('CLI, cold', (request) => grepkitWithEmptyCache(argumentsOf(request), root, true));
  const scanMs = median(subjects.map(([name]) => ripgrepCount(name, root).ms));
  printTable(`Every action, in ms; one ripgrep scan takes ${Math.round(scanMs)}`, [...rows.values()]);
}
