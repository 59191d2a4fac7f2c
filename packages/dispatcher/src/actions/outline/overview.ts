// What covers a whole folder, not only the page: its summary, and the data for its map.
import {
  type MapFile,
  type MapItem,
  type OutlineItem,
  type OutlineMap,
  type OutlineSummary,
  type ParsedRequest,
  qualifiedName,
  shownAs,
} from '@grepkit/core';
import type { Batches } from '../../page/pager.js';
import { Importers } from './importers.js';
import { membersOf, type Selected } from './select.js';
import { byWorth, commonNames, entryPoints, isAside, tellingSymbols } from './telling-names.js';
import type { SelectedFile } from './views.js';

const MAX_LISTED = 200;
/** A first look at a folder should be short, unless the caller has set a budget. */
const DEFAULT_MAP_BYTES = 5000;
/** Nothing in a map takes fewer bytes than this, which bounds how much of a folder could be shown. */
const MIN_ENTRY_BYTES = 5;
/** However large the folder, a file that others import brings this many names. */
const IMPORTED_NAMES = 6;

function nameOf({ item, parent }: Selected): string {
  const { name } = shownAs(item);
  return parent ? `${qualifiedName(parent)}.${name}` : name;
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
    const { view, items, max_bytes } = request.settings;
    // What a branch changed is printed from its review.
    this.#hasMap = (view === 'digest' || view === 'names') && items !== 'changed';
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
    const held = this.#files.length * 3 < this.#room ? selected : byWorth(selected).slice(0, IMPORTED_NAMES);
    this.#files.push({ path, count: selected.length, selected: held });
  }

  summary(): OutlineSummary {
    return {
      ...this.#summary,
      ...(this.#summary.total_symbols > MAX_LISTED && { truncated: true, visible_symbols: MAX_LISTED }),
    };
  }

  map(hasFolder: boolean): OutlineMap {
    const { view, items, match, symbol_kind, at, max_bytes } = this.request.settings;
    const isFirstLook = hasFolder && this.#hasMap && this.request.given.max_bytes === undefined;
    // Whoever asks for certain symbols wants each of them named, however little it says about its file.
    const isChosen = Boolean(match || symbol_kind || at) || items === 'imports' || items === 'all';
    const files = this.#files;
    const fits = this.#summary.total_symbols <= this.#room;
    const hasMembers =
      fits &&
      view === 'digest' &&
      countAll(files.flatMap(({ selected }) => selected.map(({ item }) => item))) <= this.#room;
    const mapItem = (symbol: Selected): MapItem => ({
      name: nameOf(symbol),
      kind: shownAs(symbol.item).kind,
      lineRange: symbol.item.lineRange,
      members: hasMembers ? membersOf(symbol.item, items).map((item) => mapItem({ item })) : [],
    });
    const mentionsOf = ({ item }: Selected): number =>
      (item.isExported && this.#importers.mentions.get(item.name)) || 0;
    const quota = fits ? Infinity : Math.floor(this.#room / files.length / 2);
    const importers = files.length > 1 ? this.#importers.of(files.map(({ path }) => path)) : undefined;
    const hasRoles = isFirstLook && !isChosen && !files.every(({ path }) => isAside(path));
    const common = commonNames(hasRoles ? files : []);
    const entries = hasRoles ? entryPoints(files) : undefined;
    return {
      max_bytes: Math.min(max_bytes, isFirstLook ? DEFAULT_MAP_BYTES : Infinity),
      folds_tests: isFirstLook,
      lacks_members: view === 'digest' && !hasMembers,
      files: files.map(({ path, count, selected }): MapFile => {
        const imported = importers?.get(path);
        const role = entries?.has(path) ? 'entry' : hasRoles && isAside(path) && 'aside';
        const most = imported || role === 'entry' ? Math.max(quota, IMPORTED_NAMES) : quota;
        if (most === 0) return { path, count, items: [], names: [], main_names: 0, ...(role && { role }) };
        const asked = imported ? mentionsOf : (): number => 0;
        const best = byWorth(selected, asked).slice(0, most);
        const { main, minor } = isChosen ? { main: best, minor: [] } : tellingSymbols(selected, asked, common);
        // A type, its value and its namespace may share a name.
        const namesOf = (symbols: Selected[]): string[] => [...new Set(symbols.map(nameOf))].slice(0, most);
        return {
          path,
          count,
          items: best.map(mapItem),
          names: namesOf([...main, ...minor]),
          main_names: namesOf(main).length,
          ...(imported && { importers: imported }),
          ...(role && { role }),
        };
      }),
    };
  }
}
