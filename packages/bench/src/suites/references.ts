// A warm `references` call beside one ripgrep scan for the same name, over rare and common names.
import { setTimeout as sleep } from 'node:timers/promises';
import type { BenchOptions } from '../bench-options.js';
import { ripgrep, ripgrepCount } from '../contestants.js';
import { backgroundDone, startIndexed, warmClient } from '../mcp-session.js';
import { geometricMean, printTable, timed } from '../measure.js';

/** A function's name where it is defined, in Rust, TypeScript, Python, Go or C. */
const DEFINITION = String.raw`(?:\b(?:fn|function|def|func) |^(?:int|void|bool) )([A-Za-z_]\w{3,})[(<]`;
const NAMES_IN_CLASS = 15;
const NAMES_TRIED = 150;

/** Evenly spaced picks, which start at a place that the seed chooses. */
function spread<Item>(items: Item[], count: number, seed: number): Item[] {
  const step = Math.max(1, Math.floor(items.length / count));
  return items.filter((_, i) => i % step === seed % step).slice(0, count);
}

export async function references({ root, seed }: BenchOptions): Promise<void> {
  const defined = ripgrep(['-oIN', '-r', '$1', '-e', DEFINITION, '.'], root).value.split('\n').filter(Boolean);
  const tried = spread([...new Set(defined)].sort(), NAMES_TRIED, seed);
  const byUse = tried
    .map((name) => ({ name, lines: ripgrepCount(`\\b${name}\\b`, root).value }))
    .sort((a, b) => a.lines - b.lines);
  const classes = {
    rare: spread(byUse.slice(0, byUse.length / 2), NAMES_IN_CLASS, seed),
    common: byUse.slice(-NAMES_IN_CLASS),
  };

  await warmClient();
  const server = await startIndexed(root);
  await backgroundDone(server);
  const rows = [];
  for (const [title, names] of Object.entries(classes)) {
    const [scans, calls]: [number[], number[]] = [[], []];
    // Each name is asked for once, so no call gains from an earlier one for the same files.
    for (const { name } of names) {
      scans.push(ripgrepCount(`\\b${name}\\b`, root).ms);
      await sleep(100);
      calls.push((await timed(() => server.call('references', { symbol: name, role: ['call'] }))).ms);
    }
    const [scan, call] = [geometricMean(scans), geometricMean(calls)];
    const lines = geometricMean(names.map((one) => one.lines));
    rows.push({
      names: title,
      'lines with the name': lines,
      'ripgrep, ms': scan,
      'references, ms': call,
      'share of a scan': call / scan,
    });
  }
  await server.client.close();
  const overall = { names: 'both', 'share of a scan': geometricMean(rows.map((row) => row['share of a scan'])) };
  printTable('Callers, beside one ripgrep scan (geometric means)', [...rows, overall]);
}
