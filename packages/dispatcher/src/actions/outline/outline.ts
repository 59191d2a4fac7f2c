// The outline action: a backend says what each file defines, and the rest is done here.
import type { OutlineFile, OutlineQuery, OutlineResult, Settings } from '@grepkit/core';
import type { Call } from '../../call.js';
import { describeSearch } from '../../explain/describe.js';
import { noteNamedBinaries } from '../../explain/named-binaries.js';
import { fillPage, type Paging } from '../../page/pager.js';
import { resolveScope } from '../../routing/resolve-scope.js';
import { route } from '../../routing/route.js';
import type { Handler } from '../handler.js';
import { nameFilter } from './names.js';
import { Overview } from './overview.js';
import { type Places, resolvePlaces } from './places.js';
import { type Criteria, holdsLine, selectSymbols, symbolKinds, withoutPrototypes } from './select.js';
import { bytesOfView, type SelectedFile, viewOf } from './views.js';

function noteEmptyPlaces(call: Call, { path, selected }: SelectedFile, lines: number[]): void {
  const empty = lines.filter((line) => !selected.some(({ item }) => holdsLine(item, line)));
  if (empty.length === 0) return;
  call.hint({
    code: 'no_symbol_at',
    message: `No symbol is around line ${empty.join(', ')} of ${JSON.stringify(path)}.`,
  });
}

/** The files that were named or have a selected symbol. */
async function* selectedFiles(
  call: Call,
  query: OutlineQuery,
  criteria: Criteria,
  places?: Places,
): AsyncGenerator<SelectedFile[]> {
  const named = new Set(query.scope.targets.map((target) => target.path));
  const unseen = new Set(named);
  const isKept = ({ path, selected }: SelectedFile): boolean => selected.length > 0 || named.has(path);
  const held: SelectedFile[][] = [];
  for await (const batch of route(call, query, 'main')) {
    const files = batch.map((file) => {
      unseen.delete(file.path);
      const lines = places?.get(file.path);
      const selectedFile = { ...file, selected: selectSymbols(file.items, criteria, lines) };
      if (lines) noteEmptyPlaces(call, selectedFile, lines);
      return selectedFile;
    });
    // Whether a prototype is shown depends on the files after it.
    if (criteria.names) held.push(files.filter(isKept));
    else yield files.filter(isKept);
  }
  yield withoutPrototypes(held.flat()).filter(isKept);
  await noteNamedBinaries(call, call.scope ?? query.scope, unseen);
}

function pagingOf(call: Call, settings: Settings): Paging<SelectedFile, OutlineFile> {
  return {
    matchesIn: ({ selected }) => selected.length,
    read(file, budget) {
      const shown = viewOf(call, settings, file);
      return budget.admit(bytesOfView(shown)) ? shown : undefined;
    },
  };
}

export const outline: Handler<OutlineResult> = {
  async answer(call, { settings }) {
    const { view, items, match, symbol_kind, at, lang } = settings;
    const names = match === undefined ? undefined : nameFilter(match);
    const criteria: Criteria = { items, names, kinds: symbol_kind && symbolKinds(symbol_kind) };
    const places = at && resolvePlaces(call, settings, at);
    const scope = await resolveScope(call, places ? { ...settings, path: [...places.keys()] } : settings);
    names?.hints.forEach(call.hint);

    const overview = new Overview(settings);
    const found = selectedFiles(call, { action: 'outline', scope, lang, mentions: names?.mentions }, criteria, places);
    const fields = { ...settings, max_results: Infinity };
    const { sources: _, ...page } = await fillPage(call, fields, overview.of(found), pagingOf(call, settings));
    call.settle();
    const isEmpty = page.total.matches === 0;
    if (isEmpty && names?.ifEmpty && call.isComplete) throw names.ifEmpty;

    const hasFolder = (call.scope ?? scope).targets.some(({ kind }) => kind !== 'file') && !places;
    const result: OutlineResult = {
      success: true,
      action: 'outline',
      view,
      backend: call.backend,
      ...page,
      ...(hasFolder && { summary: overview.summary() }),
      ...(isEmpty && { searched: describeSearch(call, settings) }),
      hints: call.hints,
    };
    // The map is in the result's JSON only where the concise text is wanted. `formatResult` sees it either way.
    const isForText = call.options.for_agent === true && settings.response_format === 'concise';
    return Object.defineProperty(result, 'map', { value: overview.map(), enumerable: isForText });
  },
};
