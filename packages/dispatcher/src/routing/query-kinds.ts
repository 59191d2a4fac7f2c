// What routing needs to know about each kind of query, and how a backend's files become that kind's shape.
import { type Backend, type FoundFile, type GrepQuery, type Query, SearchError } from '@grepkit/core';
import { Scanner } from '@grepkit/pattern';
import type { Call } from '../call.js';
import type { CountedFile, FoundFor, FoundShapes } from './found.js';
import { countIn } from './found-text.js';
import { brokenRule } from './vet.js';

export interface QueryKind<Q extends Query> {
  /** Completes "No backend could answer this …", and says what to do about that. */
  title: string;
  remedy: string;
  /** Its backend gets the files from the text backends. */
  borrowsFiles?: true;
  narrow(
    files: FoundFile[],
    query: Q,
    backend: Backend,
    call: Call,
  ): Iterable<FoundFor<Q>[]> | AsyncIterable<FoundFor<Q>[]>;
}

const ADD_PARSER = 'Add the astgrep backend, installed with its optional dependencies';
const NO_MATCHES: CountedFile['matches'] = [];

const countOf = ({ count, matches }: FoundFile): number | undefined =>
  count ?? (Array.isArray(matches) ? matches.length : undefined);

/** A file that comes with no count is a candidate, and is searched here. */
async function* counted(
  files: FoundFile[],
  query: GrepQuery,
  backend: Backend,
  call: Call,
): AsyncGenerator<CountedFile[]> {
  const { scope } = query;
  let scanner: Scanner | undefined;
  let kept: CountedFile[] = [];
  for (const found of files) {
    const { path, content, matches = NO_MATCHES } = found;
    if (backend.remote && content === undefined && !found.matches && found.count !== 0)
      throw brokenRule(backend, `it is remote, and gave neither content nor matches for ${JSON.stringify(path)}`);
    let count = countOf(found);
    const isCandidate = count === undefined;
    if (isCandidate) {
      if (query.pattern.dialect !== 'rust')
        throw new SearchError('UNSUPPORTED', 'Look-around and back-references need the js backend.');
      scanner ??= new Scanner(query);
      count = await countIn(call, { path, scope, content }, scanner.reset());
      if (call.isOver) break;
    }
    if (count === undefined || (count === 0 && !query.include_zero)) continue;
    kept.push({ path, scope, content, count, matches, lineQuery: query, branch: found.branch });
    // What a candidate's search found goes out at once, as the page may be full.
    if (isCandidate) {
      yield kept;
      kept = [];
    }
  }
  yield kept;
}

const KINDS: { [A in keyof FoundShapes]: QueryKind<Extract<Query, { action: A }>> } = {
  list: {
    title: 'list',
    remedy: 'Add the js backend.',
    narrow: (files, { scope }) => [files.map(({ path, content }) => ({ path, scope, content }))],
  },
  grep: { title: 'grep', remedy: 'Add the js backend, which takes every pattern.', narrow: counted },
  structural: {
    title: 'structural search',
    remedy: `${ADD_PARSER}.`,
    borrowsFiles: true,
    narrow: (files, { scope, include_zero }) => [
      files
        .map((file) => {
          const { path, content, matches = NO_MATCHES } = file;
          return { path, scope, content, count: countOf(file) ?? 0, matches, lineQuery: undefined };
        })
        .filter(({ count }) => include_zero || count > 0),
    ],
  },
  outline: {
    title: 'outline',
    remedy: `${ADD_PARSER}.`,
    borrowsFiles: true,
    narrow: (files, { scope }) => [
      files.map(({ path, content, outline }) => ({
        path,
        scope,
        content,
        lang: outline?.lang ?? '',
        items: outline?.items ?? [],
      })),
    ],
  },
  references: {
    title: 'search for references',
    remedy: `${ADD_PARSER}.`,
    borrowsFiles: true,
    narrow: (files, { scope }) => [
      files.map((file) => {
        const {
          path,
          content,
          matches = NO_MATCHES,
          references = { definitions: [], left_out: {}, certain: false },
        } = file;
        return { path, scope, content, count: countOf(file) ?? 0, matches, lineQuery: undefined, ...references };
      }),
    ],
  },
  label: {
    title: 'search by role or symbol',
    remedy: `${ADD_PARSER}, or leave out role and symbols.`,
    narrow: (files, { scope }) => [files.map(({ path, content, labels = [] }) => ({ path, scope, content, labels }))],
  },
};

export function kindOf<Q extends Query>(query: Q): QueryKind<Q> {
  return KINDS[query.action] as QueryKind<Q>;
}
