// Finds the files that frames mean. A trace often comes from another machine, so a path is matched by its end.
// Every file is looked up as a named path is, so one that is denied or outside the root counts as not being there.
import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { baseName, childPath, isSearchError, type Settings } from '@grepkit/core';
import { escapeGlob, pathInside, slashed } from '@grepkit/files';
import type { Call, Host } from '../call.js';
import { resolveScope } from '../routing/resolve-scope.js';
import { route } from '../routing/route.js';
import { hasRemoteBackend, placeOf } from '../routing/whereabouts.js';
import { installedFile, isDependencyPath } from './dependency-paths.js';
import { type Frame, isAbsoluteAnywhere } from './trace.js';

/** No real tree is deeper, and each folder costs a look at the disk. */
const MAX_DEPTH = 40;

/** One way to read a frame's path. */
interface Reading {
  /** The paths from the root that it may be, best first. */
  fromRoot: string[];
  /** For a relative path, what the file's path must end with if it is none of those. */
  ending?: string;
}

/** A file of this tree that a frame's installed file was made from. */
export interface Source {
  path: string;
  /** The frame's own path. */
  written: string;
  packageName: string;
}

/** A URL's path. Browsers and bundlers add a query to it. */
function withoutScheme(written: string): string {
  const [, path] = /^[a-z][a-z-]+:\/\/[^/]*(\/[^?]*)/.exec(written) ?? [];
  if (path === undefined) return written;
  try {
    return decodeURIComponent(path).replace(/^\/(?=[A-Za-z]:)/, '');
  } catch {
    return path;
  }
}

const plainPath = (written: string): string => posix.normalize(withoutScheme(written).replaceAll('\\', '/'));

/** What an absolute path is called from the root that holds it, if one does. */
export function pathInRoot(host: Host, path: string): string | undefined {
  return (host.roots ?? [host.root]).map((root) => pathInside(root, path)).find(Boolean);
}

export function isInDependency(host: Host, written: string): boolean {
  return readingOf(host, written) === undefined;
}

/** Nothing for a path in a dependency. */
function readingOf(host: Host, written: string): Reading | undefined {
  const path = plainPath(written);
  if (!isAbsoluteAnywhere(path)) {
    // A compiler that runs in a build folder climbs out of it.
    const ending = path.replace(/^(?:\.\.\/)+/, '');
    return isDependencyPath(ending) ? undefined : { fromRoot: [ending], ending };
  }
  // A path in a root is from this machine, and means just itself. The root may lie in a folder such as `vendor`.
  const below = pathInRoot(host, path);
  if (isDependencyPath(below ?? path)) return undefined;
  if (below) return { fromRoot: [pathInside(host.root, path) ?? path] };
  const segments = path.split('/').slice(1).slice(-MAX_DEPTH);
  return { fromRoot: segments.map((_, i) => segments.slice(i).join('/')) };
}

/** The result path of the one file on this disk that `path` names. It may be ignored or hidden, as a named file may. */
function fileOnDisk(host: Host, path: string): string | undefined {
  // Most of these paths are missing, and a full look-up takes far longer to say so.
  if (![host.root, ...(host.roots ?? [])].some((root) => existsSync(childPath(slashed(root), path)))) return undefined;
  try {
    const { targets } = placeOf({ ...host, confined: true }, [path], true);
    return targets.length === 1 && targets[0]?.kind === 'file' ? targets[0].path : undefined;
  } catch (error) {
    if (!isSearchError(error)) throw error;
    return undefined;
  }
}

