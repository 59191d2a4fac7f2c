// A rule file's `files` and `ignores`. These are ast-grep's globs, not a request's: each matches the whole path from
// the root, and its `*` and `?` match a `/` too.
import { escapeRegex, SearchError } from '@grepkit/core';

export type PathTest = (path: string) => boolean;

const TOKEN = /(?<=^|[/{,])\*\*\/|\*+|\\.|\[[!^]?\]?[^\]]*\]|./gs;
/** A regex backtracks, in time that grows as a path's length to the power of its stars. */
const MAX_STARS = 6;
/** It tries every way through a glob's braces too. */
const MAX_EXPANSIONS = 1000;

function regexOf(glob: string): string {
  let depth = 0;
  return glob.replace(/^\.\//, '').replace(TOKEN, (token) => {
    if (token === '**/') return '(?:.*/)?';
    if (token.startsWith('*')) return '.*';
    if (token === '?') return '.';
    if (token.startsWith('['))
      return token
        .replaceAll('\\', '\\\\')
        .replace(/^\[!/, '[^')
        .replace(/^(\[\^?)\]/, '$1\\]');
    if (token === '{') depth++;
    if (depth === 0 || !'{,}'.includes(token)) return escapeRegex(token.replace(/^\\(?=.)/s, ''));
    if (token === '}') depth--;
    return token === '{' ? '(?:' : token === ',' ? '|' : ')';
  });
}

function compileGlobs(given: unknown, key: string): RegExp[] {
  return [given].flat().map((entry) => {
    const { glob, caseInsensitive } = (
      typeof entry === 'string' ? { glob: entry } : { ...(entry as object) }
    ) as Record<string, unknown>;
    const refuse = (cause: string): SearchError =>
      new SearchError(
        'INVALID_PATTERN',
        `\`${key}\` has ${JSON.stringify(entry)}, which ${cause}`,
        'Write a glob such as src/**/*.ts.',
      );
    if (typeof glob !== 'string') throw refuse('is not a glob');
    if (glob.split(/\*+/).length - 1 > MAX_STARS) throw refuse(`has over ${MAX_STARS} wildcards`);
    const expansions = (glob.match(/\{[^{]*/g) ?? []).reduce((count, part) => count * part.split(',').length, 1);
    if (expansions > MAX_EXPANSIONS) throw refuse(`has over ${MAX_EXPANSIONS} expansions`);
    try {
      return new RegExp(`^${regexOf(glob)}$`, caseInsensitive ? 'is' : 's');
    } catch {
      throw refuse('is not a valid glob');
    }
  });
}

/** Nothing if the rule has neither key. */
export function pathTest(files: unknown, ignores: unknown): PathTest | undefined {
  if (files === undefined && ignores === undefined) return undefined;
  const wanted = compileGlobs(files ?? '**', 'files');
  const ignored = compileGlobs(ignores ?? [], 'ignores');
  return (path) => wanted.some((glob) => glob.test(path)) && !ignored.some((glob) => glob.test(path));
}
