import { readdirSync } from 'node:fs';
import { childPath } from '@grepkit/core';
import { closest } from 'fastest-levenshtein';

/** An agent's wrong prefix is a few folders long. */
const MAX_DROPPED = 4;

/** The existing path that is most like `path`. It passes through no link, and names nothing that is denied. */
export function nearestPath(path: string, root: string, denied: (path: string) => boolean): string {
  function follow(segments: string[]): string {
    let nearest = '';
    for (const segment of segments) {
      const names =
        segment === '..'
          ? [segment]
          : namesIn(childPath(root, nearest)).filter((name) => !denied(`${childPath(nearest, name)}/`));
      if (names.length === 0) break;
      nearest = childPath(nearest, closest(segment, names));
    }
    return nearest;
  }
  const segments = path.split('/');
  const tails = segments.slice(1, MAX_DROPPED + 1).map((_, i) => segments.slice(i + 1));
  return tails.find((tail) => tail[0] !== '..' && follow(tail) === tail.join('/'))?.join('/') ?? follow(segments);
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => !entry.isSymbolicLink() && entry.name !== '.git')
      .map(({ name }) => name);
  } catch {
    return [];
  }
}
