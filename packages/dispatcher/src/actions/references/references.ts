// The references action: the uses of one symbol, or the lines that import one file.
import {
  type DefinitionPlace,
  type ParsedRequest,
  type ReferencesQuery,
  type ReferencesResult,
  type Scope,
  SearchError,
  type Settings,
} from '@grepkit/core';
import { scopeFilter } from '@grepkit/files';
import type { Call } from '../../call.js';
import { describeSearch } from '../../explain/describe.js';
import { tryLoosenings } from '../../explain/loosenings.js';
import { ProbeBudget } from '../../explain/probe-budget.js';
import { matchPage } from '../../matches/match-page.js';
import { wantedRoles } from '../../matches/role-filter.js';
import { presentLine } from '../../page/clip.js';
import { resolvePlaces } from '../../places/resolve-places.js';
import type { ReferringFile } from '../../routing/found.js';
import { resolveScope } from '../../routing/resolve-scope.js';
import { route } from '../../routing/route.js';
import { fitsSize } from '../../routing/vet.js';
import { hasRemoteBackend, onDisk, placeOf } from '../../routing/whereabouts.js';
import type { Handler } from '../handler.js';
import { exactName } from '../read/exact-name.js';
import { noteLeftOut, noteNoDefinition, noteSeveralDefinitions } from './reference-hints.js';

/** A name such as `new` may have thousands. The hint `several_definitions` gives the whole count. */
const MAX_DEFINITIONS = 20;

function onlyOne<Value>(field: string, values: Value[] = []): Value | undefined {
  if (values.length <= 1) return values[0];
  throw new SearchError(
    'INVALID_REQUEST',
    `${field}: references takes one, and got ${values.length}.`,
    'Make a call for each.',
  );
}

/** A definition, an import on the way to it or a manifest may lie anywhere in the root, whatever the request narrows. */
function wholeRoot({ host }: Call, within: Scope, at: ReferencesQuery['at']): Scope {
  const { respect_ignore_files, include_hidden, follow_symlinks, encoding } = within;
  const scopeOf = (paths: string[]): Scope => {
    const place = placeOf(host, [...new Set(paths)], !hasRemoteBackend(host));
    return { ...place, globs: [], type_globs: [], respect_ignore_files, include_hidden, follow_symlinks, encoding };
  };
  // A named path is searched even if it is ignored or hidden, so each stays named.
  const paths = ['.', ...within.targets.map(({ path }) => path || '.')];
  const scope = scopeOf(paths);
  return !at || scopeFilter(scope).admits(at.path) ? scope : scopeOf([...paths, at.path]);
}

async function queryOf(call: Call, settings: Settings, only?: string[]): Promise<ReferencesQuery> {
  if (settings.output_mode === 'files_without_match')
    throw new SearchError(
      'INVALID_REQUEST',
      'output_mode: references has no files_without_match.',
      'Use files_with_matches.',
    );
  const written = onlyOne('symbol', settings.symbol);
  const name = written === undefined ? undefined : exactName(written);
  const place = onlyOne('at', settings.at && (await resolvePlaces(call, settings, settings.at, false)));
  if (!name && !place)
    throw new SearchError('INVALID_REQUEST', 'at names no file here.', 'Write it as src/cart.ts:42.');
  const at = place && { path: place.path, line: place.line };
  const narrowed = await resolveScope(call, settings, only);
  const within = narrowed.changed_since === undefined ? narrowed : await onDisk(call, narrowed);
  const symbol = name && { name: name.own, containers: name.containers };
  return {
    action: 'references',
    scope: wholeRoot(call, within, at),
    within,
    symbol,
    at,
    roles: settings.role && wantedRoles(settings.role),
  };
}

async function filesFor(call: Call, query: ReferencesQuery, role?: 'main'): Promise<ReferringFile[]> {
  const { max_file_size } = query.within;
  const files: ReferringFile[] = [];
  for await (const batch of route(call, query, role))
    for (const file of batch)
      files.push(
        fitsSize({ ...file, scope: { ...file.scope, max_file_size } }) ? file : { ...file, count: 0, left_out: {} },
      );
  return files;
}

async function firstPath(side: Call, settings: Settings, only?: string[]): Promise<string | undefined> {
  return (await filesFor(side, await queryOf(side, settings, only))).find(({ count }) => count > 0)?.path;
}

async function answer(call: Call, request: ParsedRequest): Promise<ReferencesResult> {
  const { settings } = request;
  const query = await queryOf(call, settings);
  const files = await filesFor(call, query, 'main');
  const used = files.filter(({ count }) => count > 0);
  const found = files.flatMap(({ path, definitions }) =>
    definitions.map((one) => ({ path: path.toWellFormed(), ...one })),
  );
  const budget = new ProbeBudget(call);
  const lacksDefinition = found.length === 0 && (query.symbol ?? query.at?.line) !== undefined && !call.timedOut;
  if (lacksDefinition) await noteNoDefinition(budget, request, query.scope, used.length > 0);
  noteSeveralDefinitions(call, request, found);
  noteLeftOut(call, request, files);
  if (used.length === 0 && settings.explain && !call.timedOut) {
    // A symbol that was found and is unused is a common answer, and is not worth parsing every dependency for.
    await tryLoosenings(budget, request, { scope: query.within, firstPath, triesOnlyFilters: !lacksDefinition });
  }
  budget.finish();
  // The backend has applied the roles, and each match has its own already.
  const paged = { ...request, settings: { ...settings, role: undefined, symbols: settings.symbols ?? true } };
  const page = await matchPage(call, paged, {
    scope: query.within,
    found: [used],
    present: (match, whole) => presentLine(match, settings, whole),
    needsUtf8: /[^\0-\x7f]/.test(query.symbol?.name ?? ''),
  });
  const hasCertain = new Set(used.filter(({ certain }) => certain).map(({ path }) => path.toWellFormed()));
  return {
    ...page,
    action: 'references',
    query: settings.symbol?.[0] ?? settings.at?.[0],
    files: page.files.map((file) => (file.matches ? file : { ...file, certain: hasCertain.has(file.path) })),
    definitions: found.slice(0, MAX_DEFINITIONS).map(({ key: _, ...place }): DefinitionPlace => place),
    ...(page.searched && { searched: describeSearch(call, settings) }),
  };
}

export const references: Handler<ReferencesResult> = { answer };
