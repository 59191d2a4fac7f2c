// Which of a page's matches are definitions. A prototype or an overload's signature is not counted beside its body.
import type { EnclosingSymbol, LineRange, Match, ResultFile } from '@grepkit/core';
import type { ListedFile } from '../routing/found.js';
import { isDeclaration } from './labels.js';

/** With more, the caller is surveying, and not looking one up. */
export const MAX_DEFINITIONS = 3;

export interface Matched {
  file: ListedFile;
  symbol: EnclosingSymbol;
  /** The lines of the same name's signatures in this file. */
  signatures: LineRange[];
}

export interface Candidate {
  file: ListedFile;
  symbol: EnclosingSymbol;
}

/** The name without its containers. */
export const ownName = ({ name }: EnclosingSymbol): string => name.slice(name.lastIndexOf('.') + 1);

/** A local variable has the role too, but its `symbol` is the function around it, whose name the match does not touch. */
function definesItsSymbol({ role, symbol, text, ranges }: Match): boolean {
  if (role !== 'definition' || !symbol) return false;
  const name = ownName(symbol);
  const isWordAt = (index: number): boolean => /[\p{L}\p{N}_]/u.test(text[index] ?? '');
  return ranges.some(([start, end]) => {
    for (
      let at = text.indexOf(name, start - name.length + 1);
      name !== '' && at >= 0 && at < end;
      at = text.indexOf(name, at + 1)
    ) {
      if (!isWordAt(at - 1) && !isWordAt(at + name.length)) return true;
    }
    return false;
  });
}

/** The matches that define their symbols. `files` have been labelled, and `sources` are the found files behind them. */
export function candidatesIn(files: ResultFile[], sources: ListedFile[]): Candidate[] {
  const candidates = new Map<string, Candidate>();
  files.forEach(({ matches = [] }, i) => {
    for (const match of matches.filter(definesItsSymbol)) {
      const symbol = match.symbol as EnclosingSymbol;
      candidates.set(`${i} ${symbol.lineRange.start} ${symbol.name}`, { file: sources[i] as ListedFile, symbol });
    }
  });
  return [...candidates.values()];
}

/** Those whose very name is in the pattern, and not just a longer name or one in another case. */
export function namedIn(pattern: string, candidates: Candidate[]): Candidate[] {
  const words = new Set(pattern.replace(/\\\w/g, ' ').match(/[\p{L}\p{N}_]+/gu));
  return candidates.filter(({ symbol }) => words.has(ownName(symbol)));
}

/** None if there are surely too many. */
export function matchedDefinitions(all: Candidate[]): Matched[] {
  if (new Set(all.map(({ symbol }) => symbol.name)).size > MAX_DEFINITIONS) return [];
  const withBodies = new Set(all.flatMap(({ symbol }) => (isDeclaration(symbol) ? [] : symbol.name)));
  const isSignature = ({ symbol }: Candidate): boolean => isDeclaration(symbol) && withBodies.has(symbol.name);
  const signatures = all.filter(isSignature);
  return all
    .filter((one) => !isSignature(one))
    .map(({ file, symbol }) => {
      const own = signatures.filter((other) => other.file === file && other.symbol.name === symbol.name);
      return { file, symbol, signatures: own.map((other) => other.symbol.lineRange) };
    });
}
