// A page of matches for a model to read: each path and symbol once, and each line exactly as it is in the file.
import {
  type Definition,
  type EnclosingSymbol,
  type Match,
  type NumberedLine,
  numberedLines,
  type ResultFile,
  type SearchResult,
  type Settings,
  TOP_LEVEL,
} from '@grepkit/core';
import { footer } from './footer.js';
import { hintLines, note, symbolLine } from './notes.js';
import { visible, visiblePath } from './visible.js';

export type TextOptions = Partial<Pick<Settings, 'line_number' | 'column'>>;

interface ShownLine extends NumberedLine {
  /** It is a long line of a definition, and was cut. */
  isClipped?: boolean;
}

function summaryLines({ path, count, symbols = [], clipped }: ResultFile): string[] {
  const lines = symbols.map(
    (symbol) => `${symbol.kind === TOP_LEVEL ? '@ top level' : symbolLine(symbol)}: ${symbol.count}`,
  );
  if (clipped) lines.push(note('This file has more symbols. Narrow the search, or raise max_bytes.'));
  return [count === undefined ? visiblePath(path) : `${visiblePath(path)}: ${count}`, ...lines];
}

/** The matches and their context, with the definitions' other lines as more context. No line comes twice. */
function shownLines(matches: Match[], definitions: Definition[]): ShownLine[] {
  const numbered = numberedLines(matches);
  if (definitions.length === 0) return numbered;
  const byNumber = new Map<number, ShownLine>();
  for (const { text, lineRange, clipped_lines } of definitions) {
    text.split('\n').forEach((part, i) => {
      const line = lineRange.start + i;
      byNumber.set(line, { line, text: part, isClipped: clipped_lines?.includes(line) });
    });
  }
  for (const one of numbered) if (one.match || !byNumber.has(one.line)) byNumber.set(one.line, one);
  return [...byNumber.values()].sort((a, b) => a.line - b.line);
}

function matchLines(match: Match, { line_number = true, column }: TextOptions): string[] {
  const { line, role, clipped, parts, text_before = '', text_after = '' } = match;
  const number = (at: number): string => (line_number ? String(at) : '');
  const tags = [role === 'reference' ? undefined : role, clipped && 'clipped'].filter(Boolean);
  const head = `${number(line)}${column ? `:${match.column}` : ''}${tags.map((tag) => ` ${tag}`).join('')}`;
  if (parts?.length) return parts.map((part) => `${head}:${visible(part)}`);
  const whole = text_before + match.text + text_after;
  const lines = whole.split('\n').map((part, i) => `${i === 0 ? head : number(line + i)}:${visible(part)}`);
  return [...lines, ...(match.replacement?.split('\n') ?? []).map((part) => `=> ${visible(part)}`)];
}

/** The symbols of the matches that a definition's text is about. Its body is the last. */
function symbolsOf({ name, lineRange: { start, end } }: Definition, matches: Match[]): EnclosingSymbol[] {
  const isAbout = (symbol: EnclosingSymbol): boolean =>
    symbol.name === name && symbol.lineRange.start >= start && symbol.lineRange.start <= end;
  return matches.flatMap(({ symbol }) => (symbol && isAbout(symbol) ? symbol : []));
}

function fileLines(path: string, matches: Match[], definitions: Definition[], options: TextOptions): string[] {
  const lines = [visiblePath(path)];
  const named = new Set<string>();
  const nameOnce = (symbol: EnclosingSymbol | undefined): void => {
    if (symbol && named.size < named.add(symbolLine(symbol)).size) lines.push(symbolLine(symbol));
  };
  let upcoming = 0;
  let previous = '';
  for (const { line, text, match, isClipped } of shownLines(matches, definitions)) {
    // A whole definition is named above its comment. The signatures of its overloads are a part of it, and get no name.
    for (const whole of definitions.filter(({ lineRange }) => lineRange.start === line)) {
      const symbols = symbolsOf(whole, matches);
      nameOnce(symbols.at(-1));
      for (const signature of symbols) named.add(symbolLine(signature));
    }
    // Any other symbol is named before the context that lies in it.
    const next = matches[upcoming]?.symbol;
    if (match || line >= (next?.lineRange.start ?? 0)) nameOnce(next);
    if (!match) {
      lines.push(`${options.line_number === false ? '' : line}${isClipped ? ' clipped' : ''}-${visible(text)}`);
      continue;
    }
    upcoming++;
    // Several nodes on one line would each show the same whole line.
    const shown = matchLines(match, options).join('\n');
    if (match.end_line === undefined || `${line} ${shown}` !== previous) lines.push(shown);
    previous = `${line} ${shown}`;
  }
  return lines;
}

export function filesLines(files: ResultFile[], definitions: Definition[], options: TextOptions): string[] {
  return files.flatMap((file) => {
    const own = definitions.filter(({ path }) => path === file.path);
    return file.matches ? fileLines(file.path, file.matches, own, options) : summaryLines(file);
  });
}

export function matchesText(result: SearchResult, options: TextOptions): string {
  const lines = filesLines(result.files, result.definitions ?? [], options);
  return [...lines, footer(result), ...result.hints.flatMap(hintLines)].join('\n');
}
