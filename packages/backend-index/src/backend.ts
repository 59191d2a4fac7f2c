import { type Backend, isOnDisk, isWithin, type Query, SearchError } from '@grepkit/core';
import { isHomeOrAbove, realRoot } from '@grepkit/files';
import type { Freshness } from './changes.js';
import { complement, isComplement, matchesOnly } from './complement.js';
import { EVERY_FILE, rarestFirst, type Selection } from './lookup.js';
import { indexPool } from './pool.js';
import { rehearsalRequests } from './rehearsal.js';
import { candidatesFor, search, selectionOf } from './search.js';
import { REMEDY, statusOf } from './status.js';
import { MEGABYTE, TreeIndex } from './tree-index.js';
import { ignoredIn, type View, viewsOf } from './views.js';
import { whyNotWorthIt } from './worth.js';

export interface IndexOptions {
  /** For each root. Text is kept in memory too while it fits. Default: `GREPKIT_INDEX_MB`, else 512. */
  max_memory_mb?: number;
  /** How changes are found. Default: `GREPKIT_FRESHNESS`, else `auto`, which uses events only where they are dependable. */
  freshness?: Freshness | 'auto';
}

interface Prepared {
  views: View[];
  selection: Selection;
}

/** In a smaller tree, or where each search compares stamps, a rehearsal would take longer than it saves. */
const REHEARSED_FILES = 200;

function checked(options: IndexOptions): Required<IndexOptions> {
  const {
    max_memory_mb = Number(process.env.GREPKIT_INDEX_MB || 512),
    freshness = process.env.GREPKIT_FRESHNESS || 'auto',
  } = options;
  if (!(max_memory_mb > 0))
    throw new SearchError(
      'INVALID_REQUEST',
      'max_memory_mb (GREPKIT_INDEX_MB) must be a number above 0.',
      'Correct it or leave it out.',
    );
  if (freshness !== 'auto' && freshness !== 'events' && freshness !== 'stamps') {
    throw new SearchError(
      'INVALID_REQUEST',
      'freshness (GREPKIT_FRESHNESS) must be auto, events or stamps.',
      'Correct it or leave it out.',
    );
  }
  return { max_memory_mb, freshness };
}

/** grep and list from an index in memory, with the answer of a cold scan. List another text backend after it. */
export function indexBackend(options: IndexOptions = {}): Backend {
  const { max_memory_mb, freshness } = checked(options);
  const trees: TreeIndex[] = [];
  const pool = indexPool();
  const prepared = new WeakMap<Query, Prepared>();
  let unindexable: string | undefined;
  let isClosed = false;

  function treeFor(given: string): TreeIndex | undefined {
    const root = realRoot(given);
    const known = trees.find((tree) => tree.options.root === root);
    if (known || isClosed) return known;
    if (isHomeOrAbove(root)) unindexable = 'a home folder, and anything above it, is not indexed';
    else return trees[trees.push(new TreeIndex({ root, freshness, maxBytes: max_memory_mb * MEGABYTE }, pool)) - 1];
    return undefined;
  }

  async function prepare(query: Query): Promise<Prepared | string> {
    if (query.action !== 'grep' && query.action !== 'list') return 'it searches only text';
    if (query.action === 'grep' && query.pattern.dialect !== 'rust')
      return 'look-around and back-references need the js backend';
    if (!isOnDisk(query.scope)) return 'the paths are not on this disk';
    if (trees.length === 0 && !treeFor(query.scope.root)) return unindexable ?? 'it is closed';
    // The watching thread looks for changes while this one plans.
    const looking = viewsOf(trees, query.scope);
    const sought = query.action === 'grep' && (isComplement(query) ? matchesOnly(query) : query);
    const planned = sought ? selectionOf(sought) : EVERY_FILE;
    const views = await looking;
    if (typeof views === 'string') return views;
    const segments = views.flatMap(({ shards }) => shards.map(({ base }) => base));
    const selection = { ...planned, lookup: rarestFirst(planned.lookup, segments) };
    return (sought && whyNotWorthIt(sought, views, selection)) || { views, selection };
  }

  return {
    name: 'index',
    async refuse(query) {
      const outcome = await prepare(query);
      if (typeof outcome === 'string') return outcome;
      prepared.set(query, outcome);
      return undefined;
    },

    async *search(query, context) {
      const outcome = prepared.get(query) ?? (await prepare(query));
      prepared.delete(query);
      if (typeof outcome === 'string') throw new Error(outcome);
      const { views, selection } = outcome;
      for (const { tree, inside, shown } of views) {
        for (const [path, reason] of tree.problems) {
          if (isWithin(path, inside)) context.report({ code: 'unreadable', path: shown(path) || '.', reason });
        }
      }
      if (query.action === 'grep' && isComplement(query))
        return yield* complement(query, views, selection, pool, context);
      const candidates = candidatesFor(views, query.scope, selection);
      if (query.action === 'grep') return yield* search(query, candidates, pool, context);
      for (const [view, files] of candidates) yield files.map(({ path }) => ({ path: view.shown(path) }));
    },

    async ignored(scope) {
      const views = await viewsOf(trees, scope);
      return typeof views === 'string' ? undefined : views.flatMap(ignoredIn);
    },

    async ready(root) {
      const tree = treeFor(root);
      await tree?.built;
    },

    rehearsal: () =>
      trees.some(({ failure, size, polledFolders }) => !failure && polledFolders === 0 && size.files > REHEARSED_FILES)
        ? rehearsalRequests()
        : [],

    async status() {
      const statuses = trees.map(statusOf);
      if (statuses.length === 0)
        return unindexable ? { ok: false, detail: unindexable, remedy: REMEDY } : { ok: true, detail: 'not started' };
      return {
        ...(statuses.find(({ ok }) => !ok) ?? { ok: true }),
        detail: statuses.map(({ detail }) => detail).join('; '),
      };
    },

    async close() {
      isClosed = true;
      await Promise.all([pool.close(), ...trees.map((tree) => tree.close())]);
    },
  };
}
