// Callers' globs, read as people write them, and matched by picomatch.
import { SearchError } from '@grepkit/core';
import { expand } from 'brace-expansion';
import picomatch from 'picomatch';

export interface Glob {
  excludes: boolean;
  /** Has a `/`, so it matches from the root or from the named path, not at any depth. */
  anchored: boolean;
  /** Its last segment, if the glob matches only files, and those by that name. */
  name?: string;
  /** Tests a file's path, or a folder's with `/` after it. */
  regex: RegExp;
}

const MAX_EXPANSIONS = 1000;
const MAX_GLOB_LENGTH = 4096;
/** picomatch backtracks, in time that grows as a name's length to the power of its stars. */
const MAX_STARS = 4;

/** A segment such as `[slug]` or `[...all].tsx`, which may be a name and not a character class. */
export const BRACKETED_SEGMENT: RegExp = /(?<=^!?|[/{,])(?!!)[^/\\*?{},]*\[[^/\\*?{},]*\][^/\\*?{},]*(?=$|[/},])/g;

function refuse(glob: string, cause: string): SearchError {
  return new SearchError(
    'INVALID_REQUEST',
    `glob ${JSON.stringify(glob.slice(0, 80))} ${cause}.`,
    'Use a simpler glob.',
  );
}

/** Splits on the commas that are outside braces and brackets. */
export function splitGlobs(text: string): string[] {
  if (text.length > MAX_GLOB_LENGTH) throw refuse(text, `is over ${MAX_GLOB_LENGTH} characters`);
  const globs: string[] = [];
  let glob = '';
  let depth = 0;
  for (const [token] of text.matchAll(/\\.|\[[^\]/]+\]|./gs)) {
    if (token === '{') depth++;
    if (token === '}' && depth > 0) depth--;
    if (token === ',' && depth === 0) {
      globs.push(glob);
      glob = '';
    } else glob += token;
  }
  return [...globs, glob].map((one) => one.trim()).filter(Boolean);
}

/** Braces expand as in a shell, except that `{a}` is `a`, and that `$` and `..` mean nothing. */
export function expandBraces(glob: string): string[] {
  if (!glob.includes('{')) return [glob];
  // These are hidden from the library, which would also drop the backslashes.
  const hidden: string[] = [];
  const masked = glob.replace(/\\.|\.\.|[$%]/gs, (text) => `%${hidden.push(text) - 1}%`);
  const expanded = expand(masked, { max: MAX_EXPANSIONS + 1, maxLength: Infinity });
  // The library leaves braces as they are once it has done too much work.
  if (expanded.length > MAX_EXPANSIONS || expanded.some((one) => /\{[^{},]*,[^{}]*\}/.test(one)))
    throw refuse(glob, `expands to over ${MAX_EXPANSIONS} globs`);
  const unwrapped = (one: string): string =>
    /\{[^{}]*\}/.test(one) ? unwrapped(one.replace(/\{([^{}]*)\}/g, '$1')) : one;
  return [...new Set(expanded.map((one) => unwrapped(one).replace(/%(\d+)%/g, (_, index) => hidden[index] as string)))];
}

/** Spells by its code each character that picomatch would read as regex or extglob syntax, escaped ones included. */
function plainOutsideClasses(glob: string): string {
  return glob.replace(/\\.|\[[^\]/]+\]|[()|+@!"{}^$[\]\\]/gs, (token) => {
    if (token.length > 2) return token.replace(/^\[!/, '[^');
    return `\\u${token
      .charCodeAt(token.length - 1)
      .toString(16)
      .padStart(4, '0')}`;
  });
}

function compileOne(written: string, excludes: boolean): Glob {
  const body = written
    .replace(/^(?:\.?\/)+|\/+$/g, '')
    .replace(/^\.$|^$/, '**')
    .replace(/(?:\*\*\/)+/g, '**/');
  const segments = body.split('/');
  const starsIn = (segment: string): number => segment.match(/(?<!\\)\*+/g)?.length ?? 0;
  if (
    segments.filter((segment) => segment === '**').length > MAX_STARS ||
    segments.some((one) => starsIn(one) > MAX_STARS)
  ) {
    throw refuse(written, `has over ${MAX_STARS} * in one name, or over ${MAX_STARS} **`);
  }
  const anchored = /^\.?\//.test(written) || segments.length > 1;
  const foldersOnly = written.endsWith('/') || (segments.length > 1 && segments.at(-1) === '**');
  const takesFolders = excludes || !/[*?[]/.test(body.replace(/\\./gs, ''));
  const stem = body.replace(/\/\*\*$/, '');
  const { source } = picomatch.makeRe(plainOutsideClasses(stem), {
    dot: true,
    windows: false,
    nobrace: true,
    noextglob: true,
    nonegate: true,
    fastpaths: false,
    strictSlashes: true,
  });
  // This is how picomatch gives up, as on the class `[z-a]`.
  if (source === '$^') throw refuse(written, 'is not valid');
  const end = foldersOnly ? '/' : takesFolders ? '(?:/|$)' : '$';
  return {
    excludes,
    anchored,
    ...(end === '$' && { name: segments.at(-1) }),
    regex: new RegExp(`${anchored ? '^' : '(?:^|/)'}${source.slice(1, -1)}${end}`, 's'),
  };
}

/** One glob, with or without its `!`, as the globs that its braces expand to. */
export function compileGlob(glob: string): Glob[] {
  const excludes = glob.startsWith('!');
  return expandBraces(excludes ? glob.slice(1) : glob).map((one) => compileOne(one, excludes));
}

export function escapeGlob(name: string): string {
  return name.replace(/[\\*?[\]{},!]/g, '\\$&');
}

/** Globs can't match `..`, so a path outside the root is matched from where it turns down. */
export function descending(path: string): string {
  return path.replace(/^(?:\.\.\/|\/)+/, '');
}
