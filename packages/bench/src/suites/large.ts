// One very large file, on disk or through a pipe: the time of a search, and the peak memory of the process that makes it.
import { spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rgPath } from '@vscode/ripgrep';
import type { Row } from '../by-class.js';
import { CLI, ripgrepCount } from '../contestants.js';
import { CACHE } from '../corpora.js';
import { expectSame, printTable, timed } from '../measure.js';

const REPORT_PEAK =
  'data:text/javascript,process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))';

/** A folder that holds one file: `copies` of `text`. */
function folderWith(name: string, text: () => string, copies: number): string {
  const folder = join(CACHE, name);
  if (existsSync(join(folder, name))) return folder;
  mkdirSync(folder, { recursive: true });
  const [partial, part] = [`${folder}.partial`, text()];
  writeFileSync(partial, '');
  for (let i = 0; i < copies; i++) appendFileSync(partial, part);
  renameSync(partial, join(folder, name));
  return folder;
}

function logFolder(): string {
  const logLine = (i: number): string => `${String(i).padStart(6, '0')} INFO request served in ${i % 97}ms\n`;
  return folderWith('log', () => Array.from({ length: 100_000 }, (_, i) => logLine(i)).join(''), 300);
}

/** Runs the CLI, with its output piped through `filter`. `source` is the start of a pipe into it. */
async function measure(
  cwd: string,
  args: string[],
  filter: string,
  source = '',
): Promise<{ ms: number; output: string; megabytes: number }> {
  const shellArgs = [
    '-c',
    `${source} "$@" | ${filter}`,
    '-',
    process.execPath,
    '--import',
    REPORT_PEAK,
    CLI,
    'grep',
    ...args,
  ];
  const { ms, value } = await timed(() => spawnSync('sh', shellArgs, { cwd, encoding: 'utf8' }));
  return { ms, output: value.stdout, megabytes: Number(/peak (\d+)/.exec(value.stderr)?.[1]) / 1024 };
}

export async function large(): Promise<void> {
  const log = logFolder();
  const line = folderWith('line', () => 'var request=1;f(x);'.repeat(52_632), 100);
  const rows: Row[] = [];
  for (const [name, folder, pattern] of [
    ['1 GB log', log, 'request'],
    ['1 GB log', log, 'served in 9\\dms$'],
    ['100 MB line', line, 'request'],
    ['100 MB line', line, 'r\\w+t=\\d'],
  ] as const) {
    ripgrepCount(pattern, folder);
    const rg = ripgrepCount(pattern, folder);
    for (const backend of ['rg', 'js', 'index,rg']) {
      const { ms, output, megabytes } = await measure(folder, ['--backend', backend, '--json', pattern], 'cat');
      expectSame(`${backend} on the ${name}`, JSON.parse(output).total.matches, rg.value);
      rows.push({
        file: name,
        pattern: `\`${pattern}\``,
        lines: rg.value,
        backend,
        '× rg -c': ms / rg.ms,
        'peak MB': megabytes,
      });
    }
  }
  printTable('Large files: a page and its exact total', rows);
  const { ms, output, megabytes } = await measure(log, ['request'], 'wc -l');
  expectSame('streaming the log', Number(output), 30_000_000);
  printTable('Large files: streaming every match', [
    { lines: Number(output), seconds: ms / 1000, 'peak MB': megabytes },
  ]);
}

export async function pipe(): Promise<void> {
  const cwd = logFolder();
  const rows: Row[] = [];
  for (const [line, filter] of [
    ['ERROR', 'wc -c'],
    ['-n 012345', 'wc -c'],
    ['in.9\\dms$', 'wc -c'],
    ['-v ERROR', 'wc -c'],
    ['-n request', 'wc -c'],
    ['request', 'head -1'],
  ] as const) {
    const args = line.split(' ');
    const shellArgs = ['-c', `cat log | "$@" | ${filter}`, '-', rgPath, '--no-config', '-S', ...args];
    const rg = await timed(() => spawnSync('sh', shellArgs, { cwd, encoding: 'utf8' }).stdout);
    const { ms, output, megabytes } = await measure(cwd, args, filter, 'cat log |');
    expectSame(`filtering by ${line}`, output, rg.value);
    rows.push({ command: `\`${line} \\| ${filter}\``, ms, '× rg': ms / rg.ms, 'peak MB': megabytes });
  }
  printTable('Filtering a 1 GB log from a pipe', rows);
}
