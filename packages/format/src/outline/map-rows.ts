// The ways to draw the files of a map: as trees of symbols, as one row each, or folded into their folders.
import { baseName, type MapItem, type OutlineMap, parentPath } from '@grepkit/core';
import { counted, kindLabel } from '../notes.js';
import { visible, visiblePath } from '../visible.js';
import { lineSpan } from './outline-items.js';

export type MapFile = OutlineMap['files'][number];

export interface ListingPlan {
  /** How many names a file shows. One that shows any keeps its row in a folded folder. */
  namesOf(file: MapFile): number;
  /** Each of these folders stands for all that is in it. */
  folded?: Set<string>;
  /** Whether a file with no names, in a folder that is not folded, has a row. */
  hasRow?(file: MapFile): boolean;
}

/** A title or a heading is quoted, so that its own commas and numbers aren't taken for ours. */
const nameOf = (name: string): string => visible(/\s/.test(name) ? JSON.stringify(name) : name);
const labelOf = ({ name, lineRange }: MapItem): string => `${nameOf(name)} ${lineSpan(lineRange)}`;

/** Neighbours of one kind share a line, and a symbol's members follow it if none has members of its own. */
function tree(items: MapItem[], withMembers: boolean, indent = '  '): string[] {
  const lines: string[] = [];
  // A removed symbol's lines are those of the old file.
  const orderOf = ({ change }: MapItem): number => (change === 'removed' ? 1 : 0);
  let openKind: string | undefined;
  for (const item of items.toSorted((a, b) => orderOf(a) - orderOf(b) || a.lineRange.start - b.lineRange.start)) {
    const members = withMembers ? item.members : [];
    const kind = kindLabel(item.kind, item.change);
    const head = `${indent}${kind} ${labelOf(item)}`;
    if (members.some((member) => member.members.length > 0))
      lines.push([head, ...tree(members, true, `${indent}  `)].join('\n'));
    else if (members.length > 0) lines.push(`${head}: ${members.map(labelOf).join(', ')}`);
    else if (kind === openKind) lines[lines.length - 1] += `, ${labelOf(item)}`;
    else lines.push(head);
    openKind = members.length > 0 ? undefined : kind;
  }
  return lines;
}

export function trees(files: MapFile[], withMembers: boolean, names = Infinity): string[] {
  return files.flatMap(({ path, count, items }) => {
    const shown = items.slice(0, names);
    const more = count > shown.length ? [`  +${count - shown.length} more`] : [];
    return [visiblePath(path), ...tree(shown, withMembers), ...more];
  });
}

export function tallyOf(files: MapFile[]): string {
  return `(${counted(files.length, 'file')}, ${files.reduce((sum, { count }) => sum + count, 0)})`;
}

/** A file's row under `folder`. */
export function rowOf({ path, count, items }: MapFile, names: number, folder = parentPath(path)): string {
  const chosen = items.slice(0, names);
  // A type, its value and its namespace may share a name.
  const shown = [...new Set(chosen.map(({ name, change }) => (change ? `${change} ` : '') + nameOf(name)))];
  const more = count > chosen.length ? ` +${count - chosen.length}` : '';
  const name = folder === parentPath(path) ? baseName(path) : path.slice(folder.length + 1);
  return `  ${visiblePath(name)}${shown.length > 0 ? `: ${shown.join(', ')}${more}` : ` (${count})`}`;
}

/** The files under their folders. */
export function listing(files: MapFile[], { namesOf, folded, hasRow }: ListingPlan): string[] {
  const shownAs = new Map<string, string>();
  function outermostFold(folder: string): string {
    let shown = folder;
    for (let above = folder; folded && above !== ''; above = parentPath(above)) if (folded.has(above)) shown = above;
    shownAs.set(folder, shown);
    return shown;
  }
  const folders = new Map<string, MapFile[]>();
  for (const file of files) {
    const folder = shownAs.get(parentPath(file.path)) ?? outermostFold(parentPath(file.path));
    if (!folders.get(folder)?.push(file)) folders.set(folder, [file]);
  }
  return [...folders].flatMap(([folder, within]) => {
    const isFolded = folded?.has(folder);
    const shown = within.filter((file) => namesOf(file) > 0 || (!isFolded && (hasRow?.(file) ?? true)));
    const head = visiblePath(`${folder || '.'}/`);
    const rows = shown.map((file) => rowOf(file, namesOf(file), folder));
    return [isFolded || shown.length < within.length ? `${head} ${tallyOf(within)}` : head, ...rows];
  });
}
