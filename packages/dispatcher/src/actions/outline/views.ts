// A file's selected symbols, in each of the views.
import type { OutlineFile, OutlineItem, Settings } from '@grepkit/core';
import type { Call } from '../../call.js';
import { commentStarts, roomAbove } from '../../excerpts/comment-above.js';
import { type FileLines, linesIn, readLines } from '../../excerpts/file-lines.js';
import { MAX_BESIDE } from '../../page/clip.js';
import type { ListedFile, OutlinedFile } from '../../routing/found.js';
import { hasText } from '../../routing/found-text.js';
import { membersOf, type Selected } from './select.js';

export interface SelectedFile extends OutlinedFile {
  selected: Selected[];
  /** The version that has the removed symbols. */
  before?: OutlinedFile;
}

/** What a name costs beside its own bytes: its kind and lines, when printed. */
const ITEM_BYTES = 12;

function groupsOf(selected: Selected[], { view, items }: Settings): OutlineFile['groups'] {
  const groups = new Map<string, NonNullable<OutlineFile['groups']>[number]>();
  for (const { item, change } of selected) {
    const key = `${change} ${item.kind}`;
    const group = groups.get(key) ?? {
      kind: item.kind,
      names: [],
      ...(view === 'digest' && { members: [] }),
      ...(change && { change }),
    };
    groups.set(key, group);
    group.names.push(item.name);
    for (const member of membersOf(item, items)) group.members?.push(member.name);
  }
  return [...groups.values()];
}

/** A copy as plain data. The backend's own items stay in its cache. */
function fullItem(item: OutlineItem, settings: Settings, parent = item.parent): OutlineItem {
  const { name, kind, signature, astKind, isExported, isImport, isDeclaration, range, lineRange } = item;
  const members = membersOf(item, settings.items).map((member) => fullItem(member, settings));
  const marks = { ...(parent && { parent }), ...(isImport && { isImport }), ...(isDeclaration && { isDeclaration }) };
  return { name, kind, signature, astKind, isExported, range, lineRange, members, ...marks };
}

/** Whole lines, so that the text can be pasted into an edit; but not the rest of a minified file. */
function sourceOf({ range: { start, end }, lineRange }: OutlineItem, lines: FileLines, textStart: number): string {
  const own = linesIn(lines, { start: textStart, end: lineRange.end });
  const last = own.at(-1) ?? '';
  if (last.length - end.column > MAX_BESIDE) own[own.length - 1] = last.slice(0, end.column);
  return own.join('\n').slice(start.column > MAX_BESIDE ? start.column : 0);
}

function withText(item: OutlineItem, lines: FileLines, commentStart: number, maxBytes: number): OutlineItem {
  const hasComment = commentStart < item.lineRange.start && item.range.start.column <= MAX_BESIDE;
  const text = sourceOf(item, lines, hasComment ? commentStart : item.lineRange.start);
  const placed = { ...item, ...(hasComment && { textStart: commentStart }) };
  if (Buffer.byteLength(text) <= maxBytes) return { ...placed, text };
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(maxBytes));
  const lineEnd = text.lastIndexOf('\n', read);
  return { ...placed, text: text.slice(0, lineEnd > 0 ? lineEnd : read), clipped: true };
}

async function withTexts(call: Call, file: ListedFile, items: OutlineItem[], maxBytes: number): Promise<OutlineItem[]> {
  const ranges = items.map(({ lineRange }) => lineRange);
  const wanted = ranges.map((range) => ({ ...roomAbove(range), end: range.end }));
  const lines = items.length > 0 && hasText(file) && (await readLines(call, file, wanted, { lineBytes: Infinity }));
  if (!lines) return items;
  const starts = await commentStarts(call, file, lines, ranges);
  return items.map((item, i) => withText(item, lines, starts[i] as number, maxBytes));
}

export async function viewOf(call: Call, settings: Settings, file: SelectedFile): Promise<OutlineFile> {
  const { selected } = file;
  const head = { path: file.path.toWellFormed(), lang: file.lang };
  if (settings.view === 'digest' || settings.view === 'names') return { ...head, groups: groupsOf(selected, settings) };
  const items = selected.map(({ item, parent, change }) => ({
    ...fullItem(item, settings, parent),
    ...(change && { change }),
  }));
  if (settings.view !== 'source') return { ...head, items };
  const current = items.filter(({ change }) => change !== 'removed');
  const removed = items.filter(({ change }) => change === 'removed');
  const { max_bytes } = settings;
  return {
    ...head,
    items: [
      ...(await withTexts(call, file, current, max_bytes)),
      ...(await withTexts(call, file.before ?? file, removed, max_bytes)),
    ],
  };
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
