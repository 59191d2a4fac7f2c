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

export interface MapItem extends Pick<OutlineItem, 'name' | 'kind' | 'lineRange' | 'change'> {
  members: MapItem[];
}

/** Every file of an outline, with as many symbols as a text of `max_bytes` could show. */
export interface OutlineMap {
  max_bytes: number;
  /** Test files are the first thing to go. */
  folds_tests: boolean;
  /** The view has members, but there were too many. */
  lacks_members: boolean;
  /** `items` are the most telling of the file's `count` symbols, best first. About `importers` files import it. */
  files: { path: string; count: number; items: MapItem[]; importers?: number }[];
}

export interface OutlineResult extends Page {
  action: 'outline';
  view: 'digest' | 'names' | 'full' | 'source';
  files: OutlineFile[];
  summary?: OutlineSummary;
  /** For the concise text. It is left out of the JSON unless that text was asked for. */
  map?: OutlineMap;
}

/** A name without its type arguments: the members of `impl Vec<T>` belong to `Vec`. */
export function plainName(name: string): string {
  return name.endsWith('>') ? name.replace(/^([\w:&' ]*\w)(?<!operator)<.*/, '$1') : name;
}

/** Joins containers and a name, outermost first, as in `Outer.Inner.run`. */
export function qualifiedName(...names: (string | undefined)[]): string {
  let joined = '';
  for (const name of names) if (name) joined += (joined && '.') + plainName(name);
  return joined;
}
