// The outline action: a backend says what each file defines, and the rest is done here.
import type {
  LineRange,
  OutlineFile,
  OutlineQuery,
  OutlineResult,
  ParsedRequest,
  Scope,
  Settings,
} from '@grepkit/core';
import type { Call } from '../../call.js';
import { describeSearch } from '../../explain/describe.js';
import { explainByLoosening } from '../../explain/loosenings.js';
import { noteNamedBinaries } from '../../explain/named-binaries.js';
import { type Batches, fillPage, type Paging } from '../../page/pager.js';
import { resolvePlaces } from '../../places/resolve-places.js';
import { resolveScope } from '../../routing/resolve-scope.js';
import { route } from '../../routing/route.js';
import type { Handler } from '../handler.js';
import { type NameFilter, nameFilter } from './names.js';
import { Overview } from './overview.js';
import { type Criteria, selectSymbols, symbolKinds, withoutPrototypes } from './select.js';
import { bytesOfView, type SelectedFile, viewOf } from './views.js';

/** The lines that `at` names, by the file's path. */
type Places = Map<string, LineRange[]>;

async function placesOf(call: Call, settings: Settings, at: string[]): Promise<Places> {
  const places: Places = new Map();
  for (const { path, line, end } of await resolvePlaces(call, settings, at, true)) {
    const range = { start: line ?? 1, end: end ?? line ?? Infinity };
    if (!places.get(path)?.push(range)) places.set(path, [range]);
  }
  return places;
}

function noteEmptyPlaces(call: Call, { path, selected }: SelectedFile, ranges: LineRange[]): void {
  const empty = ranges
    .filter(
      ({ start, end }) =>
        end < Infinity && !selected.some(({ item }) => item.lineRange.start <= end && start <= item.lineRange.end),
    )
    .map(({ start, end }) => (start === end ? start : `${start}-${end}`));
  if (empty.length === 0) return;
  const message = `No symbol is around line ${empty.join(', ')} of ${JSON.stringify(path)}. read shows any lines.`;
  call.hint({ code: 'no_symbol_at', message });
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
    async read(file, budget) {
      const shown = await viewOf(call, settings, file);
      return budget.admit(bytesOfView(shown)) ? shown : undefined;
    },
  };
}

interface OutlineSearch {
  scope: Scope;
  names?: NameFilter;
  found: Batches<SelectedFile>;
}

async function startOutline(call: Call, settings: Settings, places?: Places): Promise<OutlineSearch> {
  const { items, match, symbol_kind, lang } = settings;
  const names = match === undefined ? undefined : nameFilter(match);
  const criteria: Criteria = { items, names, kinds: symbol_kind && symbolKinds(symbol_kind) };
  const scope = await resolveScope(call, places?.size ? { ...settings, path: [...places.keys()] } : settings);
  const query: OutlineQuery = { action: 'outline', scope, lang, mentions: names?.mentions };
  return { scope, names, found: places?.size === 0 ? [] : selectedFiles(call, query, criteria, places) };
}

/** Says which of the request's fields emptied an outline. */
function explainNoSymbols(call: Call, request: ParsedRequest, scope: Scope, places?: Places): Promise<void> {
  const { match, symbol_kind, lang, items } = request.settings;
  const own = { symbol_kind, lang, items: items === 'exports' || undefined };
  // Smart case makes a pattern with no capitals match any case.
  const inAnyCase = match?.replace(/\\.|[A-Z]/g, (char) => (char.length > 1 ? char : char.toLowerCase()));
  return explainByLoosening(call, request, {
    scope,
    filters: (['symbol_kind', 'lang', 'items'] as const).filter((name) => own[name] !== undefined),
    rewordings:
      inAnyCase === match ? [] : [{ code: 'matches_ignoring_case', how: 'in another case', set: { match: inAnyCase } }],
    async firstPath(side, settings) {
      for await (const files of (await startOutline(side, settings, places)).found) {
        const file = files.find(({ selected }) => selected.length > 0);
        if (file) return file.path;
      }
      return undefined;
    },
  });
}

export const outline: Handler<OutlineResult> = {
  async answer(call, request) {
    const { settings } = request;
    const { view, at } = settings;
    const places = at && (await placesOf(call, settings, at));
    const { scope, names, found } = await startOutline(call, settings, places);
    names?.hints.forEach(call.hint);

    const overview = new Overview(settings);
    const fields = { ...settings, max_results: Infinity };
    const { sources: _, ...page } = await fillPage(call, fields, overview.of(found), pagingOf(call, settings));
    call.settle();
    const isEmpty = page.total.matches === 0;
    if (isEmpty && names?.ifEmpty && call.isComplete) throw names.ifEmpty;
    if (isEmpty && places?.size !== 0) await explainNoSymbols(call, request, call.scope ?? scope, places);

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
