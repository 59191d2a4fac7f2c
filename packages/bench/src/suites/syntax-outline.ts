// Outlines beside `ast-grep outline`: how many of its definitions are listed, and how fast.
import { execFileSync } from 'node:child_process';
import { astGrepBackend } from '@grepkit/backend-astgrep';
import { indexBackend } from '@grepkit/backend-index';
import { jsBackend } from '@grepkit/backend-js';
import type { OutlineItem } from '@grepkit/core';
import { createDispatcher, type Dispatcher } from '@grepkit/dispatcher';
import { formatResult } from '@grepkit/format';
import type { BenchOptions } from '../bench-options.js';
import { CLI, grepkitWithEmptyCache, ripgrepCount } from '../contestants.js';
import { expectSame, median, printTable, timed } from '../measure.js';
import { astGrep, isLinux, jsonLines, type Lang, mainLanguage, typical } from '../syntax-peer.js';

interface PeerItem {
  name: string;
  signature: string;
  astKind: string;
  range: { start: { line: number }; end: { line: number } };
  members?: PeerItem[];
}

type Row = Record<string, string | number>;

const namesIn = (items: OutlineItem[]): string[] => items.flatMap(({ name, members }) => [name, ...namesIn(members)]);

/** In C, ast-grep also lists `struct inode` wherever it is used. */
function isDefinition({ astKind, signature, range }: PeerItem): boolean {
  return !astKind.endsWith('_specifier') || signature.includes('{') || range.end.line > range.start.line;
}

async function coverage(search: Dispatcher, lang: Lang, root: string, path: string): Promise<Row> {
  const ours = new Map<string, Set<string>>();
  for (let offset: number | undefined = 0; offset !== undefined; ) {
    const page = await search.outline({ path, lang, view: 'full', offset, max_bytes: 1_000_000 });
    for (const file of page.files) ours.set(file.path, new Set(namesIn(file.items ?? [])));
    offset = page.next_offset;
  }
  const { value } = astGrep(
    ['outline', '--lang', lang, '--items', 'structure', '--view', 'expanded', '--json=stream', path],
    root,
  );
  const listed = jsonLines<{ path: string; items: PeerItem[] }>(value).flatMap((file) =>
    file.items
      .flatMap((item) => [item, ...(item.members ?? [])])
      .filter(isDefinition)
      .map(({ name }) => ours.get(file.path.replace(/^\.\//, ''))?.has(name.replace(/^["']|["']$/g, ''))),
  );
  return {
    "ast-grep's definitions": listed.length,
    'listed, %': (100 * listed.filter(Boolean).length) / listed.length,
  };
}

async function warmMs(work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < 9; run++) times.push((await timed(work)).ms);
  return median(times.slice(2));
}

async function folderRow(search: Dispatcher, lang: Lang, root: string, path: string): Promise<Row> {
  const peer = typical(() => astGrep(['outline', '--lang', lang, '--items', 'structure', path], root));
  const cold = typical(() =>
    grepkitWithEmptyCache(['outline', '--backend', 'rg,js,astgrep', '--lang', lang, path], root, true),
  );
  const text = async (): Promise<string> => formatResult(await search.outline({ path, lang }));
  const warm = await warmMs(text);
  expectSame(`the warm outline of ${path} being the cold one`, `${await text()}\n` === cold.value, true);
  const times = {
    'ast-grep, ms': peer.ms,
    'cold, × ast-grep': cold.ms / peer.ms,
    'warm, ms': warm,
    'warm, times faster': peer.ms / warm,
  };
  return { path, ...(await coverage(search, lang, root, path)), ...times };
}

async function definitionRow(search: Dispatcher, root: string, name: string): Promise<Row> {
  const find = (): ReturnType<Dispatcher['outline']> => search.outline({ match: `^${name}$`, view: 'source' });
  const first = await timed(find);
  expectSame(`a definition of ${name} being found`, first.value.files[0]?.items?.[0]?.text?.includes(name), true);
  const again = await warmMs(find);
  const rg = typical(() => ripgrepCount(name, root)).ms;
  return { name, 'rg, ms': rg, 'first time, × rg': first.ms / rg, 'again, × rg': again / rg };
}

/** The most that the CLI and its parsers hold at once, sampled from /proc. */
function peakMegabytes(root: string, path: string): number {
  const script = `"$@" >/dev/null & pid=$!
    while kill -0 $pid 2>/dev/null; do ps -o rss= -p $pid --ppid $pid | awk '{ kb += $1 } END { print kb }'; sleep 0.05; done`;
  const command = [process.execPath, CLI, 'outline', '--backend', 'rg,js,astgrep', '--timeout-ms', '600000', path];
  const samples = execFileSync('bash', ['-c', script, 'bash', ...command], { cwd: root, encoding: 'utf8' });
  return Math.max(...samples.split('\n').map(Number)) / 1024;
}

export async function outline({ root }: BenchOptions): Promise<void> {
  const lang = mainLanguage(root);
  const search = createDispatcher({ root, backends: [indexBackend(), jsBackend(), astGrepBackend()] });
  await search.ready();
  const rows: Row[] = [];
  for (const path of isLinux(root) ? ['fs/ext4', 'fs'] : ['.']) rows.push(await folderRow(search, lang, root, path));
  printTable(`Outline of a folder in ${lang}`, rows);
  if (isLinux(root)) {
    const definitions: Row[] = [];
    for (const name of ['tcp_v4_do_rcv', 'do_sys_openat2', 'vfs_read', 'kmalloc_array'])
      definitions.push(await definitionRow(search, root, name));
    printTable('A definition by name, with a warm index', definitions);
    printTable('Memory', [{ path: 'drivers/net', 'peak, MB': peakMegabytes(root, 'drivers/net') }]);
  }
  await search.close();
}
