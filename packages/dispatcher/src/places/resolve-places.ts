// The `at` field, from what the caller wrote to files in the root.
import { errorInfo, isSearchError, SearchError, type Settings, someOf } from '@grepkit/core';
import type { Call } from '../call.js';
import { hasRemoteBackend, placeOf } from '../routing/whereabouts.js';
import { filesOfFrames, isInDependency } from './frame-files.js';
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
    if (line === undefined || !(isAbsoluteAnywhere(path) || path.startsWith('node:'))) return [error];
    return [{ frame: { paths: [path], line, end, isDoubtful: false }, error }];
  }
}

export function noteSkippedFrames(call: Call, count: number, why: string, names: string[]): void {
  if (count === 0) return;
  const shown = [...new Set(names)].map((name) => JSON.stringify(name.slice(-100).toWellFormed()));
  const message = `${count} ${count === 1 ? 'frame was' : 'frames were'} skipped, ${why}${shown.length > 0 ? `: ${someOf(shown, 3)}` : ''}.`;
  call.hint({ code: 'frames_skipped', message });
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
    // The error for a missing path names the nearest one, which is slow to find in a large folder.
    if (!isLenient && isSearchError(found[0])) throw found[0];
    entries.push(...found);
    await call.pause();
    if (call.signal.aborted) break;
  }
  const errors = entries.filter(isSearchError);
  const unmatched = entries.filter((entry) => 'frame' in entry);
  const files = await filesOfFrames(
    call,
    settings,
    unmatched.map(({ frame }) => frame),
  );
  const fileOf = new Map(unmatched.map((entry, i) => [entry, files[i]]));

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
    const message = `${errors.length} of the places were left out. The first: ${errorInfo(errors[0]).message}`;
    call.hint({ code: 'place_skipped', message });
  }
  const missed = skipped.filter(({ frame }) => !frame.isDoubtful || places.length === 0);
  // Only a path that may be the project's is worth a second look.
  const names = missed.flatMap(({ frame }) => frame.paths.slice(-1)).filter((path) => !isInDependency(call.host, path));
  noteSkippedFrames(call, missed.length, 'in a dependency or naming no one file here', names);
  return places;
}
