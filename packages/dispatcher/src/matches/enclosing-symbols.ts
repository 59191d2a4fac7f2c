// The `symbols` mode: in place of a file's matches, the symbols that enclose them.
import { baseName, type ResultFile, TOP_LEVEL } from '@grepkit/core';
import type { CountedFile } from '../routing/found.js';

type Symbols = NonNullable<ResultFile['symbols']>;

/** What a symbol costs beside its name and kind: its lines and its count, when printed. */
const SYMBOL_BYTES = 14;

export const symbolBytes = ({ name, kind }: Symbols[number]): number => Buffer.byteLength(name + kind) + SYMBOL_BYTES;

/** The file's matches must have been labelled. Those outside every symbol come last, as one entry that spans them. */
export function enclosingSymbols({ path, count, matches }: CountedFile): Symbols {
  const symbols = new Map<string, Symbols[number]>();
  const lineRange = { start: 0, end: 0 };
  let outside = count;
  let outsideMark = {};
  for (const { symbol, line, certain } of Array.isArray(matches) ? matches : []) {
    if (symbol) {
      const key = `${symbol.lineRange.start} ${symbol.name}`;
      const known = symbols.get(key);
      const mark = certain !== undefined && { certain: certain || known?.certain === true };
      symbols.set(key, { ...symbol, count: (known?.count ?? 0) + 1, ...mark });
      outside--;
    } else {
      [lineRange.start, lineRange.end] = [lineRange.start || line, line];
      if (certain !== undefined) outsideMark = certain ? { certain } : { certain, ...outsideMark };
    }
  }
  const topLevel = { name: baseName(path).toWellFormed(), kind: TOP_LEVEL, lineRange, count: outside, ...outsideMark };
  return outside > 0 ? [...symbols.values(), topLevel] : [...symbols.values()];
}

/** Cuts an entry whose symbols alone pass `maxBytes`. */
export function withinBudget(entry: ResultFile, maxBytes: number): ResultFile {
  let bytes = Buffer.byteLength(entry.path);
  const tooMany = (entry.symbols ?? []).findIndex((symbol, i) => {
    bytes += symbolBytes(symbol);
    return i > 0 && bytes > maxBytes;
  });
  return tooMany < 0 ? entry : { ...entry, symbols: entry.symbols?.slice(0, tooMany), clipped: true };
}
