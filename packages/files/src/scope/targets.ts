// Containment: the paths that a request names, checked against one root and the host's deny list.
import { type Stats, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { byPath, type Scope, SearchError, type Target } from '@grepkit/core';
import { isGone, unreadable } from '../disk/fs-errors.js';
import { realPath, slashed } from '../disk/real-path.js';
import { type Bounds, realRoot } from './bounds.js';
import { denyTest } from './deny-test.js';
import { MissingPath } from './missing-path.js';

const IN_GIT = /(?:^|\/)\.git(?:\/|$)/;
const MAX_PATH_LENGTH = 4096;

const leaves = (path: string): boolean => path === '..' || path.startsWith('../') || isAbsolute(path);
const quoted = (path: string): string => JSON.stringify(path.slice(0, 300));

/** What an absolute path is called from `folder`, going by their text alone. Nothing if it lies outside. */
export function pathInside(folder: string, path: string): string | undefined {
  const inside = slashed(relative(folder, path));
  return leaves(inside) ? undefined : inside;
}

/** The same, for a path that enters the real `root` through a link, as `/tmp` leads to `/private/tmp` on macOS. */
function pathThroughLink(root: string, path: string): string | undefined {
  const above: string[] = [];
  for (let at = path; at !== above[0]; at = dirname(at)) above.unshift(at);
  const entry = above.find((folder) => pathInside(root, realPath(folder)) !== undefined);
  return entry && pathInside(root, join(realPath(entry), relative(entry, path)));
}

function inspect(path: string): Stats | Error {
  try {
    return statSync(path);
  } catch (error) {
    return error as Error;
  }
}

export function resolveInRoot(paths: readonly string[], bounds: Bounds): Pick<Scope, 'root' | 'targets'> {
  const { confined, local } = bounds;
  const root = local ? realRoot(bounds.root) : slashed(bounds.root);
  const isDenied = denyTest(bounds.deny);

  function check(named: string, path: string, mayBeFolder: boolean): void {
    const refusal = (cause: string, remedy: string): SearchError =>
      new SearchError('PATH_DENIED', `${quoted(named)} ${cause}.`, remedy);
    if (confined && leaves(path)) throw refusal('is outside the root', 'Name a path under the root, relative to it.');
    if (IN_GIT.test(path)) throw refusal('is in .git, which is never searched', 'Use git to read it.');
    if (isDenied(root, path) || (mayBeFolder && path !== '' && isDenied(root, `${path}/`)))
      throw refusal("is on the host's deny list", 'Search elsewhere.');
  }

  function fromRoot(named: string): string {
    const fromReal = slashed(relative(root, resolve(root, named)));
    if (!confined) return fromReal;
    return (
      pathInside(bounds.root, resolve(bounds.root, named)) ??
      (local && isAbsolute(named) && leaves(fromReal) ? pathThroughLink(root, resolve(named)) : undefined) ??
      fromReal
    );
  }

  function resolveOne(named: string): Target {
    if (named.includes('\0') || named.length > MAX_PATH_LENGTH) {
      const message = `path holds a NUL or is over ${MAX_PATH_LENGTH} characters.`;
      throw new SearchError('INVALID_REQUEST', message, 'Correct path.');
    }
    const path = fromRoot(named);
    check(named, path, !local);
    if (!local) return { path };
    if (IN_GIT.test(root)) check(named, '.git', true);
    if (path === '' && !isAbsolute(named)) return { path, real: root, kind: 'folder' };
    const real = realPath(resolve(root, path));
    const found = inspect(real);
    for (const one of [path, slashed(relative(root, real))])
      check(named, one, found instanceof Error || found.isDirectory());
    if (found instanceof Error) {
      if (isGone(found)) throw new MissingPath(named, path, root, isDenied);
      const message = `${quoted(named)} can't be read: ${unreadable(path, found).reason}.`;
      throw new SearchError('PATH_DENIED', message, 'Check its permissions.');
    }
    if (!found.isFile() && !found.isDirectory())
      throw new SearchError(
        'INVALID_REQUEST',
        `path ${quoted(named)} is a pipe or a device.`,
        'Name a file or a folder.',
      );
    const shown = !confined && isAbsolute(named) ? slashed(resolve(named)) : path;
    return { path: shown, real, kind: found.isFile() ? 'file' : 'folder' };
  }

  const targets = new Map(Array.from(new Set(paths), resolveOne).map((target) => [target.path, target]));
  return { root, targets: [...targets.values()].sort(byPath) };
}
