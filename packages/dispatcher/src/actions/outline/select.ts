// Which of a file's symbols a request selects.
import {
  type LineRange,
  type OutlineItem,
  qualifiedName,
  SearchError,
  type Settings,
  SYMBOL_KINDS,
  type SymbolChange,
  type SymbolKind,
} from '@grepkit/core';
import type { NameFilter } from './names.js';

export interface Selected {
  item: OutlineItem;
  /** The qualified name of its container. */
  parent?: string;
  change?: SymbolChange;
}

/** The lines that `at` names, by the file's path. */
export type Places = Map<string, LineRange[]>;

export interface Criteria {
  items: Settings['items'];
  kinds?: Set<string>;
  names?: Pick<NameFilter, 'test'>;
}

/** What people call a kind, in one language or another. */
const KIND_SYNONYMS = new Map<string, SymbolKind[]>(
  Object.entries({
    const: ['constant'],
    def: ['function', 'method'],
    fn: ['function', 'method'],
    func: ['function', 'method'],
    heading: ['string'],
    impl: ['object'],
    namespace: ['module'],
    package: ['module'],
    protocol: ['interface'],
    trait: ['interface'],
    type: ['class', 'struct', 'interface', 'enum'],
    typealias: ['struct'],
    typedef: ['struct'],
    var: ['variable'],
  }),
);

export function symbolKinds(written: string[]): Set<string> {
  const kindsOf = (word: string): SymbolKind[] => {
    const name = word.replace(/[\s_-]/g, '').toLowerCase();
    const known = SYMBOL_KINDS.find((kind) => kind.toLowerCase() === name);
    const kinds = known ? [known] : KIND_SYNONYMS.get(name);
    if (kinds) return kinds;
    const remedy = `Use one of ${SYMBOL_KINDS.join(', ')}. To choose a language, use lang.`;
    throw new SearchError(
      'INVALID_REQUEST',
      `symbol_kind ${JSON.stringify(word.slice(0, 40))} is not a kind of symbol.`,
      remedy,
    );
  };
  return new Set(written.flatMap((list) => list.split(',')).flatMap(kindsOf));
}

/** A re-export is both an import and a part of the file's structure. */
function isListed(item: OutlineItem, items: Criteria['items']): boolean {
  if (items === 'structure' || items === 'changed') return !item.isImport || item.isExported;
  return items === 'all' || (items === 'exports' ? item.isExported : item.isImport === true);
}

/** A changed member is listed by itself, so its container shows none. */
export function membersOf({ members }: OutlineItem, items: Criteria['items']): OutlineItem[] {
  return items === 'changed' ? [] : members.filter((member) => isListed(member, items));
}

/** Visits the listed symbols at every depth, containers first. */
function eachSymbol(
  items: OutlineItem[],
  listed: Criteria['items'],
  visit: (item: OutlineItem, parent?: string) => void,
  container?: string,
): void {
  for (const item of items) {
    if (!isListed(item, listed)) continue;
    const parent = item.parent ? qualifiedName(container, item.parent) : container;
    visit(item, parent);
    if (item.members.length > 0) eachSymbol(item.members, listed, visit, qualifiedName(parent, item.name));
  }
}

/** The innermost symbol around each end of `range`, and the outermost ones between those. */
function symbolsAt(symbols: Selected[], { start, end }: LineRange): Selected[] {
  const around = (line: number): Selected | undefined =>
    symbols.findLast(({ item: { lineRange } }) => lineRange.start <= line && line <= lineRange.end);
  if (start === end) return [around(start) ?? []].flat();
  let coveredUpTo = 0;
  const inside = symbols.filter(({ item: { lineRange } }) => {
    if (lineRange.start < start || lineRange.end > end || lineRange.end <= coveredUpTo) return false;
    coveredUpTo = lineRange.end;
    return true;
  });
  const isCut = ({ item: { lineRange } }: Selected): boolean => lineRange.start < start || lineRange.end > end;
  return [...inside, ...[start, end].flatMap((line) => around(line) ?? []).filter(isCut)];
}

/** With no criterion, the top-level symbols. With `ranges`, those that qualify and are at one of them. */
export function selectSymbols(
  outline: OutlineItem[],
  { items, kinds, names }: Criteria,
  ranges?: LineRange[],
): Selected[] {
  if (!kinds && !names && !ranges)
    return outline.filter((item) => isListed(item, items)).map((item) => ({ item, parent: item.parent }));
  const selected: Selected[] = [];
  eachSymbol(outline, items, (item, parent) => {
    if ((kinds?.has(item.kind) ?? true) && (names?.test(item.name, parent) ?? true)) selected.push({ item, parent });
  });
  if (!ranges) return selected;
  const atRanges = new Set(ranges.flatMap((range) => symbolsAt(selected, range)));
  return selected.filter((symbol) => atRanges.has(symbol));
}

/** Whoever looks for a name wants its body. A prototype stays only if no definition was found. */
export function withoutPrototypes<File extends { selected: Selected[] }>(files: File[]): File[] {
  const keyOf = ({ item, parent }: Selected): string => qualifiedName(parent, item.name);
  const defined = new Set(
    files.flatMap(({ selected }) => selected.filter(({ item }) => !item.isDeclaration).map(keyOf)),
  );
  return files.map((file) => ({
    ...file,
    selected: file.selected.filter((symbol) => !symbol.item.isDeclaration || !defined.has(keyOf(symbol))),
  }));
}
