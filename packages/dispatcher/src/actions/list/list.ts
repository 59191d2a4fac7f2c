// The list action: the files that a search would read.
import type { SearchResult } from '@grepkit/core';
import { describeSearch } from '../../explain/describe.js';
import { fillPage } from '../../page/pager.js';
import { PATHS, pathEntry } from '../../page/paths.js';
import { ripgrepEnvelope } from '../../page/ripgrep-envelope.js';
import { resolveScope } from '../../routing/resolve-scope.js';
import { route } from '../../routing/route.js';
import type { Handler } from '../handler.js';

export const list: Handler<SearchResult> = {
  async answer(call, request) {
    const { settings } = request;
    const scope = await resolveScope(call, settings);
    const found = route(call, { action: 'list', scope }, 'main');
    const { sources: _, ...page } = await fillPage(call, settings, found, PATHS);
    call.settle();
    const isEmpty = page.total.files === 0;
    if (isEmpty) await (await import('../../explain/no-files.js')).explainNoFiles(call, request, scope);
    return {
      success: true,
      action: 'list',
      backend: call.backend,
      ...page,
      ...(isEmpty && { searched: describeSearch(call, { ...settings, search_binary: true }) }),
      hints: call.hints,
    };
  },

  async *stream(call, { settings }) {
    const found = route(call, { action: 'list', scope: await resolveScope(call, settings) }, 'main');
    for await (const files of found) yield files.map(pathEntry);
    call.settle();
  },

  asRipgrep: ripgrepEnvelope,
};
