// Which names say most about a file at a first look, and which files are a project's ways in.
import { type OutlineItem, qualifiedName } from '@grepkit/core';
import { kindsOf } from '../find/file-kind.js';
import type { Selected } from './select.js';

const TYPE_KINDS = ['class', 'interface', 'struct', 'enum', 'module', 'object', 'string'];
const FUNCTION_KINDS = ['function', 'method', 'constructor', 'operator'];
const INLINE_TEST = /^(?:tests?$|test_)|_tests?$/;
/** Names that many files have, and that say nothing about any of them. */
const BOILERPLATE = /^(?:exports|default|_?log(?:ger)?|LOG(?:GER)?|debug|__\w+__|[A-Z]|_)$/;
const ENTRY_NAME = /(?:^|\/)(?:(?:main|__main__|lib|api|cli|app)\.\w+|index\.[cm]?[jt]sx?)$|^bin\/[^/]+$|^[^/]+\.go$/;
const TOOL_FOLDER = /^(?:_?tools|_?scripts|ci|doc|xtask)\//;
const MAX_ENTRY_POINTS = 6;
/** A name that this many files define, such as each plugin's `setup`, doesn't tell them apart. */
const COMMON_IN_FILES = 12;

/** From the most telling to the least. */
const RANK = { type: 0, function: 1, value: 2, private: 3, method: 4, detail: 5, noise: 6 };

function rankOf({ item, parent }: Selected): number {
  const { name, kind, astKind, members, lineRange } = item;
  const isValue = astKind === 'preproc_function_def' || !(TYPE_KINDS.includes(kind) || FUNCTION_KINDS.includes(kind));
  const isBoilerplate = BOILERPLATE.test(name) && (isValue || name === 'exports');
  const isTest = INLINE_TEST.test(name) && !item.isExported;
  if (item.isImport || astKind === 'impl_item' || isBoilerplate || isTest) return RANK.noise;
  // Rust's `mod a;` only repeats the name of a file, unless it makes that public.
  if (kind === 'module' && members.length === 0) return item.isExported ? RANK.value : RANK.noise;
  if (isValue) {
    const isSubstantial = lineRange.end > lineRange.start || members.length > 0;
    return item.isExported && isSubstantial && !parent ? RANK.value : RANK.detail;
  }
  if (parent) return RANK.method;
  if (!item.isExported) return RANK.private;
  return TYPE_KINDS.includes(kind) ? RANK.type : RANK.function;
}

/** Where a namespace wraps a file's types, as in Ruby or C#, it is those that tell files apart. */
function unwrapped(symbol: Selected): Selected[] {
  const { kind, astKind, members } = symbol.item;
  const isType = (member: OutlineItem): boolean => TYPE_KINDS.includes(member.kind) && !member.isImport;
  const isWrapper = kind === 'module' && astKind !== 'mod_item' && members.length > 0 && members.every(isType);
  return isWrapper ? members.flatMap((item) => unwrapped({ item })) : [symbol];
}

/** Best first. `mentionsOf` says how often other files ask for a symbol by name, which outranks all else. */
export function byWorth(selected: Selected[], mentionsOf: (symbol: Selected) => number = () => 0): Selected[] {
  // A type is as large as its lines and those of the methods that are written outside it.
  const sizes = new Map<string, number>();
  for (const { item, parent } of selected) {
    const name = qualifiedName(parent ?? item.name);
    sizes.set(name, (sizes.get(name) ?? 0) + item.lineRange.end - item.lineRange.start + 1);
  }
  return selected
    .map((symbol) => {
      const rank = rankOf(symbol);
      const isSized = rank === RANK.type && symbol.item.kind !== 'string';
      const size = isSized ? (sizes.get(symbol.item.name) ?? 0) : 0;
      return { symbol, rank, size, mentions: rank === RANK.noise || symbol.parent ? 0 : mentionsOf(symbol) };
    })
    .sort((a, b) => b.mentions - a.mentions || a.rank - b.rank || b.size - a.size)
    .map(({ symbol }) => symbol);
}

/**
 * The symbols that are worth a name, best first. The `main` ones are what the file offers to others or, if it offers
 * nothing, all but its private values.
 */
export function tellingSymbols(
  selected: Selected[],
  mentionsOf: (symbol: Selected) => number,
  common: Set<string>,
): { main: Selected[]; minor: Selected[] } {
  const telling = byWorth(selected.flatMap(unwrapped), mentionsOf).filter((symbol) => rankOf(symbol) < RANK.noise);
  const isOffered = (symbol: Selected): boolean =>
    rankOf(symbol) <= RANK.value || (!symbol.parent && mentionsOf(symbol) > 0);
  const isNextBest = (symbol: Selected): boolean => rankOf(symbol) <= RANK.method || symbol.item.isExported;
  const isMain = telling.some(isOffered) ? isOffered : isNextBest;
  const main = new Set(telling.filter((symbol) => isMain(symbol) && !common.has(symbol.item.name)));
  return { main: [...main], minor: telling.filter((symbol) => !main.has(symbol)) };
}

export function commonNames(files: { selected: Selected[] }[]): Set<string> {
  const counts = new Map<string, number>();
  for (const { selected } of files) {
    const names = new Set(selected.flatMap(({ item, parent }) => (parent || item.kind === 'module' ? [] : item.name)));
    for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return new Set([...counts].flatMap(([name, count]) => (count >= COMMON_IN_FILES && name !== 'main' ? name : [])));
}

/** Examples, benchmarks, prose, generated code and the project's own tools. */
export function isAside(path: string): boolean {
  return kindsOf(path) !== 0 || TOOL_FOLDER.test(path);
}

/** Goes by custom, since a manifest mostly names built files. Those nearest the root are taken. */
export function entryPoints(files: { path: string; selected: Selected[] }[]): Set<string> {
  const depthOf = (path: string): number => path.split('/').length;
  const definesMain = ({ item, parent }: Selected): boolean => item.name === 'main' && !parent;
  const entries = files
    .filter(({ path, selected }) => (ENTRY_NAME.test(path) || selected.some(definesMain)) && !isAside(path))
    .map(({ path }) => path);
  return new Set(entries.sort((a, b) => depthOf(a) - depthOf(b)).slice(0, MAX_ENTRY_POINTS));
}
