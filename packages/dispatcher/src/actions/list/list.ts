// The list action: the files that a search would read, in path order or by how well they fit a rough name.
import type { SearchResult } from '@grepkit/core';
import { describeSearch } from '../../explain/describe.js';
import { fillPage } from '../../page/pager.js';
import { PATHS, pathEntry } from '../../page/paths.js';
import { ripgrepEnvelope } from '../../page/ripgrep-envelope.js';
import { resolveScope } from '../../routing/resolve-scope.js';
import { route } from '../../routing/route.js';
import type { Handler } from '../handler.js';
import type { PathRanking } from './path-ranking.js';

async function loadRanking(query: string): Promise<PathRanking> {
  return new (await import('./path-ranking.js')).PathRanking(query);
}

export const list: Handler<SearchResult> = {
  async answer(call, request) {
    const { settings } = request;
    const scope = await resolveScope(call, settings);
    const { query } = settings;
    const ranking = query === undefined ? undefined : await loadRanking(query);
    const { sources: _, ...page } = await (ranking?.page(call, settings, scope) ??
      fillPage(call, settings, route(call, { action: 'list', scope }, 'main'), PATHS));
    call.settle();
    const isEmpty = page.total.files === 0;
    if (isEmpty) await (await import('../../explain/no-files.js')).explainNoFiles(call, request, scope, ranking?.fits);
    return {
      success: true,
      action: 'list',
      ...(query !== undefined && { query }),
      backend: call.backend,
      ...page,
      ...(isEmpty && { searched: describeSearch(call, { ...settings, search_binary: true }) }),
      hints: call.hints,
    };
  },

  async *stream(call, { settings }) {
    const scope = await resolveScope(call, settings);
    const found =
      settings.query === undefined
        ? route(call, { action: 'list', scope }, 'main')
        : [(await (await loadRanking(settings.query)).best(call, scope, Infinity)).files];
    for await (const files of found) yield files.map(pathEntry);
    call.settle();
  },

  asRipgrep: ripgrepEnvelope,
};
