// What a request asks about: one query for each of its names or places.
import { type ReferencesQuery, type Scope, SearchError, type Settings } from '@grepkit/core';
import { scopeFilter } from '@grepkit/files';
import type { Call } from '../../call.js';
import { wantedRoles } from '../../matches/role-filter.js';
import { resolvePlaces } from '../../places/resolve-places.js';
import { resolveScope } from '../../routing/resolve-scope.js';
import { hasRemoteBackend, onDisk, placeOf } from '../../routing/whereabouts.js';
import { exactName } from '../read/exact-name.js';

/** Each is a search of its own. */
const MAX_SUBJECTS = 20;

export interface Subject {
  query: ReferencesQuery;
  /** The name as the request wrote it. */
  written: string | undefined;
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

/** One name goes with each of several places, and one place with each of several names. Otherwise they pair up in order. */
function countOf(names: number, places: number): number {
  const count = Math.max(names, places);
  if (count === 0) throw new SearchError('INVALID_REQUEST', 'at names no file here.', 'Write it as src/cart.ts:42.');
  if (count > MAX_SUBJECTS) {
    const message = `${names === count ? 'symbol' : 'at'}: references takes up to ${MAX_SUBJECTS}, and got ${count}.`;
    throw new SearchError('INVALID_REQUEST', message, 'Split them among several calls.');
  }
  if (names > 1 && places > 1 && names !== places) {
    const message = `symbol has ${names} names and at has ${places} places, so they don't pair up.`;
    throw new SearchError('INVALID_REQUEST', message, 'Give one place for each name.');
  }
  return count;
}

export async function subjectsOf(call: Call, settings: Settings, only?: string[]): Promise<[Subject, ...Subject[]]> {
  if (settings.output_mode === 'files_without_match')
    throw new SearchError(
      'INVALID_REQUEST',
      'output_mode: references has no files_without_match.',
      'Use files_with_matches.',
    );
  const names = (settings.symbol ?? []).map((written) => ({ written, ...exactName(written) }));
  const places = settings.at ? await resolvePlaces(call, settings, settings.at, false) : [];
  const length = countOf(names.length, places.length);
  const narrowed = await resolveScope(call, settings, only);
  const within = narrowed.changed_since === undefined ? narrowed : await onDisk(call, narrowed);
  const roles = settings.role && wantedRoles(settings.role);
  const subjects = Array.from({ length }, (_, i): Subject => {
    const [name, place] = [names[i] ?? names[0], places[i] ?? places[0]];
    const at = place && { path: place.path, line: place.line };
    const symbol = name && { name: name.own, containers: name.containers };
    return {
      written: name?.written,
      query: {
        action: 'references',
        scope: wholeRoot(call, within, at),
        within,
        symbol,
        at,
        roles,
        wants_owners: length > 1,
      },
    };
  });
  const distinct = new Map(subjects.map((one) => [JSON.stringify([one.query.symbol, one.query.at]), one]));
  return [...distinct.values()] as [Subject, ...Subject[]];
}
