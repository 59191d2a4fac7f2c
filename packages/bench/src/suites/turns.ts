// How often one default grep for a function's name shows all of the function, and what that costs in tokens beside
// `rg -n` and a read of exactly its lines. It also times `read` by name.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_LINE, type OutlineItem, type OutlineResult, type SearchResult } from '@grepkit/core';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import type { BenchOptions } from '../bench-options.js';
import { grepkit, ripgrep } from '../contestants.js';
import { type McpSession, startMcp } from '../mcp-session.js';
import { expectSame, geometricMean, median, printTable, timed } from '../measure.js';
import { randomFrom } from '../queries.js';

interface Sample {
  path: string;
  name: string;
  /** The function's lines, each after its number. */
  lines: [line: number, text: string][];
  /** What `rg -n` prints for its name. */
  hits: string;
}

const SAMPLES = 200;
const MAX_DRAWS = 20 * SAMPLES;
const LINES = { min: 13, max: 70 };
const MAX_HITS = 60;
const MAX_DEFINITIONS = 3;
const COLD_SAMPLES = 100;
const SCANS = 5;
const SOURCE_TYPES = ['c', 'go', 'ts', 'js', 'py', 'rust', 'java'].map((type) => `--type=${type}`);

async function detailed<Result>({ call }: McpSession, tool: string, request: object): Promise<Result> {
  return JSON.parse(await call(tool, { ...request, max_bytes: 1_000_000, response_format: 'detailed' }));
}

function isWanted({ name, lineRange: { start, end } }: OutlineItem): boolean {
  return /^\w+$/.test(name) && end - start + 1 >= LINES.min && end - start + 1 <= LINES.max;
}

/** The function as a sample, unless its name has too many hits or definitions. It leaves the name's files parsed. */
async function sampleOf(
  session: McpSession,
  root: string,
  path: string,
  { name, lineRange }: OutlineItem,
): Promise<Sample | undefined> {
  const { total, files } = await detailed<SearchResult>(session, 'grep', { pattern: name, output_mode: 'count' });
  if ((total.matches ?? 0) > MAX_HITS) return undefined;
  const defined = await detailed<OutlineResult>(session, 'outline', { match: `(?-i)^${name}$`, view: 'names' });
  if ((defined.total.matches ?? 0) > MAX_DEFINITIONS) return undefined;
  await session.call('grep', { pattern: name, symbols: true });

  const hits = ripgrep(['-nHS', '-j1', '-e', name, '--', ...files.map((file) => file.path)], root).value;
  expectSame(name, total.matches, hits.split('\n').length - 1);
  const texts = readFileSync(join(root, path), 'utf8').split(/\r?\n/);
  const lines = texts
    .slice(lineRange.start - 1, lineRange.end)
    .map((text, i): [number, string] => [lineRange.start + i, text]);
  return { path, name, lines, hits };
}

/** One function from each of some files, both drawn at random. */
async function drawSamples(session: McpSession, { root, seed }: BenchOptions): Promise<Sample[]> {
  const random = randomFrom(seed);
  const pick = <T>(items: T[]): T | undefined => items[Math.floor(random() * items.length)];
  const paths = ripgrep(['--files', '--path-separator=/', ...SOURCE_TYPES], root)
    .value.trimEnd()
    .split('\n')
    .sort();
  const drawn = new Set<string>();
  const samples: Sample[] = [];
  for (let draws = 0; samples.length < SAMPLES && draws < MAX_DRAWS; draws++) {
    const path = pick(paths) as string;
    const request = { path, view: 'full', symbol_kind: 'function,method', response_format: 'detailed' };
    const outline = await session.call('outline', request);
    const item =
      outline.startsWith('{') && pick((JSON.parse(outline) as OutlineResult).files[0]?.items?.filter(isWanted) ?? []);
    if (!item || drawn.size === drawn.add(item.name).size) continue;
    const sample = await sampleOf(session, root, path, item);
    if (sample) samples.push(sample);
  }
  return samples;
}

/** Whether `text` has each of the function's lines, under its path and with its number. */
function showsWhole(text: string, { path, lines }: Sample): boolean {
  const rows = text.split('\n');
  const below = rows.slice(rows.indexOf(path) + 1);
  const inFile = below.slice(
    0,
    below.concat('').findIndex((row) => !/^(?:\d+[ :-]|@ )/.test(row)),
  );
  const shown = new Set(inFile.map((row) => row.replace(/^(\d+)(?: \w+)*[:-]/, '$1:')));
  return rows.includes(path) && lines.every(([line, code]) => shown.has(`${line}:${code}`));
}

export async function turns(options: BenchOptions): Promise<void> {
  const session = await startMcp(options.root);
  const samples = await drawSamples(session, options);
  const rows = [];
  for (const sample of samples) {
    const { name, hits, lines } = sample;
    const read = await timed(() => session.call('read', { symbol: name }));
    // A long line is cut, so only the others can be checked.
    const short = lines.filter(([, code]) => code.length <= MAX_LINE);
    expectSame(`read ${name}`, showsWhole(read.value, { ...sample, lines: short }), true);
    const text = await session.call('grep', { pattern: name });
    const perfect = lines.map(([line, code]) => `${line}:${code}`).join('\n');
    rows.push({
      name,
      isWhole: showsWhole(text, sample),
      ours: countTokens(text),
      theirs: countTokens(hits + perfect),
      readMs: read.ms,
    });
  }
  await session.client.close();
  process.env.GREPKIT_NO_CACHE = '1';
  const cold = samples
    .slice(0, COLD_SAMPLES)
    .map((sample) => showsWhole(grepkit(['grep', sample.name, '.', '--concise'], options.root).value, sample));
  delete process.env.GREPKIT_NO_CACHE;

  const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);
  const missed = rows.filter(({ isWhole }) => !isWhole).map(({ name }) => name);
  printTable('One default grep for the name of a function', [
    {
      functions: rows.length,
      'shown whole, %': 100 * (1 - missed.length / rows.length),
      'cold, %': (100 * cold.filter(Boolean).length) / cold.length,
      tokens: sum(rows.map(({ ours }) => ours)) / rows.length,
      '÷ `rg -n` and a perfect read': sum(rows.map(({ ours }) => ours)) / sum(rows.map(({ theirs }) => theirs)),
      'median of that ratio': median(rows.map(({ ours, theirs }) => ours / theirs)),
    },
  ]);
  if (missed.length > 0) console.log(`\nNot shown whole: ${missed.join(', ')}`);

  const scanMs = median(samples.slice(0, SCANS).map(({ name }) => ripgrep(['-nS', '-e', name, '.'], options.root).ms));
  const readMs = geometricMean(rows.map((row) => row.readMs));
  printTable('`read` by name, through MCP', [
    { '`rg -n`, ms': scanMs, '`read`, ms': readMs, '× faster': scanMs / readMs },
  ]);
}
