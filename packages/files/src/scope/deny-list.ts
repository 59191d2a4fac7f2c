// The host's deny globs, in every way that they may be meant. A reading too many hides a file, but one too few leaks it.
import { posix } from 'node:path';
import { childPath, isSearchError, SearchError } from '@grepkit/core';
import { readFolder } from '../disk/door.js';
import { homeFolder, realPath, slashed } from '../disk/real-path.js';
import type { Bounds } from './bounds.js';
import { denyTest, folded, isAbsoluteGlob } from './deny-test.js';
import { BRACKETED_SEGMENT, compileGlob, escapeGlob, expandBraces, splitGlobs } from './globs.js';

/** Other tools give these a meaning that globs here don't have, so they would deny nothing. */
const NOT_UNDERSTOOD: [spelling: RegExp, cause: string, remedy: string][] = [
  [/[{}]/, 'has a brace with no partner', 'Close it, or escape it with a backslash.'],
  [/^!/, 'starts with !, but nothing can be exempted from the deny list', 'List just what is denied.'],
  [/[@+!]\(|\([^)]*\|/, 'holds an extended glob', 'Write alternatives in braces, as in *.{pem,key}.'],
];
const HAS_WILDCARD = /[*?[]/;
/** Wildcards are followed into no more folders than this, in the look for links. */
const MAX_FOLDERS = 256;

function readingsOf(written: string): string[] {
  const globs = splitGlobs(written).flatMap(expandBraces);
  for (const [spelling, cause, remedy] of NOT_UNDERSTOOD) {
    if (globs.some((glob) => spelling.test(glob.replace(/\\./gs, '_'))))
      throw new SearchError('INVALID_REQUEST', `deny ${JSON.stringify(written)} ${cause}.`, remedy);
  }
  const home = homeFolder();
  const readings = globs
    .flatMap((glob) => [glob, glob.replace(BRACKETED_SEGMENT, escapeGlob)])
    .flatMap((glob) => (home && glob.startsWith('~/') ? [glob, escapeGlob(slashed(home)) + glob.slice(1)] : glob))
    .map((glob) => posix.normalize(glob.replace(/^\.\//, '/./')));
  readings.forEach(compileGlob);
  return readings;
}

/** Throws on a glob that can't be understood. A backslash is read both as an escape and as a separator. */
export function parseDenyList(written: readonly string[]): string[] {
  const readings = written.flatMap((glob) => {
    if (typeof glob !== 'string') throw new SearchError('INVALID_REQUEST', 'deny must hold strings.', 'Correct it.');
    const outcomes = [glob, glob.replaceAll('\\', '/')].map((spelling) => {
      try {
        return readingsOf(spelling);
      } catch (error) {
        if (!isSearchError(error)) throw error;
        return error;
      }
    });
    if (outcomes.every(isSearchError)) throw outcomes[0];
    return outcomes.flatMap((outcome) => (isSearchError(outcome) ? [] : outcome));
  });
  return [...new Set(readings)];
}

/** `tail` under the absolute path `folder`, with the links in its plain start followed. */
function under(folder: string, tail: string[], resolved: (path: string) => string): string {
  const plain = tail.findIndex((segment) => HAS_WILDCARD.test(segment.replace(/\\./gs, '')) || segment === '');
  const names = tail.slice(0, plain < 0 ? undefined : plain).map((segment) => segment.replace(/\\(.)/gs, '$1'));
  return [escapeGlob(resolved(posix.join(folder, ...names))), ...tail.slice(names.length)].join('/');
}

/** What is left of a glob that starts with the last names of a root's path, such as `api/keys` for the root `/srv/api`. */
function afterRootName(segments: string[], root: string): string[][] {
  const path = folded(`/${root}`);
  return segments.flatMap((_, end) => {
    const start = folded(
      segments
        .slice(0, end + 1)
        .join('/')
        .replace(/\\(.)/gs, '$1'),
    );
    return path.endsWith(`/${start}`) ? [segments.slice(end + 1)] : [];
  });
}

/** Returns a function that gives the absolute globs that a glob in a folder comes to, through each link that it names. */
function linkFollower(): (folder: string, segments: string[]) => string[] {
  const listings = new Map<string, { name: string; isLink: boolean }[]>();
  const waysOn = (folder: string): { name: string; isLink: boolean }[] => {
    try {
      if (!listings.has(folder) && listings.size < MAX_FOLDERS) {
        const entries = readFolder(folder).filter((entry) => !entry.isFile());
        listings.set(
          folder,
          entries.map((entry) => ({ name: entry.name, isLink: entry.isSymbolicLink() })),
        );
      }
    } catch {
      // A search can't enter this folder either.
    }
    return listings.get(folder) ?? [];
  };
  return function follow(folder, [segment, ...tail]): string[] {
    if (segment === undefined || (segment === '**' && tail.length === 0)) return [];
    if (segment === '**' || segment === '') return follow(folder, tail);
    const isNamed = denyTest([segment]);
    return waysOn(folder).flatMap(({ name, isLink }) => {
      if (!isNamed('', name)) return [];
      const real = isLink ? realPath(childPath(folder, name)) : childPath(folder, name);
      return [...(isLink ? [[escapeGlob(real), ...tail].join('/')] : []), ...follow(real, tail)];
    });
  };
}

/** The deny list with an absolute glob added for each place that it reaches. Links can change, so each request asks anew. */
export function resolveDenyList({ deny, root, roots, rootsAsGiven = [], local }: Bounds): string[] {
  if (deny.length === 0) return [];
  const follow = local ? linkFollower() : () => [];
  const resolved = local ? realPath : (path: string): string => path;
  const spellings = [...new Set([root, ...(roots ?? []), ...rootsAsGiven].filter(Boolean).map(slashed))];
  const places = spellings.map((spelled) => ({ spelled, real: resolved(spelled) }));
  const reached = deny.flatMap((glob) => {
    const segments = glob.replace(/^\//, '').split('/');
    const inRoots = places.flatMap(({ spelled, real }) => {
      // `app/**` in a lone root named `app` means its subfolder, not the whole of it.
      const isOneOfSeveral = roots !== undefined && spelled !== root;
      const tails = afterRootName(segments, spelled).filter((tail) => isOneOfSeveral || /[^*]/.test(tail.join('')));
      const fromRoot = (roots && /\/./.test(glob)) || glob.startsWith('../') ? [segments] : [];
      return [
        ...[...fromRoot, ...tails].map((tail) => under(real, tail, resolved)),
        ...[segments, ...tails].flatMap((tail) => follow(real, tail)),
      ];
    });
    return isAbsoluteGlob(glob) ? [under(glob.startsWith('/') ? '/' : '', segments, resolved), ...inRoots] : inRoots;
  });
  return [...new Set([...deny, ...reached])];
}
