// Starts an outline's search: the files in scope, each with the symbols that the request selects.
import type { LineRange, OutlineQuery, Scope, Settings } from '@grepkit/core';
import type { Call } from '../../call.js';
import { noteNamedBinaries } from '../../explain/named-binaries.js';
import type { Batches } from '../../page/pager.js';
import { resolvePlaces } from '../../places/resolve-places.js';
import type { OutlinedFile } from '../../routing/found.js';
import { resolveScope } from '../../routing/resolve-scope.js';
import { route } from '../../routing/route.js';
import { type NameFilter, nameFilter } from './names.js';
import type { Review } from './review/review.js';
import { type Criteria, type Places, selectSymbols, symbolKinds, withoutPrototypes } from './select.js';
import type { SelectedFile } from './views.js';

export interface OutlineSearch {
  scope: Scope;
  names?: NameFilter;
  /** `onOutlined` is told of every file, even one with nothing selected, and `review` of every changed one. */
  find(onOutlined?: (file: OutlinedFile) => void, review?: Review): Promise<Batches<SelectedFile>>;
}

export async function placesOf(call: Call, settings: Settings, at: string[]): Promise<Places> {
  const places: Places = new Map();
  for (const { path, line, end } of await resolvePlaces(call, settings, at, true)) {
    const range = { start: line ?? 1, end: end ?? line ?? Infinity };
    if (!places.get(path)?.push(range)) places.set(path, [range]);
  }
  return places;
}

function noteEmptyPlaces(call: Call, { path, selected }: SelectedFile, ranges: LineRange[]): void {
  const hasSymbol = ({ start, end }: LineRange): boolean =>
    selected.some(({ item: { lineRange } }) => lineRange.start <= end && start <= lineRange.end);
  const empty = ranges.filter((range) => range.end < Infinity && !hasSymbol(range));
  if (empty.length === 0) return;
  const lines = empty.map(({ start, end }) => (start === end ? start : `${start}-${end}`)).join(', ');
  call.hint({
    code: 'no_symbol_at',
    message: `No symbol is around line ${lines} of ${JSON.stringify(path)}. read shows any lines.`,
  });
}

/** The files that were named or have a selected symbol. */
async function* selectedFiles(
  call: Call,
  query: OutlineQuery,
  criteria: Criteria,
  places: Places | undefined,
  onOutlined: ((file: OutlinedFile) => void) | undefined,
): AsyncGenerator<SelectedFile[]> {
  const named = new Set(query.scope.targets.map((target) => target.path));
  const unseen = new Set(named);
  const isKept = ({ path, selected }: SelectedFile): boolean => selected.length > 0 || named.has(path);
  const held: SelectedFile[][] = [];
  for await (const batch of route(call, query, 'main')) {
    const files = batch.map((file) => {
      unseen.delete(file.path);
      onOutlined?.(file);
      const ranges = places?.get(file.path);
      const selectedFile = { ...file, selected: selectSymbols(file.items, criteria, ranges) };
      if (ranges) noteEmptyPlaces(call, selectedFile, ranges);
      return selectedFile;
    });
    // Whether a prototype is shown depends on the files after it.
    if (criteria.names) held.push(files.filter(isKept));
    else yield files.filter(isKept);
  }
  yield withoutPrototypes(held.flat()).filter(isKept);
  await noteNamedBinaries(call, call.scope ?? query.scope, unseen);
}

export async function startOutline(
  call: Call,
  settings: Settings,
  places?: Places,
  only?: string[],
): Promise<OutlineSearch> {
  const { items, match, symbol_kind, lang } = settings;
  const names = match === undefined ? undefined : nameFilter(match);
  const criteria: Criteria = { items, names, kinds: symbol_kind && symbolKinds(symbol_kind) };
  const scopeFields = {
    ...settings,
    ...(places?.size && { path: [...places.keys()] }),
    // Comparing symbols needs more of git than which files changed, and git should run only once.
    ...(items === 'changed' && { changed_since: undefined }),
  };
  const scope = await resolveScope(call, scopeFields, only);
  const skips_imports = items !== 'imports' && items !== 'all';
  const query: OutlineQuery = { action: 'outline', scope, lang, mentions: names?.mentions, skips_imports };
  return {
    scope,
    names,
    async find(onOutlined, review) {
      if (places?.size === 0) return [];
      if (items === 'changed')
        return (await import('./review/changed.js')).changedFiles(call, settings, query, { criteria, places, review });
      return selectedFiles(call, query, criteria, places, onOutlined);
    },
  };
}
