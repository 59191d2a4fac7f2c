// What a file defines.
import type { LineRange, Page } from './page.js';

/** The kinds in use, out of LSP's. A type alias is a `struct`, an `impl` an `object`, and a heading a `string`. */
export const SYMBOL_KINDS = [
  'module',
  'class',
  'struct',
  'interface',
  'enum',
  'enumMember',
  'object',
  'function',
  'method',
  'constructor',
  'operator',
  'field',
  'property',
  'event',
  'constant',
  'variable',
  'string',
  'key',
] as const;
export type SymbolKind = (typeof SYMBOL_KINDS)[number];

/** Both count from 0. */
export interface Position {
  line: number;
  column: number;
}

export type SymbolChange = 'added' | 'modified' | 'removed';

export interface OutlineItem {
  name: string;
  /** One of LSP's symbol kinds, in lower camel case. */
  kind: string;
  signature: string;
  astKind: string;
  isExported: boolean;
  range: { start: Position; end: Position };
  lineRange: LineRange;
  members: OutlineItem[];
  /** The container of a selected member, or the type that owns a method written outside it. */
  parent?: string;
  isImport?: true;
  /** A prototype, or another signature whose body is elsewhere. */
  isDeclaration?: true;
  /** Under `items: "changed"`. A removed symbol has its old lines. */
  change?: SymbolChange;
  /** Whole lines, from the comment above it. */
  text?: string;
  /** The line on which `text` starts, where a comment puts that before `lineRange`. */
  textStart?: number;
  clipped?: true;
}

export interface OutlineFile {
  path: string;
  lang: string;
  groups?: { kind: string; names: string[]; members?: string[]; change?: SymbolChange }[];
  items?: OutlineItem[];
}

export interface OutlineSummary {
  total_symbols: number;
  by_kind: Record<string, number>;
  all_symbols: { path: string; kind: string; name: string }[];
  truncated?: true;
  visible_symbols?: number;
}

export interface DiffLine {
  mark: '+' | '-' | ' ';
  /** In the old file for `-`, and otherwise in the file as it is now. */
  line: number;
  text: string;
  clipped?: true;
}

/** The lines that have a name as a whole word. `lines` are the likeliest uses among the `count`. */
export interface Mentions {
  name: string;
  count: number;
  exact: boolean;
  lines: { path: string; line: number; text: string; clipped?: true }[];
}

/** A changed symbol or, with no `symbol`, a file's changed lines outside every symbol. */
export interface ChangedPart {
  change: SymbolChange;
  symbol?: { kind: string; name: string; lineRange: LineRange; signature?: string };
  /** The removed symbol whose text an added one mostly has. `lines` compares the two. */
  renamed_from?: string;
  lines: DiffLine[];
  /** How many changed lines were cut. */
  more_lines?: number;
  /** For a symbol that was removed, or whose signature changed. */
  mentions?: Mentions;
}

export interface ChangedFile {
  path: string;
  change: SymbolChange;
  parts: ChangedPart[];
  more_parts?: number;
  /** The symbols that stand in another order than before. */
  moved?: string[];
  more_moved?: number;
  /** Why it has no parts. */
  not_shown?: 'binary' | 'too_large' | 'unreadable' | 'no_room' | 'same_text';
}

/** Every changed file, whether or not it has a changed symbol, as far as `max_bytes` allows. */
export interface OutlineReview {
  files: ChangedFile[];
  total_files: number;
}

export interface MapFile {
  path: string;
  /** How many symbols it has. `items` are the most telling of them, best first. */
  count: number;
  items: MapItem[];
  /** For a row that has only names, best first. The first `main_names` are what it offers to other files. */
  names: string[];
  main_names: number;
  /** About this many files import it. */
  importers?: number;
  /** An `entry` is a way into the project. Examples, prose and the like are `aside`. */
  role?: 'entry' | 'aside';
}

/** Its kind and name are as `shownAs` gives them. */
export interface MapItem extends Pick<OutlineItem, 'name' | 'kind' | 'lineRange'> {
  members: MapItem[];
}

/** Every file of an outline, with as many symbols as a text of `max_bytes` could show. */
export interface OutlineMap {
  max_bytes: number;
  /** Test files are the first thing to go. */
  folds_tests: boolean;
  /** The view has members, but there were too many. */
  lacks_members: boolean;
  files: MapFile[];
}

export interface OutlineResult extends Page {
  action: 'outline';
  view: 'digest' | 'names' | 'full' | 'source';
  files: OutlineFile[];
  summary?: OutlineSummary;
  /** Under `items: "changed"`. */
  review?: OutlineReview;
  /** For the concise text. It is left out of the JSON unless that text was asked for. */
  map?: OutlineMap;
}

/** A name without its type arguments: the members of `impl Vec<T>` belong to `Vec`. */
export function plainName(name: string): string {
  return name.endsWith('>') ? name.replace(/^([\w:&' ]*\w)(?<!operator)<.*/, '$1') : name;
}

/** `impl<T: Into<u8>> Add<T> for Day where …` is `Add<T> for Day`. */
function implemented(signature: string): string {
  const rest = signature.replace(/^.*?\bimpl\b/, '').replace(/ where\b.*/, '');
  if (!rest.startsWith('<')) return rest.trim();
  let depth = 0;
  for (const { 0: bracket, index } of rest.matchAll(/<|(?<!-)>/g)) {
    depth += bracket === '<' ? 1 : -1;
    if (depth === 0) return rest.slice(index + 1).trim();
  }
  return rest;
}

/** What a text calls a symbol. LSP's kinds would make an `impl` an object with no trait, and a re-export a module. */
export function shownAs(item: OutlineItem): { kind: string; name: string } {
  if (item.astKind === 'impl_item') return { kind: 'impl', name: implemented(item.signature) };
  return { kind: item.isImport && item.isExported ? 're-export' : item.kind, name: item.name };
}

/** Joins containers and a name, outermost first, as in `Outer.Inner.run`. */
export function qualifiedName(...names: (string | undefined)[]): string {
  let joined = '';
  for (const name of names) if (name) joined += (joined && '.') + plainName(name);
  return joined;
}
