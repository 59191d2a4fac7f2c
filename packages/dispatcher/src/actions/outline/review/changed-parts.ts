// Lays out one file's changes for a reader: its lines outside every symbol, and then each changed symbol with its lines.
import {
  type ChangedPart,
  type DiffLine,
  type OutlineItem,
  plainName,
  qualifiedName,
  type Settings,
  shownAs,
} from '@grepkit/core';
import { type ChangedSymbol, comparedLines, type FileVersion, withoutBlanks } from './compare-symbols.js';
import { diffLines, type NumberedLine, textsOf } from './line-diff.js';

export interface Versions {
  old: FileVersion;
  now: FileVersion;
}

/** Each added symbol is held against each removed one, so renames are looked for only among this many pairs. */
const MAX_RENAME_PAIRS = 2500;
/** A renamed symbol keeps more than this share of its lines. */
const RENAME_SHARE = 0.5;
const IDENTIFIER = /^#?[\p{L}_$][\p{L}\p{N}_$]*[?!]?$/u;
/** Code does not refer to an `impl`, a heading or a key by its name. */
const UNCALLED_KINDS = ['object', 'string', 'key'];

const contextFor = (view: Settings['view']): number => (view === 'source' ? 2 : 1);
const linesOf = ({ lines }: FileVersion, { span }: ChangedSymbol): NumberedLine[] =>
  lines.slice(span.start - 1, span.end);

/** The word that the users of a symbol write. For a constructor, that is its type. */
function calledBy({ item, parent }: ChangedSymbol): string | undefined {
  const isConstructor = item.kind === 'constructor' || item.name === '__init__';
  const name = plainName((isConstructor && parent?.split('.').at(-1)) || item.name);
  return IDENTIFIER.test(name) && !item.isImport && !UNCALLED_KINDS.includes(item.kind) ? name : undefined;
}

/** For each added symbol that is mostly the text of a removed one, that one. */
function renames(symbols: ChangedSymbol[], { old, now }: Versions): Map<ChangedSymbol, ChangedSymbol> {
  const added = symbols.filter(({ change }) => change === 'added');
  const removed = new Set(symbols.filter(({ change }) => change === 'removed'));
  const found = new Map<ChangedSymbol, ChangedSymbol>();
  if (removed.size === 0 || added.length * removed.size > MAX_RENAME_PAIRS) return found;
  // Braces and the marks of a comment are the same in any two symbols.
  const tellingLines = (file: FileVersion, symbol: ChangedSymbol): Set<string> =>
    new Set(textsOf(linesOf(file, symbol)).filter((text) => /\w/.test(text)));
  const oldLines = new Map(Array.from(removed, (symbol) => [symbol, tellingLines(old, symbol)]));
  for (const symbol of added) {
    const lines = [...tellingLines(now, symbol)];
    let best = RENAME_SHARE;
    for (const [candidate, had] of oldLines) {
      const share = lines.filter((text) => had.has(text)).length / Math.max(lines.length, had.size, 1);
      if (share <= best || candidate.item.kind !== symbol.item.kind) continue;
      best = share;
      found.set(symbol, candidate);
    }
    const was = found.get(symbol);
    if (was) oldLines.delete(was);
  }
  return found;
}

/** Leaves out the members of a symbol that was added or removed whole, since its lines hold theirs. */
function outermost(symbols: ChangedSymbol[]): ChangedSymbol[] {
  const changes = new Map<OutlineItem, ChangedSymbol['change']>();
  for (const { item, change } of symbols) for (const member of item.members) changes.set(member, change);
  return symbols.filter(({ item, change }) => change === 'modified' || changes.get(item) !== change);
}

/** The `mentions` of a part are only named here, and are looked for later. */
export function symbolParts(changed: ChangedSymbol[], versions: Versions, view: Settings['view']): ChangedPart[] {
  const symbols = view === 'names' ? changed : outermost(changed);
  const renamed = renames(symbols, versions);
  const shownAsRenamed = new Set(renamed.values());
  function diffOf(symbol: ChangedSymbol): DiffLine[] {
    if (view === 'names' || shownAsRenamed.has(symbol)) return [];
    if (symbol.was) return diffLines(...comparedLines(symbol.was, symbol), contextFor(view));
    if (symbol.change === 'removed') return diffLines(linesOf(versions.old, symbol), [], 0);
    const was = renamed.get(symbol);
    return diffLines(was ? linesOf(versions.old, was) : [], linesOf(versions.now, symbol), contextFor(view));
  }
  return symbols.map((symbol) => {
    const { item, parent, change, was } = symbol;
    const { kind, name } = shownAs(item);
    const mayBreakUsers = change === 'removed' || (was && was.item.signature !== item.signature);
    const word = mayBreakUsers && view !== 'names' && calledBy(symbol);
    return {
      change,
      symbol: {
        kind,
        name: parent ? `${qualifiedName(parent)}.${name}` : name,
        lineRange: item.lineRange,
        ...(view === 'full' && { signature: item.signature }),
      },
      ...(renamed.has(symbol) && { renamed_from: renamed.get(symbol)?.name }),
      lines: diffOf(symbol),
      ...(word && { mentions: { name: word, count: 0, exact: false, lines: [] } }),
    };
  });
}

/**
 * The changed lines that no symbol accounts for, if there are any. Where `isAll`, no symbol has changed or moved, so the
 * whole texts are compared. Otherwise blank lines are passed over, as they come and go with the symbols.
 */
export function outsidePart({ old, now }: Versions, isAll: boolean, view: Settings['view']): ChangedPart[] {
  const [before, after] = isAll ? [old.lines, now.lines] : [withoutBlanks(old.outside), withoutBlanks(now.outside)];
  const lines = diffLines(before, after, contextFor(view));
  if (lines.length === 0) return [];
  return [{ change: 'modified', lines: view === 'names' ? [] : lines }];
}
