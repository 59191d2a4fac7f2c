// `items: "changed"`: the symbols that were added, modified and removed since the work tree parted from a git ref.
import { byPath, type OutlineQuery, SearchError, type Settings } from '@grepkit/core';
import type { Call } from '../../call.js';
import { changesWithDeletions } from '../../git/changed-files.js';
import type { Change } from '../../git/work-tree.js';
import type { OutlinedFile } from '../../routing/found.js';
import { route } from '../../routing/route.js';
import { onDisk } from '../../routing/whereabouts.js';
import { changedSymbols } from './compare-symbols.js';
import { oldOutlines, sourceAmong } from './old-outlines.js';
import { type Criteria, type Places, selectSymbols } from './select.js';
import type { SelectedFile } from './views.js';

const hasBase = (change: Change): change is Required<Change> => change.base !== undefined;

/** `query` has the scope without `changed_since`. */
export async function* changedFiles(
  call: Call,
  { changed_since }: Settings,
  query: OutlineQuery,
  criteria: Criteria,
  places?: Places,
): AsyncGenerator<SelectedFile[]> {
  if (changed_since === undefined)
    throw new SearchError(
      'INVALID_REQUEST',
      'items "changed" needs changed_since.',
      'Give a git ref, such as changed_since: "main".',
    );
  const scope = await onDisk(call, query.scope);
  const changes = await changesWithDeletions(scope, changed_since, call);
  const only = changes.flatMap(({ path, isDeleted }) => (isDeleted ? [] : path));
  const current = new Map<string, OutlinedFile>();
  // A file that no longer mentions a wanted name may have lost its definition, so `mentions` can't narrow this.
  for await (const files of route(
    call,
    { ...query, scope: { ...scope, changed_since, only }, mentions: undefined },
    'main',
  )) {
    for (const file of files) current.set(file.path, file);
  }
  const deleted = await sourceAmong(
    call,
    query,
    changes.filter(hasBase).filter(({ isDeleted }) => isDeleted),
  );
  const compared = [...changes.filter(({ path }) => current.has(path)), ...deleted].sort(byPath);
  const old = await oldOutlines(call, query, compared.filter(hasBase));

  const isNarrowed = criteria.kinds || criteria.names || places;
  for (const { path, base } of compared) {
    const [now, before] = [current.get(path), old.get(path)];
    if (base && !before) continue;
    const wanted = new Set(
      [
        ...selectSymbols(now?.items ?? [], criteria, places?.get(path)),
        ...(places ? [] : selectSymbols(before?.items ?? [], criteria)),
      ].map(({ item }) => item),
    );
    const selected = (await changedSymbols(call, now, before)).filter(({ item }) => !isNarrowed || wanted.has(item));
    if (selected.length > 0) yield [{ ...((now ?? before) as OutlinedFile), selected, before }];
    if (!(await call.pause())) return;
  }
}
