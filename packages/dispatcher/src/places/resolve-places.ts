// The `at` field, from what the caller wrote to files in the root.
import { type Hint, isSearchError, SearchError, type Settings, someOf } from '@grepkit/core';
import type { Call } from '../call.js';
import { hasRemoteBackend, placeOf } from '../routing/whereabouts.js';
import { installedFile } from './dependency-paths.js';
import { filesOfFrames, isInDependency, pathInRoot, type Source, sourcesOfFrames } from './frame-files.js';
import { type Frame, isAbsoluteAnywhere } from './trace.js';
import { type WrittenPlace, writtenPlaces } from './written-places.js';

/** Its `path` is a result path. */
export interface Place extends WrittenPlace {
  /** It comes from a trace, which may be older than the file. */
  isFrame?: true;
}

/** A frame that has yet to be matched with a file. One that was written as a place keeps the error that it had as such. */
interface Unmatched {
  frame: Frame;
  error?: SearchError;
}

/** Beside frames that were read, the tree's own packages are looked for only this far, as they add no more than a hint. */
const QUICK_LOOK = { ms: 200, depth: 3 };

function namedPlaces({ host }: Call, written: WrittenPlace): Place[] {
  const { targets } = placeOf(host, [written.path], !hasRemoteBackend(host));
  if (targets.some(({ path, kind }) => kind === 'folder' || path === '')) {
    const message = `at: ${JSON.stringify(written.path.slice(0, 200))} is a folder.`;
    throw new SearchError(
      'INVALID_REQUEST',
      message,
      'Name a file. To see what a folder holds, give it to outline as path.',
    );
  }
  return targets.map(({ path }) => ({ ...written, path }));
}

/** A place that can't be used as it is may be a frame from another machine. Otherwise it is an error. */
function lookUp(call: Call, written: WrittenPlace | Frame): (Place | Unmatched | SearchError)[] {
  if ('paths' in written) return [{ frame: written }];
  try {
    return namedPlaces(call, written);
  } catch (error) {
    if (!isSearchError(error)) throw error;
    const { path, line, end } = written;
    const isInstalled = error.code === 'PATH_NOT_FOUND' && installedFile(path) !== undefined;
    if (line === undefined || !(isAbsoluteAnywhere(path) || path.startsWith('node:') || isInstalled)) return [error];
    return [{ frame: { paths: [path], line, end, isDoubtful: false }, error }];
  }
}

export function noteSkippedFrames(call: Call, count: number, why: string, names: string[]): void {
  if (count === 0) return;
  const shown = [...new Set(names)].map((name) => JSON.stringify(name.slice(-100).toWellFormed()));
  const message = `${count} ${count === 1 ? 'frame was' : 'frames were'} skipped, ${why}${shown.length > 0 ? `: ${someOf(shown, 3)}` : ''}.`;
  call.hint({ code: 'frames_skipped', message });
}

/** Says that frames lie in an installed copy of the tree's own packages, and whether they were read here. */
function ownPackagesHint(sources: Map<Unmatched, Source>, wereRead: boolean): Hint {
  const names = someOf([...new Set(Array.from(sources.values(), ({ packageName }) => JSON.stringify(packageName)))], 3);
  const where = `${sources.size === 1 ? 'is' : 'are'} in an installed copy of ${names}, whose source is in this tree`;
  if (wereRead) {
    const message = `${sources.size} of the frames ${where}. That copy may be another version, with other lines.`;
    return { code: 'frames_in_own_package', message };
  }
  const at = [...new Set(Array.from(sources, ([{ frame }, { written }]) => `${written}:${frame.line}`))];
  return { code: 'frames_in_own_package', message: `${sources.size} of the skipped frames ${where}.`, retry: { at } };
}

/**
 * The file that each frame means. A trace with no frame of this tree may come from a user of one of its packages, so its
 * frames in those are read here. One that has such a frame ran in this tree, where an installed copy is a dependency.
 */
async function matchFrames(
  call: Call,
  settings: Settings,
  entries: Unmatched[],
): Promise<Map<Unmatched, string | undefined>> {
  const framesOf = (some: Unmatched[]): Frame[] => some.map(({ frame }) => frame);
  const files = await filesOfFrames(call, settings, framesOf(entries));
  const fileOf = new Map(entries.map((entry, i) => [entry, files[i]]));
  const ranHere = files.some(Boolean);
  // A place that is denied in the root stays denied.
  const others = entries.filter(
    ({ frame, error }, i) =>
      !files[i] && !(error?.code === 'PATH_DENIED' && pathInRoot(call.host, frame.paths[0] ?? '')),
  );
  if (others.length === 0) return fileOf;
  const found = ranHere
    ? await call
        .sideCall(QUICK_LOOK.ms, (side) => sourcesOfFrames(side, settings, framesOf(others), QUICK_LOOK.depth))
        .catch((error) => (isSearchError(error) ? [] : Promise.reject(error)))
    : await sourcesOfFrames(call, settings, framesOf(others));
  const sources = new Map(others.flatMap((entry, i) => (found[i] ? [[entry, found[i]] as const] : [])));
  if (sources.size > 0) call.hint(ownPackagesHint(sources, !ranHere));
  for (const [entry, { path }] of ranHere ? [] : sources) fileOf.set(entry, path);
  return fileOf;
}

/**
 * The places in the order written. Frames that mean no file are left out, with a hint. Any other place that can't be
 * used is an error, unless the caller `isLenient` and some other place can.
 */
export async function resolvePlaces(
  call: Call,
  settings: Settings,
  at: string[],
  isLenient: boolean,
): Promise<Place[]> {
  const entries: (Place | Unmatched | SearchError)[] = [];
  for (const written of writtenPlaces(at, settings)) {
    const found = lookUp(call, written);
    if (!isLenient && isSearchError(found[0])) throw found[0];
    entries.push(...found);
    await call.pause();
    if (call.signal.aborted) break;
  }
  const errors = entries.filter(isSearchError);
  const unmatched = entries.filter((entry) => 'frame' in entry);
  const fileOf = await matchFrames(call, settings, unmatched);

  const places = entries.flatMap((entry): Place[] => {
    if (!('frame' in entry)) return isSearchError(entry) ? [] : [entry];
    const path = fileOf.get(entry);
    const isAlone = entries.length === 1 && entry.error;
    return path
      ? [{ path, line: Math.max(1, entry.frame.line), end: entry.frame.end, ...(!isAlone && { isFrame: true }) }]
      : [];
  });
  const skipped = unmatched.filter((entry) => !fileOf.get(entry));
  const failure = errors[0] ?? skipped.find(({ error }) => error)?.error;
  if (places.length === 0 && failure && !call.timedOut) throw failure;

  if (errors[0]) {
    const message = `${errors.length} of the places were left out. The first: ${errors[0].message}`;
    call.hint({ code: 'place_skipped', message });
  }
  const missed = skipped.filter(({ frame }) => !frame.isDoubtful || places.length === 0);
  // Only a path that may be the project's is worth a second look.
  const names = missed.flatMap(({ frame }) => frame.paths.slice(-1)).filter((path) => !isInDependency(call.host, path));
  noteSkippedFrames(call, missed.length, 'in a dependency or naming no one file here', names);
  return places;
}
