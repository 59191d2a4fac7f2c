// Which symbols differ between two versions of a file. Each line belongs to the innermost symbol around it, and a
// comment to the symbol below it. So a class has not changed because a method has, and no symbol has because it moved.
import { type LineRange, type OutlineItem, qualifiedName, type SymbolChange } from '@grepkit/core';
import type { Call } from '../../../call.js';
import { commentStarts } from '../../../excerpts/comment-above.js';
import { readLines } from '../../../excerpts/file-lines.js';
import type { ListedFile } from '../../../routing/found.js';
import { type Selected, selectSymbols } from '../select.js';
import { type NumberedLine, runsBetween, textsOf } from './line-diff.js';

export interface SymbolVersion extends Selected {
  name: string;
  /** Its lines, from the comment above it. */
  span: LineRange;
  /** The lines that are its own, and none of its members'. */
  lines: NumberedLine[];
}

export interface FileVersion {
  isBinary: boolean;
  lines: NumberedLine[];
  /** At any depth, containers first. */
  symbols: SymbolVersion[];
  /** The lines that belong to no symbol. */
  outside: NumberedLine[];
}

export interface ChangedSymbol extends SymbolVersion {
  change: SymbolChange;
  /** The old version of a modified symbol. */
  was?: SymbolVersion;
}

const ANY_NAME = { test: (): boolean => true };

/** With no `file`, as for the old version of a new one, it is empty. Nothing if the file can't be read. */
export async function readVersion(
  call: Call,
  file: (ListedFile & { items?: OutlineItem[] }) | undefined,
): Promise<FileVersion | undefined> {
  if (!file) return { isBinary: false, lines: [], symbols: [], outside: [] };
  const read = await readLines(call, file, [{ start: 1, end: Infinity }], { lineBytes: Infinity });
  if (!read) return undefined;
  const { items = [] } = file;
  const symbols = selectSymbols(items, { items: 'structure', names: ANY_NAME });
  const ranges = symbols.map(({ item }) => item.lineRange);
  const starts = ranges.length > 0 ? await commentStarts(call, file, read, ranges) : [];
  const spans = new Map<OutlineItem, LineRange>(
    symbols.map(({ item }, i) => [item, { start: starts[i] as number, end: item.lineRange.end }]),
  );
  const lines = Array.from(read.texts, ([line, text]) => ({ line, text }));
  function linesAround(members: OutlineItem[], { start, end }: LineRange): NumberedLine[] {
    const inner = members.flatMap((member) => spans.get(member) ?? []).sort((a, b) => a.start - b.start);
    let line = start;
    return [...inner, { start: end + 1, end }].flatMap((member) => {
      const before = lines.slice(line - 1, member.start - 1);
      line = Math.max(line, member.end + 1);
      return before;
    });
  }
  return {
    isBinary: read.isBinary,
    lines,
    outside: linesAround(items, { start: 1, end: lines.length }),
    symbols: symbols.map((symbol) => {
      const span = spans.get(symbol.item) as LineRange;
      const name = qualifiedName(symbol.parent, symbol.item.name);
      return { ...symbol, name, span, lines: linesAround(symbol.item.members, span) };
    }),
  };
}

export const withoutBlanks = (lines: NumberedLine[]): NumberedLine[] => lines.filter(({ text }) => text.trim() !== '');

/** The lines by which two versions are compared. The blank lines between members come and go with them. */
export function comparedLines(old: SymbolVersion, now: SymbolVersion): [old: NumberedLine[], now: NumberedLine[]] {
  const hasMembers = old.item.members.length + now.item.members.length > 0;
  return hasMembers ? [withoutBlanks(old.lines), withoutBlanks(now.lines)] : [old.lines, now.lines];
}

function differ(old: SymbolVersion, now: SymbolVersion): boolean {
  const [a, b] = comparedLines(old, now).map((lines) => textsOf(lines).join('\n'));
  return a !== b;
}

/** Overloads share a name, so the surest likenesses are paired first. */
const LIKENESSES: ((version: SymbolVersion) => string)[] = [
  ({ lines }) => textsOf(lines).join('\n'),
  ({ item }) => item.signature,
  ({ item }) => item.kind,
  () => '',
];

/** For each current symbol, the old one that it was. */
function pairUp(current: SymbolVersion[], old: SymbolVersion[]): Map<SymbolVersion, SymbolVersion> {
  const pairs = new Map<SymbolVersion, SymbolVersion>();
  const unpaired = new Set(old);
  for (const likeness of LIKENESSES) {
    const keyOf = (version: SymbolVersion): string => `${version.name}\0${likeness(version)}`;
    const waiting = new Map<string, SymbolVersion[]>();
    for (const version of unpaired)
      if (!waiting.get(keyOf(version))?.push(version)) waiting.set(keyOf(version), [version]);
    for (const version of current) {
      const was = !pairs.has(version) && waiting.get(keyOf(version))?.shift();
      if (!was) continue;
      pairs.set(version, was);
      unpaired.delete(was);
    }
  }
  return pairs;
}

/** The names of the symbols that stand in another order than before. `reordered` holds those of `old`, as they are now. */
function movedNames(old: SymbolVersion[], reordered: SymbolVersion[]): string[] {
  let next = 0;
  const moved = runsBetween(old, reordered).flatMap(({ count, added, removed }) => {
    if (!removed) next += count;
    return added ? reordered.slice(next - count, next) : [];
  });
  const members = new Set(moved.flatMap(({ item }) => item.members));
  return moved.filter(({ item }) => !members.has(item)).map(({ name }) => name);
}

export interface SymbolComparison {
  /** The added and modified symbols in line order, and then the removed ones. */
  changed: ChangedSymbol[];
  moved: string[];
}

export function compareSymbols({ symbols: old }: FileVersion, { symbols: current }: FileVersion): SymbolComparison {
  const pairs = pairUp(current, old);
  const kept = new Set(pairs.values());
  const changed = [
    ...current.flatMap((version): ChangedSymbol[] => {
      const was = pairs.get(version);
      return was && !differ(was, version) ? [] : [{ ...version, was, change: was ? 'modified' : 'added' }];
    }),
    ...old.filter((version) => !kept.has(version)).map((version): ChangedSymbol => ({ ...version, change: 'removed' })),
  ];
  const moved = movedNames(
    old.filter((version) => kept.has(version)),
    current.flatMap((version) => pairs.get(version) ?? []),
  );
  return { changed, moved };
}
