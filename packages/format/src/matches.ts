// A page of matches for a model to read: each path and symbol once, and each line exactly as it is in the file.
import {
  type EnclosingSymbol,
  numberedLines,
  type ResultFile,
  type SearchResult,
  type Settings,
  TOP_LEVEL,
} from '@grepkit/core';
import { footer } from './footer.js';
import { hintNote, note } from './notes.js';
import { visible, visiblePath } from './visible.js';

export type TextOptions = Partial<Pick<Settings, 'line_number' | 'column'>>;

export function symbolLine({ kind, name, lineRange }: EnclosingSymbol): string {
  return `@ ${kind} ${visible(name)} ${lineRange.start}-${lineRange.end}`;
}

function fileLines(
  { path, count, matches, symbols, clipped }: ResultFile,
  { line_number = true, column }: TextOptions,
): string[] {
  if (!matches) {
    const inSymbols = (symbols ?? []).map(
      (symbol) => `${symbol.kind === TOP_LEVEL ? '@ top level' : symbolLine(symbol)}: ${symbol.count}`,
    );
    if (clipped) inSymbols.push(note('This file has more symbols. Narrow the search, or raise max_bytes.'));
    return [count === undefined ? visiblePath(path) : `${visiblePath(path)}: ${count}`, ...inSymbols];
  }
  const lines = [visiblePath(path)];
  const named = new Set<string>();
  const numbered = numberedLines(matches);
  const number = (line: number): string => (line_number ? String(line) : '');
  const nameSymbol = (symbol: EnclosingSymbol | undefined, line: number): void => {
    if (!symbol || line < symbol.lineRange.start || named.has(symbolLine(symbol))) return;
    named.add(symbolLine(symbol));
    lines.push(symbolLine(symbol));
  };
  let upcoming = 0;
  for (const { line, text, match } of numbered) {
    // A symbol is named before the context that lies in it.
    nameSymbol(matches[upcoming]?.symbol, match ? Infinity : line);
    if (!match) {
      lines.push(`${number(line)}-${visible(text)}`);
      continue;
    }
    upcoming++;
    const tags = [match.role === 'reference' ? undefined : match.role, match.clipped && 'clipped'].filter(Boolean);
    const head = `${number(line)}${column ? `:${match.column}` : ''}${tags.map((tag) => ` ${tag}`).join('')}`;
    if (match.parts?.length) for (const part of match.parts) lines.push(`${head}:${visible(part)}`);
    else
      text.split('\n').forEach((part, i) => void lines.push(`${i === 0 ? head : number(line + i)}:${visible(part)}`));
  }
  return lines;
}

export function matchesText(result: SearchResult, options: TextOptions): string {
  const lines = result.files.flatMap((file) => fileLines(file, options));
  return [...lines, footer(result), ...result.hints.map(hintNote)].join('\n');
}
