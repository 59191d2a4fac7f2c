// What covers a whole folder, not only the page: its summary, and the data for its map.
import {
  type MapItem,
  type OutlineItem,
  type OutlineMap,
  type OutlineSummary,
  qualifiedName,
  type Settings,
} from '@grepkit/core';
import type { Batches } from '../../page/pager.js';
import { isListed, type Selected } from './select.js';
import type { SelectedFile } from './views.js';

const MAX_LISTED = 200;
/** Nothing in a map takes fewer bytes than this, which bounds how much of a folder could be shown. */
const MIN_ENTRY_BYTES = 5;
const TELLING_KINDS = ['class', 'interface', 'struct', 'enum', 'function', 'module', 'object', 'method', 'string'];

/** Lower for the symbols that say more about a file. */
function rank({ item }: Selected): number {
  return (
    (TELLING_KINDS.includes(item.kind) && item.astKind !== 'preproc_function_def' ? 0 : 2) + (item.isExported ? 0 : 1)
  );
}

function countAll(items: OutlineItem[]): number {
  return items.reduce((sum, item) => sum + 1 + countAll(item.members), 0);
}

export class Overview {
  readonly #summary: OutlineSummary = { total_symbols: 0, by_kind: {}, all_symbols: [] };
  readonly #files: { path: string; count: number; selected: Selected[] }[] = [];
  readonly #room: number;

  constructor(readonly settings: Settings) {
    this.#room = Math.ceil(settings.max_bytes / MIN_ENTRY_BYTES);
  }

  /** Passes the files on, and takes note of each. */
  async *of(found: Batches<SelectedFile>): AsyncGenerator<SelectedFile[]> {
    const { view, offset } = this.settings;
    const hasMap = view === 'digest' || view === 'names';
    let count = 0;
    for await (const files of found) {
      for (const { path, selected } of files) this.#add(path.toWellFormed(), selected, count++ >= offset && hasMap);
      yield files;
    }
  }

  #add(path: string, selected: Selected[], isMapped: boolean): void {
    const { by_kind, all_symbols } = this.#summary;
    this.#summary.total_symbols += selected.length;
    for (const { item } of selected) {
      by_kind[item.kind] = (by_kind[item.kind] ?? 0) + 1;
      if (all_symbols.length < MAX_LISTED) all_symbols.push({ path, kind: item.kind, name: item.name });
    }
    // With this many files there is no room for names, so their symbols need not be held.
    if (isMapped)
      this.#files.push({ path, count: selected.length, selected: this.#files.length * 3 < this.#room ? selected : [] });
  }

  summary(): OutlineSummary {
    return {
      ...this.#summary,
      ...(this.#summary.total_symbols > MAX_LISTED && { truncated: true, visible_symbols: MAX_LISTED }),
    };
  }

  map(): OutlineMap {
    const { view, items, max_bytes } = this.settings;
    const files = this.#files;
    const fits = this.#summary.total_symbols <= this.#room;
    const hasMembers =
      fits &&
      view === 'digest' &&
      countAll(files.flatMap(({ selected }) => selected.map(({ item }) => item))) <= this.#room;
    const mapItem = ({ item, parent }: Selected): MapItem => ({
      name: parent ? `${qualifiedName(parent)}.${item.name}` : item.name,
      kind: item.kind,
      lineRange: item.lineRange,
      members: hasMembers
        ? item.members.filter((member) => isListed(member, items)).map((member) => mapItem({ item: member }))
        : [],
    });
    const quota = fits ? Infinity : Math.floor(this.#room / files.length / 2);
    const best = (selected: Selected[]): Selected[] => {
      const ranks: Selected[][] = [[], [], [], []];
      for (const symbol of quota > 0 ? selected : []) {
        const same = ranks[rank(symbol)] as Selected[];
        if (same.length < quota) same.push(symbol);
        if (ranks[0]?.length === quota) break;
      }
      return ranks.flat().slice(0, quota);
    };
    return {
      max_bytes,
      lacks_members: view === 'digest' && !hasMembers,
      files: files.map(({ path, count, selected }) => ({ path, count, items: best(selected).map(mapItem) })),
    };
  }
}
