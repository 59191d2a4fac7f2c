// Lists in messages. A message names a few things and counts the rest, so that its length is bounded.

const MAX_NAMED = 5;

/** The first few of a list, and how many more there are. */
export function someOf(items: readonly string[], most: number = MAX_NAMED): string {
  const more = items.length > most ? `, and ${items.length - most} more` : '';
  return items.slice(0, most).join(', ') + more;
}

/** The same for paths, which are quoted. */
export function somePaths(paths: readonly string[]): string {
  return someOf(paths.map((path, i) => (i < MAX_NAMED ? JSON.stringify(path.toWellFormed()) : path)));
}
