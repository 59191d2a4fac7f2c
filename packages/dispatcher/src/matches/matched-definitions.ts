// Which of a page's matches are definitions. A prototype or an overload's signature is not counted beside its body.
import type { EnclosingSymbol, LineRange, Match, ResultFile, Scope, Target } from '@grepkit/core';
import { isOnDisk, isSearchError, qualifiedName } from '@grepkit/core';
import { locate } from '@grepkit/files';
import { selectSymbols } from '../actions/outline/select.js';
import type { Call } from '../call.js';
import type { ListedFile } from '../routing/found.js';
import { route } from '../routing/route.js';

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
  match: Match;
}

const ownName = ({ name }: EnclosingSymbol): string => name.slice(name.lastIndexOf('.') + 1);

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

/** A function on one line that ends at its parameters. Seeing that saves asking for outlines. */
function isPlainlyAPrototype({ symbol: { kind, lineRange }, match }: Candidate): boolean {
  return lineRange.start === lineRange.end && /^(?:function|method)$/.test(kind) && /^[^={#]*\);\s*$/.test(match.text);
}

/** It goes on after the line on which its parameters end. */
function isPlainlyABody({ symbol, match }: Candidate): boolean {
  return symbol.lineRange.end > match.line && /\)[^(),;]*$/.test(match.text);
}

function scopeOf(files: ListedFile[]): Scope {
  const { scope } = files[0] as ListedFile;
  const targetOf = ({ path }: ListedFile): Target =>
    isOnDisk(scope) ? { path, real: locate(scope, path), kind: 'file' } : { path };
  return { ...scope, targets: files.map(targetOf), globs: [], only: undefined, changed_since: undefined };
}

/** The candidates that their files' outlines give as bodies. */
async function bodiesAmong(call: Call, candidates: Candidate[]): Promise<Candidate[]> {
  const wanted = new Set(candidates.map(({ symbol }) => symbol.name));
  const names = { test: (name: string, parent?: string): boolean => wanted.has(qualifiedName(parent, name)) };
  const bodies = new Set<string>();
  try {
    for await (const files of route(call, {
      action: 'outline',
      scope: scopeOf([...new Set(candidates.map(({ file }) => file))]),
    })) {
      for (const { path, items } of files) {
        for (const { item } of selectSymbols(items, { items: 'structure', names })) {
          if (!item.isDeclaration) bodies.add(`${item.lineRange.start} ${path}`);
        }
      }
    }
  } catch (error) {
    if (!isSearchError(error)) throw error;
  }
  return candidates.filter(({ file, symbol }) => bodies.has(`${symbol.lineRange.start} ${file.path}`));
}

/** The matches that define their symbols. `files` have been labelled, and `sources` are the found files behind them. */
export function candidatesIn(files: ResultFile[], sources: ListedFile[]): Candidate[] {
  const candidates = new Map<string, Candidate>();
  files.forEach(({ matches = [] }, i) => {
    for (const match of matches.filter(definesItsSymbol)) {
      const symbol = match.symbol as EnclosingSymbol;
      candidates.set(`${i} ${symbol.lineRange.start} ${symbol.name}`, {
        file: sources[i] as ListedFile,
        symbol,
        match,
      });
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
export async function matchedDefinitions(call: Call, all: Candidate[]): Promise<Matched[]> {
  const names = new Set(all.map(({ symbol }) => symbol.name));
  const filesWithBodies = new Set(all.filter(isPlainlyABody).map(({ file }) => file));
  if (Math.max(names.size, filesWithBodies.size) > MAX_DEFINITIONS) return [];

  const namesakes = (one: Candidate, among: Candidate[]): Candidate[] =>
    among.filter(({ symbol }) => symbol.name === one.symbol.name);
  const likely = all.filter((candidate) => !isPlainlyAPrototype(candidate));
  const doubtful = likely.filter((candidate) => !isPlainlyABody(candidate) && namesakes(candidate, likely).length > 1);
  const bodies = [
    ...likely.filter((candidate) => !doubtful.includes(candidate)),
    ...(doubtful.length > 0 ? await bodiesAmong(call, doubtful) : []),
  ];
  return all
    .filter((candidate) => bodies.includes(candidate) || namesakes(candidate, bodies).length === 0)
    .map(({ file, symbol }, _, kept) => {
      const dropped = all.filter(
        (other) => other.file === file && other.symbol.name === symbol.name && !kept.includes(other),
      );
      return { file, symbol, signatures: dropped.map((other) => other.symbol.lineRange) };
    });
}
