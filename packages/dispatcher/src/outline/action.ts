// The outline action: a backend says what each file defines, and the rest is done here.

import type { OutlineFile, OutlineQuery, OutlineResult, Settings } from '@grepkit/core';
import { hintNamedBinaries } from '../binary-hint.js';
import type { Call } from '../call.js';
import { describeSearch } from '../describe.js';
import { find } from '../find.js';
import { resolveScope } from '../scope.js';
import { nameFilter } from './names.js';
import { Overview } from './overview.js';
import { type Places, resolvePlaces } from './places.js';
import { type Criteria, holdsLine, selectSymbols, symbolKinds, withoutPrototypes } from './select.js';
import { bytesOfView, type SelectedFile, viewOf } from './views.js';

function noteEmptyPlaces(call: Call, { file, selected }: SelectedFile, lines: number[]): void {
  const empty = lines.filter((line) => !selected.some(({ item }) => holdsLine(item, line)));
  if (empty.length === 0) return;
  call.hint({
    code: 'no_symbol_at',
    message: `No symbol is around line ${empty.join(', ')} of ${JSON.stringify(file.path)}.`,
  });
}

async function* selectedFiles(
  call: Call,
  query: OutlineQuery,
  criteria: Criteria,
  places?: Places,
): AsyncGenerator<SelectedFile[]> {
  const named = new Set(query.scope.targets.map((target) => target.path));
  const isKept = ({ file, selected }: SelectedFile): boolean => selected.length > 0 || named.has(file.path);
  const held: SelectedFile[][] = [];
  for await (const batch of find(call, query)) {
    const files = batch.map((file) => {
      const lines = places?.get(file.path);
      const selectedFile = { file, selected: selectSymbols(file.outline?.items ?? [], criteria, lines) };
      if (lines) noteEmptyPlaces(call, selectedFile, lines);
      return selectedFile;
    });
    if (criteria.names) held.push(files.filter(isKept));
    else yield files.filter(isKept);
  }
  yield withoutPrototypes(held.flat()).filter(isKept);
}

/** `forText` puts the map in the result's JSON. Otherwise only `formatResult` sees it. */
export async function outline(call: Call, settings: Settings, forText: boolean): Promise<OutlineResult> {
  const { view, items, match, symbol_kind, at, lang, offset, max_bytes } = settings;
  const names = match === undefined ? undefined : nameFilter(match);
  const criteria: Criteria = { items, names, kinds: symbol_kind && symbolKinds(symbol_kind) };
  const places = at && resolvePlaces(call, settings, at);
  const scope = await resolveScope(call, places ? { ...settings, path: [...places.keys()] } : settings);
  const query: OutlineQuery = { action: 'outline', scope, lang, mentions: names?.mentions };
  for (const hint of names?.hints ?? []) call.hint(hint);

  const overview = new Overview(settings);
  const files: OutlineFile[] = [];
  let count = 0;
  let bytes = 0;
  for await (const batch of selectedFiles(call, query, criteria, places)) {
    for (const file of batch) {
      const isReached = count++ >= offset;
      overview.add(file.file.path.toWellFormed(), file.selected, isReached && (view === 'digest' || view === 'names'));
      if (!isReached || bytes > max_bytes) continue;
      const shown = viewOf(call, scope, settings, file);
      bytes += bytesOfView(shown);
      if (bytes <= max_bytes || files.length === 0) files.push(shown);
    }
  }
  call.settle();
  if (count < scope.targets.length) await hintNamedBinaries(call, scope);
  if (overview.symbols === 0 && names?.ifEmpty && call.isComplete) throw names.ifEmpty;

  const hasMore = offset + files.length < count && !call.timedOut;
  const result: OutlineResult = {
    success: true,
    action: 'outline',
    view,
    backend: call.backend,
    files,
    ...(scope.targets.some((target) => target.kind !== 'file') && !places && { summary: overview.summary() }),
    total: { files: count, matches: overview.symbols, exact: call.isComplete },
    truncated: hasMore || call.timedOut,
    ...(hasMore && { next_offset: offset + files.length }),
    ...(count === 0 && { searched: describeSearch(settings, query) }),
    hints: call.hints,
  };
  return Object.defineProperty(result, 'map', { value: overview.map(), enumerable: forText });
}
