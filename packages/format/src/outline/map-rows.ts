// The ways to draw the files of a map: as trees of symbols, as one row each, or folded into their folders.
import { baseName, comparePaths, type MapFile, type MapItem, parentPath } from '@grepkit/core';
import { counted, kindLabel } from '../notes.js';
import { visible, visiblePath } from '../visible.js';
import { lineSpan } from './outline-items.js';

export interface ListingPlan {
  /** How many names a file shows. One that shows any keeps its row in a folded folder. */
  namesOf(file: MapFile): number;
  /** Each of these folders stands for all that is in it. */
  folded?: Set<string>;
  /** Whether a file with no names, in a folder that is not folded, is listed. */
  isListed?(file: MapFile): boolean;
}

/** A title or a heading is quoted, so that its own commas and numbers aren't taken for ours. */
const nameOf = (name: string): string => visible(/\s/.test(name) ? JSON.stringify(name) : name);
const labelOf = ({ kind, name, lineRange }: MapItem): string =>
  `${kind === 'impl' || kind === 're-export' ? visible(name) : nameOf(name)} ${lineSpan(lineRange)}`;

/** Neighbours of one kind share a line, and a symbol's members follow it if none has members of its own. */
function tree(items: MapItem[], withMembers: boolean, indent = '  '): string[] {
  const lines: string[] = [];
  let openKind: string | undefined;
  for (const item of items.toSorted((a, b) => a.lineRange.start - b.lineRange.start)) {
    const members = withMembers ? item.members : [];
    const kind = kindLabel(item.kind);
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

/** A file's row under `folder`, with its first `most` names. */
export function rowOf({ path, count, names }: MapFile, most: number, folder = parentPath(path)): string {
  const shown = names.slice(0, most).map(nameOf);
  const more = count > shown.length ? ` +${count - shown.length}` : '';
  const name = folder === parentPath(path) ? baseName(path) : path.slice(folder.length + 1);
  return `  ${visiblePath(name)}: ${shown.join(', ')}${more}`;
}

const isNamedForItsSymbol = ({ path, count, names }: MapFile): boolean =>
  count === 1 && baseName(path).startsWith(`${names[0]}.`);

/** The files under their folders: the root first, and examples and the like last. Files with no names share their folder's line. */
export function listing(files: MapFile[], { namesOf, folded, isListed }: ListingPlan): string[] {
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
  const isLast = ([folder, within]: [string, MapFile[]]): number =>
    Number(folder !== '' && within.every(({ role }) => role === 'aside'));
  const hasNames = (file: MapFile): boolean => file.names.length > 0 && namesOf(file) > 0;
  return [...folders]
    .sort((a, b) => isLast(a) - isLast(b) || comparePaths(a[0], b[0]))
    .flatMap(([folder, within]) => {
      const isFolded = folded?.has(folder);
      // A row such as `Cart.java: Cart` would say no more than the file's name.
      const hasRow = (file: MapFile): boolean => hasNames(file) && (isFolded || !isNamedForItsSymbol(file));
      const rows = within.filter(hasRow).map((file) => rowOf(file, namesOf(file), folder));
      const bare = isFolded
        ? []
        : within.filter((file) => !hasRow(file) && (hasNames(file) || (isListed?.(file) ?? true)));
      const tally = isFolded || rows.length + bare.length < within.length ? [tallyOf(within)] : [];
      const head = [visiblePath(`${folder || '.'}/`), ...tally, ...bare.map(({ path }) => nameOf(baseName(path)))];
      return [head.join(' '), ...rows];
    });
}
