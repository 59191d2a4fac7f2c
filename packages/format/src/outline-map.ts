// All of a folder within a budget. Members go first, then names, then subfolders are folded; files are dropped last.
import { baseName, type MapItem, type OutlineMap, parentPath } from '@grepkit/core';
import { counted } from './notes.js';
import { lineSpan } from './outline-items.js';
import { visible, visiblePath } from './visible.js';

type MapFile = OutlineMap['files'][number];

export interface DrawnMap {
  lines: string[];
  /** What was left out, and how to get it. */
  omitted?: string;
}

/** With fewer names a file than this, more names say more than their kinds and lines. */
const MIN_TREE_NAMES = 20;

const bytesOf = (lines: string[]): number => Buffer.byteLength(lines.join('\n')) + 1;
/** A title or a heading is quoted, so that its own commas and numbers aren't taken for ours. */
const nameOf = (name: string): string => visible(/\s/.test(name) ? JSON.stringify(name) : name);
const labelOf = ({ name, lineRange }: MapItem): string => `${nameOf(name)} ${lineSpan(lineRange)}`;

/** Neighbours of one kind share a line, and a symbol's members follow it if none has members of its own. */
function tree(items: MapItem[], withMembers: boolean, indent = '  '): string[] {
  const lines: string[] = [];
  let openKind: string | undefined;
  for (const item of items.toSorted((a, b) => a.lineRange.start - b.lineRange.start)) {
    const members = withMembers ? item.members : [];
    const head = `${indent}${item.kind} ${labelOf(item)}`;
    if (members.some((member) => member.members.length > 0))
      lines.push([head, ...tree(members, true, `${indent}  `)].join('\n'));
    else if (members.length > 0) lines.push(`${head}: ${members.map(labelOf).join(', ')}`);
    else if (item.kind === openKind) lines[lines.length - 1] += `, ${labelOf(item)}`;
    else lines.push(head);
    openKind = members.length > 0 ? undefined : item.kind;
  }
  return lines;
}

function trees(files: MapFile[], withMembers: boolean, names = Infinity): string[] {
  return files.flatMap(({ path, count, items }) => {
    const shown = items.slice(0, names);
    const more = count > shown.length ? [`  +${count - shown.length} more`] : [];
    return [visiblePath(path), ...tree(shown, withMembers), ...more];
  });
}

/** One line a file, under its folder. Each of `folded` stands for all that is in it. */
function listing(files: MapFile[], names: number, folded = new Set<string>()): string[] {
  const folders = new Map<string, MapFile[]>();
  for (const file of files) {
    let folder = parentPath(file.path);
    for (let above = folder; above !== ''; above = parentPath(above)) if (folded.has(above)) folder = above;
    (folders.get(folder) ?? folders.set(folder, []).get(folder))?.push(file);
  }
  return [...folders].flatMap(([folder, within]) => {
    const head = visiblePath(`${folder || '.'}/`);
    if (folded.has(folder))
      return `${head} (${counted(within.length, 'file')}, ${within.reduce((sum, { count }) => sum + count, 0)})`;
    const rows = within.map(({ path, count, items }) => {
      const shown = items.slice(0, names).map(({ name }) => nameOf(name));
      const more = count > shown.length ? ` +${count - shown.length}` : '';
      return `  ${visiblePath(baseName(path))}${shown.length > 0 ? `: ${shown.join(', ')}${more}` : ` (${count})`}`;
    });
    return [head, ...rows];
  });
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

/** The drawing for the largest n from `low` to `high` that fits, if any does. A drawing grows with n. */
function largest(low: number, high: number, budget: number, draw: (n: number) => string[]): string[] | undefined {
  let best: string[] | undefined;
  for (let n = low; low <= high; n = Math.min(2 * low, (low + high) >> 1)) {
    const lines = draw(n);
    if (bytesOf(lines) > budget) high = n - 1;
    else [best, low] = [lines, n + 1];
  }
  return best;
}

export function drawMap({ files, lacks_members }: OutlineMap, budget: number): DrawnMap {
  const nameBytes = files.reduce((sum, { items }) => items.reduce((more, { name }) => more + name.length, sum), 0);
  const isWhole = nameBytes < budget && files.every(({ count, items }) => items.length === count);
  const narrow = files.length > 1 ? 'Give a path for more.' : 'Give match or symbol_kind for more.';
  const most = files.reduce((max, { items }) => Math.max(max, items.length), 0);

  const full = isWhole && !lacks_members && largest(0, 0, budget, () => trees(files, true));
  if (full) return { lines: full };
  const bare = isWhole && largest(0, 0, budget, () => trees(files, false));
  if (bare) return { lines: bare, omitted: `Members are left out. ${narrow}` };
  const some =
    largest(MIN_TREE_NAMES, most, budget, (n) => trees(files, false, n)) ??
    largest(1, most, budget, (n) => listing(files, n));
  if (some) return { lines: some, omitted: `The main names are shown. ${narrow}` };

  const order = foldOrder(files);
  const folding = (unfolded: number): string[] => listing(files, 0, new Set(order.slice(0, order.length - unfolded)));
  const counts = largest(0, order.length, budget, folding);
  if (counts) return { lines: counts, omitted: `(n) counts symbols. ${narrow}` };
  const all = folding(0);
  const lines = largest(0, all.length, budget, (n) => all.slice(0, n)) ?? [];
  return { lines, omitted: `${all.length - lines.length} more entries. Give a path or glob, or raise max_bytes.` };
}
