// The error for a named path that does not exist, with the existing one that is most like it.
import { childPath, SearchError } from '@grepkit/core';
import { closest } from 'fastest-levenshtein';
import { readFolder } from '../disk/door.js';
import { realPath } from '../disk/real-path.js';
import type { DenyTest } from './deny-test.js';

/** An agent's wrong prefix is a few folders long. */
const MAX_DROPPED = 4;

function namesIn(folder: string): string[] {
  try {
    return readFolder(folder)
      .filter((entry) => !entry.isSymbolicLink() && entry.name !== '.git')
      .map(({ name }) => name);
  } catch {
    return [];
  }
}

/** It passes through no link, and names nothing that is denied. */
function nearestPath(path: string, root: string, isDenied: DenyTest): string {
  function follow(segments: string[]): string {
    let nearest = '';
    for (const segment of segments) {
      const isShown = (name: string): boolean => !isDenied(root, `${childPath(nearest, name)}/`);
      const folder = childPath(root, nearest);
      const names =
        segment === '..' ? [segment] : namesIn(path.startsWith('..') ? realPath(folder) : folder).filter(isShown);
      if (names.length === 0) break;
      nearest = childPath(nearest, closest(segment, names));
    }
    return nearest;
  }
  const segments = path.split('/');
  const tails = segments.slice(1, MAX_DROPPED + 1).map((_, i) => segments.slice(i + 1));
  return tails.find((tail) => tail[0] !== '..' && follow(tail) === tail.join('/'))?.join('/') ?? follow(segments);
}

export class MissingPath extends SearchError {
  /** `named` is as the request wrote it, and `path` is relative to `root`. */
  constructor(
    named: string,
    readonly path: string,
    root: string,
    isDenied: DenyTest,
  ) {
    super('PATH_NOT_FOUND', `${JSON.stringify(named.slice(0, 300))} does not exist in ${root}.`);
    let hint = /[*?]/.test(named) ? 'path is literal: put wildcards in glob.' : undefined;
    // The nearest name is slow to find in a large folder, and many of these errors are caught and never shown.
    Object.defineProperty(this, 'hint', {
      enumerable: true,
      get(): string {
        hint ??= `The nearest is ${JSON.stringify(nearestPath(path, root, isDenied).toWellFormed() || '.')}.`;
        return hint;
      },
    });
  }
}
