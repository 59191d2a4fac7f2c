// Turns what was asked of one file into the runs of lines to show.
import { type EnclosingSymbol, type LineRange, SearchError, type Spot } from '@grepkit/core';
import type { Call } from '../../call.js';
import { roomAbove } from '../../excerpts/comment-above.js';
import { definitionStarts, type Overloaded } from '../../excerpts/definition-start.js';
import { type FileLines, linesIn, readLines, type WantedLines } from '../../excerpts/file-lines.js';
import type { Draft } from '../../excerpts/fit-excerpts.js';
import { noteBinaries } from '../../explain/named-binaries.js';
import { labelsIfAny } from '../../matches/optional-labels.js';
import { hasLoneReturn, noteLoneReturns } from '../../matches/shown-matches.js';
import { noteSkippedFrames, type Place } from '../../places/resolve-places.js';
import type { ListedFile } from '../../routing/found.js';
import { hasText } from '../../routing/found-text.js';
import { signaturesAbove } from './signatures.js';

/** A place, or a definition that was found by its name. */
export type Ask = Place | EnclosingSymbol;

/** Lines to show. If they are a definition's, they have its name. */
type Span = Pick<Draft, 'name' | 'kind'> & Overloaded;

/** A line in a longer symbol, or in none, gets `AROUND` lines on each side. */
const MAX_SYMBOL_LINES = 120;
const AROUND = 20;
/** It shows whether the file's lines end in a lone CR. */
const FIRST_LINE: WantedLines = { start: 1, end: 1, isWhole: true };

const isSymbol = (ask: Ask): ask is EnclosingSymbol => 'lineRange' in ask;
const isOneLine = (ask: Ask): ask is Place & { line: number } =>
  !isSymbol(ask) && ask.line !== undefined && ask.end === undefined;
const holds = (outer: LineRange, inner: LineRange): boolean => outer.start <= inner.start && inner.end <= outer.end;

/** The lines that an ask may need. For one line, that is all that a symbol around it could cover. */
function rangesFor(ask: Ask): WantedLines[] {
  if (isSymbol(ask)) return [roomAbove(ask.lineRange), ask.lineRange];
  if (!isOneLine(ask)) return [{ start: ask.line ?? 1, end: ask.end ?? Infinity }];
  const widest = { start: ask.line - MAX_SYMBOL_LINES, end: ask.line + MAX_SYMBOL_LINES };
  return [{ ...roomAbove(widest), end: widest.end }];
}

/** Drops the frames that lie past the file's end, as the file has changed since. Any other such place is an error. */
function withinFile(call: Call, path: string, asks: Ask[], { count, texts }: FileLines): Ask[] {
  const past = asks.filter((ask): ask is Place => !isSymbol(ask) && (ask.line ?? 0) > count);
  const wrong = past.find(({ isFrame }) => !isFrame);
  if (wrong) {
    const message = `at: ${JSON.stringify(path)} has ${count} ${count === 1 ? 'line' : 'lines'}, so line ${wrong.line} is past its end.`;
    const cause = hasLoneReturn(texts.get(1)) ? 'Its lines end in a lone CR, and those count as one. ' : '';
    throw new SearchError('INVALID_REQUEST', message, `${cause}Give an earlier line, or the path alone.`);
  }
  noteSkippedFrames(call, past.length, `past the ${count} lines of`, [path]);
  return asks.filter((ask) => isSymbol(ask) || !past.includes(ask));
}

/** The innermost symbol around each of `numbers`. One may start or end within a line, so both its ends are tried. */
async function symbolsAround(
  call: Call,
  file: ListedFile,
  { texts }: FileLines,
  numbers: number[],
): Promise<Map<number, EnclosingSymbol>> {
  const spots = numbers.flatMap((line): Spot[] => {
    const text = texts.get(line) ?? '';
    const columns = [text.search(/\S/) + 1, text.trimEnd().length].map((column) => Math.max(1, column));
    return columns.map((column) => ({ line, column, length: Math.min(1, text.length) }));
  });
  const symbols = new Map<number, EnclosingSymbol>();
  (await labelsIfAny(call, file, spots, true)).forEach(({ symbol }, i) => {
    const { line } = spots[i] as Spot;
    const known = symbols.get(line);
    if (symbol && (!known || symbol.lineRange.start > known.lineRange.start)) symbols.set(line, symbol);
  });
  return symbols;
}

