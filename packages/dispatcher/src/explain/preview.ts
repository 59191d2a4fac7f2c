// The first matches of a hint's retry, so that the caller need not make it just to see whether it helps.
import type { Hint, Match, Scope } from '@grepkit/core';
import { scopeFilter, typeGlobs } from '@grepkit/files';
import type { Call } from '../call.js';
import { presentLine } from '../page/clip.js';
import type { CountedFile } from '../routing/found.js';
import { route } from '../routing/route.js';
import { fitsSize } from '../routing/vet.js';
import { firstMatches, PREVIEW_MATCHES, type Probe, type Reading, type Sighting } from './probe.js';

type Preview = NonNullable<Hint['preview']>;

/** The scope with the filters as `retry` leaves them. */
export function scopeAfter(scope: Scope, retry: NonNullable<Hint['retry']>): Scope {
  return {
    ...scope,
    ...('glob' in retry && { globs: [] }),
    ...('type' in retry && { type_globs: typeGlobs(retry.type ? [retry.type as string] : []) }),
    ...('type_not' in retry && { type_not_globs: undefined }),
    ...('max_depth' in retry && { max_depth: undefined }),
    ...('max_file_size' in retry && { max_file_size: undefined }),
    ...('changed_since' in retry && { changed_since: undefined, only: undefined }),
    ...('include_tests' in retry && { include_tests: true }),
  };
}

function rowsOf({ path }: CountedFile, matches: Match[]): Preview {
  return matches.map((match) => {
    // Of a node, the first line is enough to know it by.
    const [first = '', ...others] = match.text.split('\n', 2);
    const { text, clipped } = presentLine({ ...match, text: first }, { trim: false, only_matching: false });
    return { path: path.toWellFormed(), line: match.line, text: clipped || others.length > 0 ? `${text} …` : text };
  });
}

/** From the files that the probe has read, which are the first in path order. */
export function previewFrom(sightings: Map<CountedFile, Sighting>, reading: Reading, scope: Scope): Preview {
  const { admits } = scopeFilter(scope);
  return [...sightings]
    .flatMap(([file, { matches, isBinary }]) =>
      !isBinary && admits(file.path) && fitsSize({ ...file, scope }) ? rowsOf(file, matches.get(reading) ?? []) : [],
    )
    .slice(0, PREVIEW_MATCHES);
}

/** From the retry's own search, for when the probe stopped before it had met enough matches. */
export async function previewBySearch(
  side: Call,
  { searched }: Probe,
  reading: Reading,
  scope: Scope,
): Promise<Preview> {
  const changes = 'first_matches' in searched && {
    pattern: reading === 'as written' ? searched.pattern : reading.pattern,
    first_matches: PREVIEW_MATCHES,
    stops_early: true,
  };
  const preview: Preview = [];
  for await (const files of route(side, { ...searched, ...changes, scope } as Probe['searched'])) {
    for (const file of files) {
      if (preview.push(...rowsOf(file, await firstMatches(side, file))) >= PREVIEW_MATCHES)
        return preview.slice(0, PREVIEW_MATCHES);
    }
  }
  return preview;
}
