// All of a folder within a budget. Members go first, then names, then subfolders are folded; files are dropped last.
// The entry points and the files that others import most are its hubs. They keep their names while the rest folds.
import { isTestFile, type MapFile, type OutlineMap, parentPath } from '@grepkit/core';
import { visible } from '../visible.js';
import { type ListingPlan, listing, rowOf, tallyOf, trees } from './map-rows.js';

export interface DrawnMap {
  lines: string[];
  /** What was left out, and how to get it. */
  omitted?: string;
}

/** With fewer names a file than this, more names say more than their kinds and lines. */
const MIN_TREE_NAMES = 20;
/** A first look at more files than this wants their main names, and not a part of each one's tree. */
const MAX_TREE_FILES = 5;
const HUB_NAMES = 5;
/** For an entry point in the root or one folder down, which is the face of the whole project. */
const ENTRY_NAMES = 14;
/** The hubs may take this much of the budget before any folder is unfolded. */
const HUB_SHARE = 0.45;
const TEST_FOLDERS_NAMED = 4;

const bytesOf = (lines: string[]): number => Buffer.byteLength(lines.join('\n')) + 1;

/** How many names a hub keeps to the last. */
const hubNames = ({ path, role, main_names }: MapFile): number =>
  Math.min(main_names, role === 'entry' && !parentPath(path).includes('/') ? ENTRY_NAMES : HUB_NAMES);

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

/**
 * The subfolders in the order to fold them. The first `asides` hold none of the project's own code. Then come the
 * deepest, and of those the fullest.
 */
function foldOrder(files: MapFile[]): { order: string[]; asides: number } {
  const sizes = new Map<string, number>();
  const withCode = new Set<string>();
  for (const { path, role } of files) {
    for (let folder = parentPath(path); folder !== ''; folder = parentPath(folder)) {
      sizes.set(folder, (sizes.get(folder) ?? 0) + 1);
      if (role !== 'aside') withCode.add(folder);
    }
  }
  const order = [...sizes]
    .filter(([, size]) => size < files.length)
    .map(([folder, size]) => ({ folder, size, hasCode: Number(withCode.has(folder)), depth: folder.split('/').length }))
    .sort((a, b) => a.hasCode - b.hasCode || b.depth - a.depth || b.size - a.size)
    .map(({ folder }) => folder);
  return { order, asides: order.filter((folder) => !withCode.has(folder)).length };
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

/** Where not every file can have a name. `ranked` has the `hubs` first. */
function drawCounts(files: MapFile[], ranked: MapFile[], hubs: number, budget: number, isFirstLook: boolean): DrawnMap {
  const places = new Map(ranked.map((file, i) => [file, i]));
  const { order, asides } = foldOrder(files);
  const planOf = (named: number, unfolded: number, rows = Infinity): ListingPlan => ({
    namesOf: (file) => ((places.get(file) ?? 0) < named ? hubNames(file) : 0),
    folded: new Set(order.slice(0, order.length - unfolded)),
    isListed: (file) => (places.get(file) ?? 0) < rows,
  });
  const omitted = `A folded folder counts its files and symbols.${hubs > 0 ? ' Main files have names.' : ''} Give a path for more.`;
  const unfolding = largest(0, order.length - asides, budget, (n) => listing(files, planOf(hubs, n)));
  if (unfolding) {
    // What room is left goes to the names of more files, and only then to the folders of examples and the like.
    const mayBeNamed = ({ role, importers }: MapFile): unknown => (isFirstLook ? role !== 'aside' : importers);
    const own = Math.min(budget, ranked.findLastIndex(mayBeNamed) + 1);
    const named = largest(hubs + 1, own, budget, (n) => listing(files, planOf(n, unfolding.n)));
    const rest = largest(unfolding.n + 1, order.length, budget, (n) => listing(files, planOf(named?.n ?? hubs, n)));
    return { lines: (rest ?? named ?? unfolding).lines, omitted };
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

function drawFiles(files: MapFile[], hasMembers: boolean, budget: number, isFirstLook: boolean): DrawnMap {
  const full = hasMembers && wholeTrees(files, true, budget);
  if (full) return { lines: full };
  const narrow = files.length > 1 ? 'Give a path for more.' : 'Give match or symbol_kind for more.';
  const bare = wholeTrees(files, false, budget);
  if (bare) return { lines: bare, omitted: `Members are left out. ${narrow}` };

  const worthOf = ({ role, importers = 0 }: MapFile): number =>
    role === 'entry' ? Number.MAX_SAFE_INTEGER : role === 'aside' ? -1 : importers;
  const ranked = files.toSorted((a, b) => worthOf(b) - worthOf(a));
  let hubBytes = 0;
  const hubs = new Set<MapFile>();
  for (const file of ranked) {
    hubBytes += bytesOf([rowOf(file, hubNames(file)), parentPath(file.path)]);
    if (worthOf(file) <= 0 || hubBytes > budget * HUB_SHARE) break;
    hubs.add(file);
  }
  const most = files.reduce((max, { items }) => Math.max(max, items.length), 0);
  // Up to `mostMain`, n counts the main names of the project's own files. All of those come before any other name.
  const mainOf = ({ role, main_names }: MapFile): number => (role === 'aside' ? 0 : main_names);
  const mostMain = files.reduce((max, file) => Math.max(max, mainOf(file)), 0);
  const namesUpTo = (n: number): ListingPlan => ({
    namesOf: (file) =>
      Math.max(Math.min(n, mainOf(file)) + Math.max(0, n - mostMain), hubs.has(file) ? hubNames(file) : 0),
  });
  // A first look has every name or only the main ones. It is better short than filled up with private helpers.
  const [least, all] = [isFirstLook ? mostMain + most : mostMain + 1, mostMain + most];
  const draw = (n: number): string[] => listing(files, namesUpTo(n));
  const mayBeTrees = !isFirstLook || files.length <= MAX_TREE_FILES;
  const some =
    (mayBeTrees ? largest(MIN_TREE_NAMES, most, budget, (n) => trees(files, false, n)) : undefined) ??
    largest(least, all, budget, draw) ??
    largest(1, mostMain, budget, draw);
  return some
    ? { lines: some.lines, omitted: `The main names are shown. ${narrow}` }
    : drawCounts(files, ranked, hubs.size, budget, isFirstLook);
}

export function drawMap({ files, lacks_members, folds_tests }: OutlineMap, budget: number): DrawnMap {
  const full = !lacks_members && wholeTrees(files, true, budget);
  if (full) return { lines: full };
  const tests = folds_tests ? files.filter(({ path }) => isTestFile(path)) : [];
  if (tests.length === 0 || tests.length === files.length) return drawFiles(files, false, budget, folds_tests);
  const folded = testsLine(tests);
  const drawn = drawFiles(
    files.filter(({ path }) => !isTestFile(path)),
    !lacks_members,
    budget - bytesOf([folded]),
    folds_tests,
  );
  return { ...drawn, lines: [...drawn.lines, folded] };
}