function spanOf(ask: Place, symbols: Map<number, EnclosingSymbol>): Span {
  if (!isOneLine(ask)) return { lineRange: { start: ask.line ?? 1, end: ask.end ?? Infinity } };
  const symbol = symbols.get(ask.line);
  if (symbol && symbol.lineRange.end - symbol.lineRange.start < MAX_SYMBOL_LINES) return symbol;
  return { lineRange: { start: Math.max(1, ask.line - AROUND), end: ask.line + AROUND } };
}

/** Joins the spans that overlap, each where the first of them was asked. A name stays if its span holds the others. */
function merged(spans: Span[]): Span[] {
  const byStart = spans
    .map((span, asked) => ({ span, asked }))
    .sort((a, b) => a.span.lineRange.start - b.span.lineRange.start);
  const joined: typeof byStart = [];
  for (const { span, asked } of byStart) {
    const last = joined.at(-1);
    if (!last || last.span.lineRange.end < span.lineRange.start) {
      joined.push({ span, asked });
      continue;
    }
    const lineRange = { start: last.span.lineRange.start, end: Math.max(last.span.lineRange.end, span.lineRange.end) };
    const named = [last.span, span].find((one) => one.name !== undefined && holds(one.lineRange, lineRange));
    last.span = named ?? { lineRange };
    last.asked = Math.min(last.asked, asked);
  }
  return joined.sort((a, b) => a.asked - b.asked).map(({ span }) => span);
}

/** In the order asked. Nothing if the file can't be read as text, which the caller has then been told. */
export async function draftsOf(
  call: Call,
  file: ListedFile,
  asked: Ask[],
  maxBytes: number,
): Promise<Draft[] | undefined> {
  const path = file.path.toWellFormed();
  if (!hasText(file)) return void call.report({ code: 'unreadable', path, reason: 'its backend gave no content' });
  // A file that was parsed is known to be text, and to hold the lines of its symbols.
  const limits = { toEnd: !asked.every(isSymbol), rangeBytes: maxBytes };
  const lines = await readLines(call, file, [FIRST_LINE, ...asked.flatMap(rangesFor)], limits);
  if (!lines) return undefined;
  if (lines.isBinary) return void noteBinaries(call, [path]);
  noteLoneReturns(call, path, lines.texts.get(1));

  const asks = withinFile(call, path, asked, lines);
  if (asks.length === 0) return undefined;
  const numbers = [...new Set(asks.filter(isOneLine).map(({ line }) => line))].sort((a, b) => a - b);
  const symbols = await symbolsAround(call, file, lines, numbers);
  const signatures = await signaturesAbove(call, file, lines, asks.filter(isSymbol));
  const spans = asks.map(
    (ask): Span => (isSymbol(ask) ? { ...ask, signatures: signatures.get(ask) } : spanOf(ask, symbols)),
  );
  const named = spans.filter(({ name }) => name !== undefined);
  const starts = await definitionStarts(call, file, lines, named);
  const startOf = new Map(named.map((span, i) => [span, starts[i]]));
  const withComments = spans.map((span) => ({
    ...span,
    lineRange: { start: startOf.get(span) ?? span.lineRange.start, end: span.lineRange.end },
  }));
  return merged(withComments).flatMap(({ lineRange: { start, end }, name, kind }) => {
    const wanted = { start, end: limits.toEnd ? Math.min(end, lines.count) : end };
    const kept = linesIn(lines, wanted);
    return kept.length > 0 ? { path, name, kind, wanted, first: start, lines: kept, asked_lines: numbers } : [];
  });
}
