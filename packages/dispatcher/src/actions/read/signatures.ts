// Finds the signatures of a definition's overloads. An outline leaves them out beside their body, but labels know them.
import type { EnclosingSymbol, LineRange, Spot } from '@grepkit/core';
import type { Call } from '../../call.js';
import { roomAbove } from '../../excerpts/comment-above.js';
import type { FileLines } from '../../excerpts/file-lines.js';
import { ownName } from '../../matches/matched-definitions.js';
import { labelsIfAny } from '../../matches/optional-labels.js';
import type { ListedFile } from '../../routing/found.js';

/** For each symbol, the signatures of its name in the lines that were read above it. */
export async function signaturesAbove(
  call: Call,
  file: ListedFile,
  { texts }: FileLines,
  symbols: EnclosingSymbol[],
): Promise<Map<EnclosingSymbol, LineRange[]>> {
  // The parser is asked only about the lines that hold the name.
  const spotsByLine = new Map<number, Spot>();
  for (const symbol of symbols) {
    const name = ownName(symbol);
    for (let line = roomAbove(symbol.lineRange).start; line < symbol.lineRange.start; line++) {
      const at = texts.get(line)?.indexOf(name) ?? -1;
      if (at >= 0) spotsByLine.set(line, { line, column: at + 1, length: name.length });
    }
  }
  const spots = [...spotsByLine.values()].sort((a, b) => a.line - b.line);
  // A signature of several lines may be met more than once.
  const byName = new Map<string, Map<number, LineRange>>();
  for (const { symbol, is_declaration } of await labelsIfAny(call, file, spots)) {
    if (!symbol || !is_declaration) continue;
    const ranges = byName.get(symbol.name) ?? new Map<number, LineRange>();
    byName.set(symbol.name, ranges.set(symbol.lineRange.start, symbol.lineRange));
  }
  return new Map(
    symbols.map((symbol) => {
      const { start, end } = roomAbove(symbol.lineRange);
      const ranges = [...(byName.get(symbol.name)?.values() ?? [])];
      return [symbol, ranges.filter((range) => start <= range.start && range.end < end)];
    }),
  );
}
