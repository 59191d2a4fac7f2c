// In a notebook's JSON a name may come right after `\n` or `\t`, where a search for a whole word sees no edge.

/** `regex`, with each `\b` before a word also matching such an escape. */
export function withEscapedEdges(regex: string): string {
  return regex.replace(/\\.(?=(.?))/g, (escaped, next: string) =>
    escaped === '\\b' && /[\w(]/.test(next) ? '(?:\\b|\\\\[nt])' : escaped,
  );
}

/** Where the name starts, in a match that may have begun with an escape. */
export const pastEscape = (text: string, start: number): number =>
  /^\\[nt]/.test(text.slice(start, start + 2)) ? start + 2 : start;
