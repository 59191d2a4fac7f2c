// The read action: ranges of lines, definitions and the frames of a stack trace, from several files in one call.
import {
  isOnDisk,
  type ParsedRequest,
  type ReadResult,
  type Scope,
  SearchError,
  type Settings,
  somePaths,
} from '@grepkit/core';
import type { Call } from '../../call.js';
import { type Draft, fitExcerpts, leastBytes, readMoreHint } from '../../excerpts/fit-excerpts.js';
import { describeSearch } from '../../explain/describe.js';
import { filtersOf } from '../../explain/filters.js';
import { fillPage, type Paging } from '../../page/pager.js';
import { resolvePlaces } from '../../places/resolve-places.js';
import type { ListedFile } from '../../routing/found.js';
import { resolveScope } from '../../routing/resolve-scope.js';
import { route } from '../../routing/route.js';
import type { Handler } from '../handler.js';
import { definitionsNamed } from './definitions-named.js';
import { type Ask, draftsOf } from './drafts.js';
import { exactName, MAX_NAMES } from './exact-name.js';
import { explainMissingNames } from './missing-names.js';

interface AskedFile extends ListedFile {
  asks: Ask[];
}

interface DraftedFile {
  path: string;
  drafts: Draft[];
}

/** The files at `paths` that pass the request's filters. */
async function listedFiles(call: Call, settings: Settings, paths: string[]): Promise<Map<string, ListedFile>> {
  const files = new Map<string, ListedFile>();
  if (paths.length === 0) return files;
  const named = await resolveScope(call, { ...settings, path: paths });
  for await (const batch of route(call, { action: 'list', scope: named }, 'main')) {
    for (const file of batch) files.set(file.path, file);
  }
  const scope = call.scope ?? named;
  const filters = filtersOf(settings);
  const absent = call.timedOut ? [] : paths.filter((path) => !files.has(path));
  if (absent.length > 0 && filters.length > 0) {
    const message = `${filters.join(' with ')} leaves out ${somePaths(absent)}.`;
    call.hint({ code: 'place_skipped', message });
    return files;
  }
  for (const path of absent) {
    if (!isOnDisk(scope))
      throw new SearchError('PATH_NOT_FOUND', `${JSON.stringify(path)} is not a file.`, 'Use list to find it.');
    // A listing gives a file once, though two of its names were asked for.
    files.set(path, { path, scope, content: undefined });
  }
  return files;
}

/** The files in the order asked, places before names, and the names that have no definition in `scope`. */
async function whatIsAsked(call: Call, settings: Settings, scope: Scope | undefined): Promise<[AskedFile[], string[]]> {
  const asked = new Map<string, AskedFile>();
  const add = (file: ListedFile | undefined, ask: Ask): void => {
    if (file && !asked.get(file.path)?.asks.push(ask)) asked.set(file.path, { ...file, asks: [ask] });
  };
  const places = settings.at ? await resolvePlaces(call, settings, settings.at, false) : [];
  const files = await listedFiles(call, settings, [...new Set(places.map(({ path }) => path))]);
  for (const place of places) add(files.get(place.path), place);

  const names = [...new Set(settings.symbol)];
  const found = scope
    ? await definitionsNamed(
        call,
        scope,
        names.map((name) => exactName(name)),
      )
    : [];
  for (const { file, symbol } of found.flat()) add(file, symbol);
  const missing = names.filter((_, i) => !found[i]?.length);
  return [[...asked.values()], missing];
}

function pagingOf(call: Call, asked: AskedFile[], { max_bytes }: Settings): Paging<AskedFile, DraftedFile> {
  const order = new Map(asked.map((file, i) => [file, i]));
  return {
    scoreOf: (file) => -(order.get(file) ?? 0),
    async read(file, budget) {
      const path = file.path.toWellFormed();
      const drafts = await draftsOf(call, file, file.asks, max_bytes);
      const bytes = drafts?.reduce((sum, draft) => sum + leastBytes(draft, max_bytes), Buffer.byteLength(path));
      return drafts && budget.admit(bytes ?? 0) ? { path, drafts } : undefined;
    },
  };
}

/** Cuts the page's excerpts to their shares of the budget. */
function fitted(call: Call, request: ParsedRequest, drafted: DraftedFile[]): [ReadResult['files'], isCut: boolean] {
  const room = request.settings.max_bytes - Buffer.byteLength(drafted.map(({ path }) => path).join(''));
  const { excerpts, rest } = fitExcerpts(
    drafted.flatMap(({ drafts }) => drafts),
    room,
    1,
  );
  if (rest.length > 0) call.hint(readMoreHint(request, 'Cut at max_bytes.', rest));
  const files = drafted.map(({ path, drafts }) => ({
    path,
    excerpts: excerpts.splice(0, drafts.length).filter((excerpt) => excerpt !== undefined),
  }));
  return [files, rest.length > 0];
}

export const read: Handler<ReadResult> = {
  async answer(call, request) {
    const { settings } = request;
    const names = settings.symbol?.length ?? 0;
    if (names > MAX_NAMES)
      throw new SearchError(
        'INVALID_REQUEST',
        `symbol has ${names} names, and the limit is ${MAX_NAMES}.`,
        'Ask for fewer.',
      );
    const scope = settings.symbol && (await resolveScope(call, settings));
    const [asked, missing] = await whatIsAsked(call, settings, scope);
    const { sources: _, ...page } = await fillPage(call, settings, [asked], pagingOf(call, asked, settings));
    call.settle();
    const [files, isCut] = fitted(call, request, page.files);
    if (scope && missing.length > 0 && !call.timedOut) await explainMissingNames(call, request, scope, missing);
    call.throwIfCancelled();
    return {
      success: true,
      action: 'read',
      backend: call.backend,
      ...page,
      files,
      truncated: page.truncated || isCut,
      ...(page.total.files === 0 && { searched: describeSearch(call, settings) }),
      hints: call.hints,
    };
  },
};
