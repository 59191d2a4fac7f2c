// Each option beside ripgrep's nearest, cold through the CLI and warm through the library and MCP.
import { astGrepBackend } from '@grepkit/backend-astgrep';
import { indexBackend } from '@grepkit/backend-index';
import { rgBackend } from '@grepkit/backend-rg';
import type { SearchResult } from '@grepkit/core';
import { createDispatcher } from '@grepkit/dispatcher';
import type { BenchOptions } from '../bench-options.js';
import type { Row } from '../by-class.js';
import { CLI, ripgrep, sumOfCounts } from '../contestants.js';
import { startMcp } from '../mcp-session.js';
import { expectSame, printTable, timed, timeProcess } from '../measure.js';
import { queriesFor } from '../queries.js';

/** `same` says that ripgrep counts the same lines, or lists the same files. */
type Option = [name: string, request: Record<string, unknown>, rgArgs: string[], same?: 'lines' | 'files'];

function optionsFor([a = '', b = '', c = '', d = '']: string[]): Option[] {
  return [
    ['context', { pattern: a, context_lines: 5 }, ['-cS', a], 'lines'],
    ['whole word', { pattern: b, word_boundaries: true }, ['-cSw', b], 'lines'],
    ['invert', { pattern: c, invert_match: true }, ['-cSv', c], 'lines'],
    ['multiline', { pattern: `${d}.{0,80}?\\)`, multiline: true }, ['-cSU', '--multiline-dotall', `${d}.{0,80}?\\)`]],
    [
      'files without a match',
      { pattern: a, output_mode: 'files_without_match' },
      ['-S', '--files-without-match', a],
      'files',
    ],
    ['deep offset', { pattern: 'return', offset: 2000 }, ['-cS', 'return'], 'lines'],
    ['role', { pattern: b, role: 'call' }, ['-cS', b]],
    ['changed_since', { pattern: c, changed_since: 'HEAD' }, ['-cS', c]],
    ['list', { action: 'list' }, ['--files'], 'files'],
    ['list by glob', { action: 'list', glob: '*e*t*' }, ['--files', '--type-add=t:*e*t*', '-tt', '-g!.*'], 'files'],
  ];
}

function asFlags({ action = 'grep', pattern, ...fields }: Option[1]): string[] {
  const flags = Object.entries(fields).map(
    ([name, value]) => `--${name.replaceAll('_', '-')}${value === true ? '' : `=${value}`}`,
  );
  return [String(action), '--json', ...flags, ...(pattern ? [`--regexp=${pattern}`] : [])];
}

export async function options({ root, seed }: BenchOptions): Promise<void> {
  const queries = queriesFor(root, seed);
  const search = createDispatcher({ root, backends: [indexBackend(), rgBackend(), astGrepBackend()] });
  await search.ready();
  const { call, client } = await startMcp(root);
  const rows: Row[] = [];
  for (const [name, fields, rgArgs, same] of optionsFor(queries.name)) {
    const request = fields.action ? fields : { ...fields, timeout_ms: 300_000 };
    const library = await timed(() => search.run(request));
    // A corpus with no commit has nothing to differ from.
    if (!library.value.success && name === 'changed_since') continue;
    const rg = ripgrep([...rgArgs, '.'], root);
    // A role search that meets a file with no grammar exits with 2.
    const cli = timeProcess(process.execPath, [CLI, ...asFlags(request)], root, 2);
    const mcp = await timed(() =>
      call(String(fields.action ?? 'grep'), {
        ...request,
        response_format: 'detailed',
        ...(!fields.action && { symbols: false }),
      }),
    );
    const { total } = library.value as SearchResult;
    for (const { value } of [cli, mcp])
      expectSame(name, JSON.stringify(JSON.parse(value).total), JSON.stringify(total));
    if (same)
      expectSame(
        name,
        total.matches ?? total.files,
        same === 'lines' ? sumOfCounts(rg.value) : rg.value.split('\n').length - 1,
      );
    rows.push({
      option: name,
      'rg, ms': rg.ms,
      'CLI cold, × rg': cli.ms / rg.ms,
      'library warm, × rg': library.ms / rg.ms,
      'MCP warm, × rg': mcp.ms / rg.ms,
    });
  }
  await Promise.all([search.close(), client.close()]);
  printTable('Options: time as a multiple of ripgrep’s', rows);
}
