// `items: "changed"`: the symbols that were added, modified and removed since the work tree parted from a git ref.
import { byPath, type ChangedFile, type OutlineQuery, type Scope, SearchError, type Settings } from '@grepkit/core';
import { scopeFilter } from '@grepkit/files';
import type { Call } from '../../../call.js';
import { changesWithDeletions } from '../../../git/changed-files.js';
import type { Change } from '../../../git/work-tree.js';
import type { OutlinedFile } from '../../../routing/found.js';
import { route } from '../../../routing/route.js';
import { onDisk } from '../../../routing/whereabouts.js';
import { type Criteria, type Places, selectSymbols } from '../select.js';
import type { SelectedFile } from '../views.js';
import { outsidePart, symbolParts, type Versions } from './changed-parts.js';
import { compareSymbols, readVersion, type SymbolComparison } from './compare-symbols.js';
import { oldOutlines, sourceAmong } from './old-outlines.js';
import type { Review } from './review.js';
import { unoutlinedReader } from './unoutlined.js';

/** A new file has no `before`, and a deleted one no `now`. */
interface Outlines {
  now?: OutlinedFile;
  before?: OutlinedFile;
}

const MAX_MOVED_NAMED = 10;

const hasBase = (change: Change): change is Required<Change> => change.base !== undefined;

/** By path, for each changed file that has an outline in all of its versions. */
async function outlinesOf(call: Call, query: OutlineQuery, changes: Change[]): Promise<Map<string, Outlines>> {
  const only = changes.flatMap(({ path, isDeleted }) => (isDeleted ? [] : path));
  const current = new Map<string, OutlinedFile>();
  for await (const files of route(call, { ...query, scope: { ...query.scope, only } }, 'main')) {
    for (const file of files) current.set(file.path, file);
  }
  const deleted = await sourceAmong(
    call,
    query,
    changes.filter(hasBase).filter(({ isDeleted }) => isDeleted),
  );
  const compared = [...changes.filter(({ path }) => current.has(path)), ...deleted];
  const old = await oldOutlines(call, query, compared.filter(hasBase));
  return new Map(
    compared
      .filter(({ path, base }) => !base || old.has(path))
      .map(({ path }) => [path, { now: current.get(path), before: old.get(path) }]),
  );
}

async function readBoth(call: Call, outlines: Outlines): Promise<Versions | 'unreadable'> {
  const [old, now] = [await readVersion(call, outlines.before), await readVersion(call, outlines.now)];
  return old && now ? { old, now } : 'unreadable';
}

function headOf({ path, base, isDeleted }: Change): ChangedFile {
  return { path: path.toWellFormed(), change: isDeleted ? 'removed' : base ? 'modified' : 'added', parts: [] };
}

/** All that changed in a file, in its symbols or outside them. */
function wholeAccount(
  head: ChangedFile,
  versions: Versions,
  { changed, moved }: SymbolComparison,
  view: Settings['view'],
): ChangedFile {
  if (versions.old.isBinary || versions.now.isBinary) return { ...head, not_shown: 'binary' };
  const outside = outsidePart(versions, changed.length + moved.length === 0, view);
  const parts = [...outside.map((part) => ({ ...part, change: head.change })), ...symbolParts(changed, versions, view)];
  if (moved.length === 0)
    return { ...head, parts, ...(parts.length === 0 && head.change === 'modified' && { not_shown: 'same_text' }) };
  const more = moved.length - MAX_MOVED_NAMED;
  return { ...head, parts, moved: moved.slice(0, MAX_MOVED_NAMED), ...(more > 0 && { more_moved: more }) };
}

/** The changed files in path order: those of `scope`, and those that it leaves out only for being hidden. */
async function changesIn(call: Call, scope: Scope, ref: string): Promise<{ changes: Change[]; hidden: Change[] }> {
  const wide = { ...scope, include_hidden: true };
  const all = (await changesWithDeletions(wide, ref, call)).filter(({ path }) => scopeFilter(wide).admits(path));
  const isShown = ({ path }: Change): boolean => scopeFilter(scope).admits(path);
  all.sort(byPath);
  return { changes: all.filter(isShown), hidden: all.filter((change) => !isShown(change)) };
}

/** `query` has the scope without `changed_since`. `review` is told of every changed file, with or without a symbol. */
export async function* changedFiles(
  call: Call,
  { changed_since, view }: Settings,
  query: OutlineQuery,
  { criteria, places, review }: { criteria: Criteria; places?: Places; review?: Review },
): AsyncGenerator<SelectedFile[]> {
  if (changed_since === undefined)
    throw new SearchError(
      'INVALID_REQUEST',
      'items "changed" needs changed_since.',
      'Give a git ref, such as changed_since: "main".',
    );
  const scope = await onDisk(call, query.scope);
  const { changes, hidden } = await changesIn(call, scope, changed_since);
  // A file that no longer mentions a wanted name may have lost its definition, so `mentions` can't narrow this.
  const outlined = await outlinesOf(
    call,
    { ...query, scope: { ...scope, changed_since }, mentions: undefined },
    changes,
  );

  // A request for certain symbols, or for one language, has not asked about anything else.
  const isNarrowed = criteria.kinds || criteria.names || places;
  const wantsEveryFile = review && !isNarrowed && query.lang === undefined;
  if (wantsEveryFile) review.addHidden(hidden.map(({ path }) => path));
  const others = changes.filter(({ path }) => !outlined.has(path));
  const readOther = wantsEveryFile ? await unoutlinedReader(call, scope, others, review.capacity) : undefined;

  for (const change of changes) {
    const outlines = outlined.get(change.path);
    const versions = await (outlines ? readBoth(call, outlines) : readOther?.(change));
    if (!versions) continue;
    const [head, top] = [headOf(change), change.base?.git.top];
    if (typeof versions === 'string') {
      review?.add({ ...head, not_shown: versions }, top);
      continue;
    }
    const { now, before } = outlines ?? {};
    const comparison = compareSymbols(versions.old, versions.now);
    const wanted = new Set(
      [
        ...selectSymbols(now?.items ?? [], criteria, places?.get(change.path)),
        ...(places ? [] : selectSymbols(before?.items ?? [], criteria)),
      ].map(({ item }) => item),
    );
    const symbols = comparison.changed.filter(({ item }) => !isNarrowed || wanted.has(item));
    if (!isNarrowed) review?.add(wholeAccount(head, versions, comparison, view), top);
    else if (symbols.length > 0) review?.add({ ...head, parts: symbolParts(symbols, versions, view) }, top);
    const selected = symbols.map(({ item, parent, change }) => ({ item, parent, change }));
    if (selected.length > 0) yield [{ ...((now ?? before) as OutlinedFile), selected, before }];
    if (!(await call.pause())) return;
  }
}
