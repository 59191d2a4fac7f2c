// A file's selected symbols, in each of the views.
import type { OutlineFile, OutlineItem, Settings } from '@grepkit/core';
import type { Call } from '../../call.js';
import type { OutlinedFile } from '../../routing/found.js';
import { chunksOf, hasText, noteFailure } from '../../routing/found-text.js';
import { isListed, type Selected } from './select.js';

export interface SelectedFile extends OutlinedFile {
  selected: Selected[];
}

/** What a name costs beside its own bytes: its kind and lines, when printed. */
const ITEM_BYTES = 12;

function groupsOf(selected: Selected[], { view, items }: Settings): OutlineFile['groups'] {
  const groups = new Map<string, NonNullable<OutlineFile['groups']>[number]>();
  for (const { item } of selected) {
    const group = groups.get(item.kind) ?? { kind: item.kind, names: [], ...(view === 'digest' && { members: [] }) };
    groups.set(item.kind, group);
    group.names.push(item.name);
    for (const member of item.members) if (isListed(member, items)) group.members?.push(member.name);
  }
  return [...groups.values()];
}

/** A copy as plain data. The backend's own items stay in its cache. */
function fullItem(item: OutlineItem, settings: Settings, parent = item.parent): OutlineItem {
  const { name, kind, signature, astKind, isExported, isImport, isDeclaration, range, lineRange } = item;
  const members = item.members
    .filter((member) => isListed(member, settings.items))
    .map((member) => fullItem(member, settings));
  const marks = { ...(parent && { parent }), ...(isImport && { isImport }), ...(isDeclaration && { isDeclaration }) };
  return { name, kind, signature, astKind, isExported, range, lineRange, members, ...marks };
}

/** Whole lines, so that the text can be pasted into an edit; but not the rest of a minified file. */
function sourceOf({ range: { start, end } }: OutlineItem, lines: string[]): string {
  const own = lines.slice(start.line, end.line + 1);
  const last = own.at(-1) ?? '';
  if (last.length - end.column > 200) own[own.length - 1] = last.slice(0, end.column);
  return own.join('\n').slice(start.column > 200 ? start.column : 0);
}

function withText(item: OutlineItem, lines: string[], maxBytes: number): OutlineItem {
  const text = sourceOf(item, lines);
  if (Buffer.byteLength(text) <= maxBytes) return { ...item, text };
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(maxBytes));
  const lineEnd = text.lastIndexOf('\n', read);
  return { ...item, text: text.slice(0, lineEnd > 0 ? lineEnd : read), clipped: true };
}

function linesOf(call: Call, file: OutlinedFile): string[] | undefined {
  try {
    if (hasText(file)) return Array.from(chunksOf(file), String).join('').split(/\r?\n/);
  } catch (error) {
    noteFailure(call, file, error);
  }
  return undefined;
}

export function viewOf(call: Call, settings: Settings, file: SelectedFile): OutlineFile {
  const { selected } = file;
  const head = { path: file.path.toWellFormed(), lang: file.lang };
  if (settings.view === 'digest' || settings.view === 'names') return { ...head, groups: groupsOf(selected, settings) };
  const items = selected.map(({ item, parent }) => fullItem(item, settings, parent));
  const lines = settings.view === 'source' && items.length > 0 && linesOf(call, file);
  return { ...head, items: lines ? items.map((item) => withText(item, lines, settings.max_bytes)) : items };
}

function itemBytes({ name, signature, text, members }: OutlineItem): number {
  return members.reduce(
    (sum, member) => sum + itemBytes(member),
    ITEM_BYTES + Buffer.byteLength(name + signature + (text ?? '')),
  );
}

/** What a file takes of the page's budget. */
export function bytesOfView({ path, groups = [], items = [] }: OutlineFile): number {
  const names = groups.flatMap((group) => [group.kind, group.names, group.members ?? []].flat());
  return items.reduce((sum, item) => sum + itemBytes(item), Buffer.byteLength(path + names.join(' ')));
}
