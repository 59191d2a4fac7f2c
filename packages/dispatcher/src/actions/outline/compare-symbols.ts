// Which symbols differ between two versions of a file. Each line belongs to the innermost symbol around it, and a
// comment to the symbol below it. So a class has not changed because a method has, and no symbol has because it moved.
import { type LineRange, type OutlineItem, qualifiedName } from '@grepkit/core';
import type { Call } from '../../call.js';
import { commentStarts } from '../../excerpts/comment-above.js';
import { readLines } from '../../excerpts/file-lines.js';
import type { OutlinedFile } from '../../routing/found.js';
import { type Selected, selectSymbols } from './select.js';

interface Version extends Selected {
  name: string;
  /** The lines that are its own, and none of its members'. */
  lines: string[];
}

const ANY_NAME = { test: (): boolean => true };

/** Every symbol of a file, at any depth. Nothing if the file can't be read. */
async function versionsIn(call: Call, file: OutlinedFile | undefined): Promise<Version[] | undefined> {
  const symbols = file ? selectSymbols(file.items, { items: 'structure', names: ANY_NAME }) : [];
  if (!file || symbols.length === 0) return [];
  const lines = await readLines(call, file, [{ start: 1, end: Infinity }], { lineBytes: Infinity });
  if (!lines) return undefined;
  const starts = await commentStarts(
    call,
    file,
    lines,
    symbols.map(({ item }) => item.lineRange),
  );
  const spans = new Map<OutlineItem, LineRange>(
    symbols.map(({ item }, i) => [item, { start: starts[i] as number, end: item.lineRange.end }]),
  );
  return symbols.map((symbol) => {
    const { start, end } = spans.get(symbol.item) as LineRange;
    const own: string[] = [];
    let line = start;
    const inner = symbol.item.members.flatMap((member) => spans.get(member) ?? []).sort((a, b) => a.start - b.start);
    for (const member of [...inner, { start: end + 1, end }]) {
      for (; line < member.start; line++) own.push(lines.texts.get(line) ?? '');
      line = Math.max(line, member.end + 1);
    }
    return { ...symbol, name: qualifiedName(symbol.parent, symbol.item.name), lines: own };
  });
}

/** The blank lines between members come and go with them. */
function differ(a: Version, b: Version): boolean {
  const hasMembers = a.item.members.length + b.item.members.length > 0;
  const textOf = ({ lines }: Version): string =>
    (hasMembers ? lines.filter((line) => line.trim() !== '') : lines).join('\n');
  return textOf(a) !== textOf(b);
}

/** Overloads share a name, so the surest likenesses are paired first. */
const LIKENESSES: ((version: Version) => string)[] = [
  ({ lines }) => lines.join('\n'),
  ({ item }) => item.signature,
  ({ item }) => item.kind,
  () => '',
];

/** For each current symbol, the old one that it was. */
function pairUp(current: Version[], old: Version[]): Map<Version, Version> {
  const pairs = new Map<Version, Version>();
  const unpaired = new Set(old);
  for (const likeness of LIKENESSES) {
    const keyOf = (version: Version): string => `${version.name}\0${likeness(version)}`;
    const waiting = new Map<string, Version[]>();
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

/** The added and modified symbols in line order, and then the removed ones. A new file has no `before`, and a deleted one no `now`. */
export async function changedSymbols(
  call: Call,
  now: OutlinedFile | undefined,
  before: OutlinedFile | undefined,
): Promise<Selected[]> {
  const [current, old] = [await versionsIn(call, now), await versionsIn(call, before)];
  if (!current || !old) return [];
  const pairs = pairUp(current, old);
  const kept = new Set(pairs.values());
  return [
    ...current.flatMap((version): Selected[] => {
      const was = pairs.get(version);
      return was && !differ(version, was)
        ? []
        : [{ item: version.item, parent: version.parent, change: was ? 'modified' : 'added' }];
    }),
    ...old
      .filter((version) => !kept.has(version))
      .map(({ item, parent }): Selected => ({ item, parent, change: 'removed' })),
  ];
}
