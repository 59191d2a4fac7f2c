// What covers a whole folder, not only the page: its summary, and the data for its map.
import {
  type MapItem,
  type OutlineItem,
  type OutlineMap,
  type OutlineSummary,
  type ParsedRequest,
  qualifiedName,
} from '@grepkit/core';
import type { Batches } from '../../page/pager.js';
import { Importers } from './importers.js';
import { membersOf, type Selected } from './select.js';
import type { SelectedFile } from './views.js';

const MAX_LISTED = 200;
/** A first look at a folder should be short, unless the caller has set a budget. */
const DEFAULT_MAP_BYTES = 5000;
/** Nothing in a map takes fewer bytes than this, which bounds how much of a folder could be shown. */
const MIN_ENTRY_BYTES = 5;
/** However large the folder, a file that others import brings this many names. */
const IMPORTED_NAMES = 6;
const TELLING_KINDS = ['class', 'interface', 'struct', 'enum', 'function', 'module', 'object', 'method', 'string'];

/** Lower for the symbols that say more about a file. */
function rank({ item }: Selected): number {
  return (
    (TELLING_KINDS.includes(item.kind) && item.astKind !== 'preproc_function_def' ? 0 : 2) + (item.isExported ? 0 : 1)
  );
}

/** The `quota` most telling symbols, best first. */
function best(selected: Selected[], quota: number): Selected[] {
  const ranks: Selected[][] = [[], [], [], []];
  for (const symbol of quota > 0 ? selected : []) {
    const same = ranks[rank(symbol)] as Selected[];
    if (same.length < quota) same.push(symbol);
    if (ranks[0]?.length === quota) break;
  }
  return ranks.flat().slice(0, quota);
}

function countAll(items: OutlineItem[]): number {
  return items.reduce((sum, item) => sum + 1 + countAll(item.members), 0);
}

export class Overview {
  readonly #summary: OutlineSummary = { total_symbols: 0, by_kind: {}, all_symbols: [] };
  readonly #files: { path: string; count: number; selected: Selected[] }[] = [];
  readonly #importers = new Importers();
  readonly #hasMap: boolean;
  readonly #room: number;

  constructor(readonly request: ParsedRequest) {
    const { view, max_bytes } = request.settings;
    this.#hasMap = view === 'digest' || view === 'names';
    this.#room = Math.ceil(max_bytes / MIN_ENTRY_BYTES);
  }

  /** Passes the files on, and takes note of each. */
  async *of(found: Batches<SelectedFile>): AsyncGenerator<SelectedFile[]> {
    let count = 0;
    for await (const files of found) {
      for (const file of files) this.#add(file, count++ >= this.request.settings.offset && this.#hasMap);
      yield files;
    }
  }

  /** To be told of every file, even one with nothing selected. */
  readonly noteImports = ({ path, lang, items }: Pick<SelectedFile, 'path' | 'lang' | 'items'>): void => {
    // A search by name meets only some of the importers, so it can't rank by them.
    if (this.#hasMap && this.request.settings.match === undefined)
      this.#importers.add(path.toWellFormed(), lang, items);
  };

  #add(file: SelectedFile, isMapped: boolean): void {
    const { selected } = file;
    const path = file.path.toWellFormed();
    const { by_kind, all_symbols } = this.#summary;
    this.#summary.total_symbols += selected.length;
    for (const { item } of selected) {
      by_kind[item.kind] = (by_kind[item.kind] ?? 0) + 1;
      if (all_symbols.length < MAX_LISTED) all_symbols.push({ path, kind: item.kind, name: item.name });
    }
    if (!isMapped) return;
    // With this many files there is no room for more of their names, so those need not be held.
    const held = this.#files.length * 3 < this.#room ? selected : best(selected, IMPORTED_NAMES);
    this.#files.push({ path, count: selected.length, selected: held });
  }

  summary(): OutlineSummary {
    return {
      ...this.#summary,
      ...(this.#summary.total_symbols > MAX_LISTED && { truncated: true, visible_symbols: MAX_LISTED }),
    };
  }

  map(hasFolder: boolean): OutlineMap {
    const { view, items, max_bytes } = this.request.settings;
    // A list of changes is meant to be read in full.
    const isFirstLook = hasFolder && this.#hasMap && this.request.given.max_bytes === undefined && items !== 'changed';
    const files = this.#files;
    const fits = this.#summary.total_symbols <= this.#room;
    const hasMembers =
      fits &&
      view === 'digest' &&
      countAll(files.flatMap(({ selected }) => selected.map(({ item }) => item))) <= this.#room;
    const mapItem = ({ item, parent, change }: Selected): MapItem => ({
      name: parent ? `${qualifiedName(parent)}.${item.name}` : item.name,
      kind: item.kind,
      lineRange: item.lineRange,
      members: hasMembers ? membersOf(item, items).map((member) => mapItem({ item: member })) : [],
      ...(change && { change }),
    });
    const mentionsOf = ({ item }: Selected): number =>
      (item.isExported && this.#importers.mentions.get(item.name)) || 0;
    const quota = fits ? Infinity : Math.floor(this.#room / files.length / 2);
    const importers = files.length > 1 ? this.#importers.of(files.map(({ path }) => path)) : undefined;
    return {
      max_bytes: Math.min(max_bytes, isFirstLook ? DEFAULT_MAP_BYTES : Infinity),
      folds_tests: isFirstLook,
      lacks_members: view === 'digest' && !hasMembers && items !== 'changed',
      files: files.map(({ path, count, selected }) => {
        const imported = importers?.get(path);
        // The names that others ask for by name come first.
        const asked = imported
          ? selected.filter((symbol) => mentionsOf(symbol) > 0).sort((a, b) => mentionsOf(b) - mentionsOf(a))
          : [];
        const most = imported ? Math.max(quota, IMPORTED_NAMES) : quota;
        const shown = [...new Set([...asked, ...best(selected, most)])].slice(0, most).map(mapItem);
        return { path, count, items: shown, ...(imported && { importers: imported }) };
      }),
    };
  }
}
