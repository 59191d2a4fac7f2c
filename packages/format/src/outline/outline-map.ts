// All of a folder within a budget. Members go first, then names, then subfolders are folded; files are dropped last.
// The files that others import most, its hubs, keep their names while the rest folds around them.
import { isTestFile, type OutlineMap, parentPath } from '@grepkit/core';
import { visible } from '../visible.js';
import { type ListingPlan, listing, type MapFile, rowOf, tallyOf, trees } from './map-rows.js';

export interface DrawnMap {
  lines: string[];
  /** What was left out, and how to get it. */
  omitted?: string;
}

/** With fewer names a file than this, more names say more than their kinds and lines. */
const MIN_TREE_NAMES = 20;
const HUB_NAMES = 6;
/** The hubs may take this much of the budget before any folder is unfolded. */
const HUB_SHARE = 0.45;
const TEST_FOLDERS_NAMED = 4;

const bytesOf = (lines: string[]): number => Buffer.byteLength(lines.join('\n')) + 1;

/** The largest n from `low` to `high` whose drawing fits, if any does. A drawing grows with n. */
function largest(
  low: number,
  high: number,
  budget: number,
  draw: (n: number) => string[],
): { n: number; lines: string[] } | undefined {
  let best: ReturnType<typeof largest>;
  for (let n = low; low <= high; n = Math.min(2 * low, (low + high) >> 1)) {
    const lines = draw(n);
    if (bytesOf(lines) > budget) high = n - 1;
    else [best, low] = [{ n, lines }, n + 1];
  }
  return best;
}

/** The subfolders in the order to fold them: deepest first, and of those the fullest. */
function foldOrder(files: MapFile[]): string[] {
  const sizes = new Map<string, number>();
  for (const { path } of files) {
    for (let folder = parentPath(path); folder !== ''; folder = parentPath(folder))
      sizes.set(folder, (sizes.get(folder) ?? 0) + 1);
  }
  return [...sizes]
    .filter(([, size]) => size < files.length)
    .map(([folder, size]) => ({ folder, size, depth: folder.split('/').length }))
    .sort((a, b) => b.depth - a.depth || b.size - a.size)
    .map(({ folder }) => folder);
}

/** One line for all of the tests, with the folders that hold most of them. */
function testsLine(tests: MapFile[]): string {
  const sizes = new Map<string, number>();
  for (const { path } of tests) {
    let folder = parentPath(path);
    while (isTestFile(`${parentPath(folder)}/`)) folder = parentPath(folder);
    sizes.set(folder, (sizes.get(folder) ?? 0) + 1);
  }
  const named = [...sizes]
    .sort((a, b) => b[1] - a[1])
    .slice(0, TEST_FOLDERS_NAMED)
    .map(([folder, size]) => `${folder || '.'}/ ${size}`);
  const more = sizes.size > named.length ? `, and ${sizes.size - named.length} more folders` : '';
  return `[Tests ${tallyOf(tests)} are folded: ${visible(named.join(', '))}${more}]`;
}

/** Every name of every file, with its kind and lines, if that fits. */
function wholeTrees(files: MapFile[], withMembers: boolean, budget: number): string[] | undefined {
  const nameBytes = files.reduce((sum, { items }) => items.reduce((more, { name }) => more + name.length, sum), 0);
  const isWhole = nameBytes < budget && files.every(({ count, items }) => items.length === count);
  return isWhole ? largest(0, 0, budget, () => trees(files, withMembers))?.lines : undefined;
}

/** Where not every file can have a name. `ranked` has the most imported files first, and `hubs` of them keep their names. */
function drawCounts(files: MapFile[], ranked: MapFile[], hubs: number, budget: number): DrawnMap {
  const places = new Map(ranked.map((file, i) => [file, i]));
  const order = foldOrder(files);
  const planOf = (named: number, unfolded: number, rows = Infinity): ListingPlan => ({
    namesOf: (file) => ((places.get(file) ?? 0) < named ? HUB_NAMES : 0),
    folded: new Set(order.slice(0, order.length - unfolded)),
    hasRow: (file) => (places.get(file) ?? 0) < rows,
  });
  const omitted = `(n) counts symbols.${hubs > 0 ? ' The most imported files have names.' : ''} Give a path for more.`;
  const unfolding = largest(0, order.length, budget, (n) => listing(files, planOf(hubs, n)));
  if (unfolding) {
    // The next folder was too large to unfold, so what room is left goes to more hubs.
    const imported = Math.min(budget, ranked.findLastIndex(({ importers }) => importers) + 1);
    const filled = largest(hubs + 1, imported, budget, (n) => listing(files, planOf(n, unfolding.n)));
    return { lines: (filled ?? unfolding).lines, omitted };
  }
  const thinned = largest(hubs, files.length, budget, (n) => listing(files, planOf(hubs, 0, n)));
  if (thinned) return { lines: thinned.lines, omitted };

  // There are too many folders even to name. Those with a hub are kept first.
  const blocks = listing(files, planOf(hubs, 0, 0))
    .join('\n')
    .split(/\n(?! )/);
  const byWorth = blocks.toSorted((a, b) => Number(b.includes('\n')) - Number(a.includes('\n')));
  const kept = new Set(largest(0, blocks.length, budget, (n) => byWorth.slice(0, n))?.lines);
  const lines = blocks.filter((block) => kept.has(block));
  return { lines, omitted: `${blocks.length - lines.length} more folders. Give a path or glob, or raise max_bytes.` };
}

function drawFiles(files: MapFile[], hasMembers: boolean, budget: number): DrawnMap {
  const full = hasMembers && wholeTrees(files, true, budget);
  if (full) return { lines: full };
  const narrow = files.length > 1 ? 'Give a path for more.' : 'Give match or symbol_kind for more.';
  const bare = wholeTrees(files, false, budget);
  if (bare) return { lines: bare, omitted: `Members are left out. ${narrow}` };

  const ranked = files.toSorted((a, b) => (b.importers ?? 0) - (a.importers ?? 0));
  let hubBytes = 0;
  const hubs = new Set<MapFile>();
  for (const file of ranked) {
    hubBytes += bytesOf([rowOf(file, HUB_NAMES), parentPath(file.path)]);
    if (!file.importers || hubBytes > budget * HUB_SHARE) break;
    hubs.add(file);
  }
  const most = files.reduce((max, { items }) => Math.max(max, items.length), 0);
  const namesUpTo = (n: number): ListingPlan => ({ namesOf: (file) => (hubs.has(file) ? Math.max(n, HUB_NAMES) : n) });
  const some =
    largest(MIN_TREE_NAMES, most, budget, (n) => trees(files, false, n)) ??
    largest(1, most, budget, (n) => listing(files, namesUpTo(n)));
  return some
    ? { lines: some.lines, omitted: `The main names are shown. ${narrow}` }
    : drawCounts(files, ranked, hubs.size, budget);
}

export function drawMap({ files, lacks_members, folds_tests }: OutlineMap, budget: number): DrawnMap {
  const full = !lacks_members && wholeTrees(files, true, budget);
  if (full) return { lines: full };
  const tests = folds_tests ? files.filter(({ path }) => isTestFile(path)) : [];
  if (tests.length === 0 || tests.length === files.length) return drawFiles(files, false, budget);
  const folded = testsLine(tests);
  const drawn = drawFiles(
    files.filter(({ path }) => !isTestFile(path)),
    !lacks_members,
    budget - bytesOf([folded]),
  );
  return { ...drawn, lines: [...drawn.lines, folded] };
}
