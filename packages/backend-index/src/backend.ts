// The index as a backend. A search takes three steps: catch up with changes, plan, and confirm the candidates.
import {
  type Backend,
  isOnDisk,
  isWithin,
  type Query,
  type SearchContext,
  SearchError,
  type TextQuery,
} from '@grepkit/core';
import { checkedFreshness, type Freshness } from '@grepkit/workspace';
import { EVERY_FILE } from './plan/lookup.js';
import { planGrep } from './plan/plan.js';
import { passedOverIn, treesOf, type View, viewsOf } from './plan/views.js';
import { indexPool } from './pool.js';
import { candidatesFor } from './search/candidates.js';
import { complement } from './search/complement.js';
import { findMatches } from './search/find-matches.js';
import { MEGABYTE } from './store/budget.js';
import { IndexedRoots } from './store/roots.js';
import { inventoryOf } from './words/inventory.js';

export interface IndexOptions {
  /** For each root. Text is kept in memory too while it fits. Default: `GREPKIT_INDEX_MB`, else 512. */
  max_memory_mb?: number;
  /** How changes are found. Default: `GREPKIT_FRESHNESS`, else `auto`, which uses events only where they are dependable. */
  freshness?: Freshness;
}

function checkedBytes(megabytes: number = Number(process.env.GREPKIT_INDEX_MB || 512)): number {
  if (megabytes > 0) return megabytes * MEGABYTE;
  throw new SearchError(
    'INVALID_REQUEST',
    'max_memory_mb (GREPKIT_INDEX_MB) must be a number above 0.',
    'Correct it or leave it out.',
  );
}

/** Why no index could answer this query, whatever it holds. */
function whyNeverAnswered(query: Query): string | undefined {
  if (query.action !== 'grep' && query.action !== 'list') return 'it searches only text';
  if (!isOnDisk(query.scope)) return 'the paths are not on this disk';
  if (query.scope.follow_symlinks) return 'it holds nothing that lies behind a symlink';
  if (query.action === 'list') return undefined;
  if (query.pattern.dialect !== 'rust') return 'look-around and back-references need the js backend';
  return query.scope.encoding === undefined ? undefined : 'it holds files as UTF-8, and another encoding was named';
}

/**
 * Some reasons to pass a query on show only once the index has caught up and planned. Thrown before the first result,
 * this leaves the query to the next backend, as a refusal does.
 */
function declined(reason: string): SearchError {
  return new SearchError(
    'UNSUPPORTED',
    `The index can't answer this: ${reason}.`,
    'List the rg or js backend after it.',
  );
}

function reportUnlisted(views: View[], report: SearchContext['report']): void {
  for (const { tree, inside, shown } of views) {
    for (const [path, reason] of tree.problems) {
      if (isWithin(path, inside)) report({ code: 'unreadable', path: shown(path) || '.', reason });
    }
  }
}

/** grep and list from an index in memory, with the answer of a cold scan. List another text backend after it. */
export function indexBackend(options: IndexOptions = {}): Backend {
  const treeOptions = { maxBytes: checkedBytes(options.max_memory_mb), freshness: checkedFreshness(options.freshness) };
  const pool = indexPool();
  const roots = new IndexedRoots(treeOptions, pool);

  return {
    name: 'index',
    refuse(query) {
      const reason = whyNeverAnswered(query);
      if (reason) return reason;
      roots.retryFailed();
      // A host that has not called `ready` starts the index with its first search.
      const first = roots.trees[0] ?? roots.open(query.scope.root);
      const owners = typeof first === 'string' ? first : treesOf(roots.trees, query.scope);
      return typeof owners === 'string' ? owners : undefined;
    },

    async *search(accepted, context) {
      const query = accepted as TextQuery;
      const views = await viewsOf(roots.trees, query.scope, context.began);
      if (typeof views === 'string') throw declined(views);
      const plan = query.action === 'grep' ? planGrep(query, views) : undefined;
      if (typeof plan === 'string') throw declined(plan);

      reportUnlisted(views, context.report);
      if (!plan) {
        for (const [view, files] of candidatesFor(views, query.scope, EVERY_FILE))
          yield files.map(({ path }) => ({ path: view.shown(path) }));
      } else if (plan.isComplement) yield* complement(plan, pool, context);
      else yield* findMatches(plan.query, candidatesFor(views, query.scope, plan.selection), pool, context);
    },

    async passedOver(scope, { began }) {
      const views = await viewsOf(roots.trees, scope, began);
      return typeof views === 'string' ? undefined : passedOverIn(views);
    },

    async inventory(scope, { began, report }) {
      const views = await viewsOf(roots.trees, scope, began);
      if (typeof views === 'string') return undefined;
      reportUnlisted(views, report);
      return inventoryOf(views);
    },

    async ready(root) {
      const tree = roots.open(root);
      if (typeof tree !== 'string') await tree.built;
    },

    status: async () => roots.status(),

    async close() {
      await Promise.all([roots.close(), pool.close()]);
    },
  };
}