/** The paths of the files in scope that have one of `names`, by name. */
async function filesNamed(call: Call, settings: Settings, names: Set<string>): Promise<Map<string, string[]>> {
  const paths = new Map<string, string[]>();
  if (names.size === 0) return paths;
  const scope = await resolveScope(call, { ...settings, changed_since: undefined });
  // One glob for each extension is cheaper to test than one for each name.
  const endings = new Set(Array.from(names, (name) => `*${escapeGlob(posix.extname(name) || name.slice(-20))}`));
  const type_globs = scope.type_globs.length > 0 ? scope.type_globs : [...endings];
  for await (const files of route(call, { action: 'list', scope: { ...scope, type_globs } })) {
    for (const { path } of files) {
      const name = baseName(path);
      if (names.has(name) && !paths.get(name)?.push(path)) paths.set(name, [path]);
    }
  }
  // From a listing that was cut short, a file could pass for the only one of its name.
  return call.timedOut ? new Map() : paths;
}

function fileAmong(paths: string[], { fromRoot, ending }: Reading): string | undefined {
  const fitting = ending === undefined ? [] : paths.filter((path) => path.endsWith(`/${ending}`));
  return fromRoot.find((path) => paths.includes(path)) ?? (fitting.length === 1 ? fitting[0] : undefined);
}

/** The result path of the one file that each reading means, by the path as written. */
async function filesOfReadings(
  call: Call,
  settings: Settings,
  frames: Frame[],
  readings: Map<string, Reading | undefined>,
): Promise<Map<string, string | undefined>> {
  const { host } = call;
  const isLocal = !hasRemoteBackend(host);
  const nameOf = ({ fromRoot }: Reading): string => baseName(fromRoot[0] ?? '');
  const files = new Map<string, string | undefined>();
  for (const [written, reading] of isLocal ? readings : []) {
    for (const path of reading?.fromRoot ?? []) files.set(written, files.get(written) ?? fileOnDisk(host, path));
  }

  const unsettled = frames.flatMap(({ paths }) => (paths.some((path) => files.get(path)) ? [] : paths));
  const sought = [...new Set(unsettled)].flatMap((written): [string, Reading][] => {
    const reading = readings.get(written);
    return reading && (!isLocal || reading.ending !== undefined) ? [[written, reading]] : [];
  });
  const named = await filesNamed(call, settings, new Set(sought.map(([, reading]) => nameOf(reading))));
  for (const [written, reading] of sought) files.set(written, fileAmong(named.get(nameOf(reading)) ?? [], reading));
  return files;
}

/** Many frames of a trace share a file. */
const pathsIn = (frames: Frame[]): string[] => [...new Set(frames.flatMap(({ paths }) => paths))];

/** For each frame that is in no dependency, the result path of the one file that it means, if there is one. */
export async function filesOfFrames(call: Call, settings: Settings, frames: Frame[]): Promise<(string | undefined)[]> {
  const readings = new Map(pathsIn(frames).map((path) => [path, readingOf(call.host, path)]));
  const files = await filesOfReadings(call, settings, frames, readings);
  return frames.map(({ paths }) =>
    paths.every((path) => readings.get(path)) ? paths.map((path) => files.get(path)).find(Boolean) : undefined,
  );
}

/** For each frame that is in an installed copy of one of this tree's own packages, the file that it was made from. */
export async function sourcesOfFrames(
  call: Call,
  settings: Settings,
  frames: Frame[],
  maxDepth?: number,
): Promise<(Source | undefined)[]> {
  const installed = pathsIn(frames).flatMap((written) => {
    const file = installedFile(plainPath(written));
    return file ? { written, ...file } : [];
  });
  if (installed.length === 0) return [];
  const candidates = await (await import('./own-packages.js')).sourcePathsOf(call, installed, maxDepth);
  const readings = new Map(
    installed.map(({ written }, i) => {
      const fromRoot = candidates[i] ?? [];
      return [written, fromRoot.length > 0 ? { fromRoot } : undefined];
    }),
  );
  const files = await filesOfReadings(call, settings, frames, readings);
  const sources = new Map<string, Source>();
  for (const { written, name } of installed) {
    const path = files.get(written);
    if (path) sources.set(written, { path, written, packageName: name });
  }
  return frames.map(({ paths }) => paths.map((path) => sources.get(path)).find(Boolean));
}
