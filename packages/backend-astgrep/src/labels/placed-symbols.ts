// Flattens a file's symbols for the canvas. Their places are lines and columns, which are the same in the whole text
// as in the reduced one that they were found in.

import { plainName, qualifiedName, type SymbolKind } from '@grepkit/core';
import type { FoundSymbol, ParsedFile } from '../outline/find-symbols.js';
import type { PackedItem } from '../outline/packed-item.js';
import { lineStartsOf, type Place } from '../tree/places.js';
import type { PlacedSymbol } from './canvas.js';
import { IMPORT_MARK } from './label-table.js';

export interface Placement {
  /** Each container comes before its members. */
  symbols: PlacedSymbol[];
  /** The whole names of the symbols whose qualified names lack a part, such as their type arguments. */
  moreNames: string[];
}

function nameIndexes({ namedBy, name }: FoundSymbol): [number, number] | undefined {
  if (typeof namedBy === 'number') return [namedBy, namedBy + name.length];
  const range = namedBy?.range();
  return range && [range.start.index, range.end.index];
}

export function placeSymbols(found: FoundSymbol[], { rules, text }: ParsedFile): Placement {
  const isExported = found.some(({ isImport }) => isImport) ? rules.exports(text) : undefined;
  const starts = lineStartsOf(text);
  const placement: Placement = { symbols: [], moreNames: [] };
  const placeOf = (index: number, nearLine: number): Place => {
    let line = nearLine;
    while ((starts[line] ?? Infinity) > index) line--;
    while ((starts[line + 1] ?? Infinity) <= index) line++;
    return [line, index - (starts[line] as number)];
  };
  function add(symbol: FoundSymbol, container?: string): void {
    const { kind, isImport, isDeclaration, extent, owner, members } = symbol;
    const name = qualifiedName(container, owner, symbol.name);
    const nameSpan = nameIndexes(symbol)?.map((index) => placeOf(index, extent.start.line)) as PlacedSymbol['nameSpan'];
    const [start, end] = [placeOf(extent.start.index, extent.start.line), placeOf(extent.end.index, extent.end.line)];
    const marked = isImport && !isExported?.(symbol) ? IMPORT_MARK + name.replaceAll('\n', ' ') : name;
    placement.symbols.push({ name: marked, kind, isImport, isDeclaration, start, end, nameSpan });
    if (plainName(symbol.name) !== symbol.name) placement.moreNames.push(symbol.name);
    for (const member of members) add(member, name);
  }
  for (const symbol of found) add(symbol);
  return placement;
}

/** A document's sections, each under its own title alone. */
export function placeSections(sections: PackedItem[]): PlacedSymbol[] {
  return sections.flatMap(([name, kind, , , , startLine, startColumn, endLine, endColumn, members = []]) => [
    { name, kind: kind as SymbolKind, isImport: false, start: [startLine, startColumn], end: [endLine, endColumn + 1] },
    ...placeSections(members),
  ]);
}
