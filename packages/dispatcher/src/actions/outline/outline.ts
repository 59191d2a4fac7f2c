// The outline action: a backend says what each file defines, and the rest is done here.
import type { OutlineFile, OutlineResult, Settings } from '@grepkit/core';
import type { Call } from '../../call.js';
import { describeSearch } from '../../explain/describe.js';
import { fillPage, type Paging } from '../../page/pager.js';
import type { Handler } from '../handler.js';
import { placesOf, startOutline } from './find-symbols.js';
import { explainNoSymbols } from './no-symbols.js';
import { Overview } from './overview.js';
import { bytesOfView, type SelectedFile, viewOf } from './views.js';

function pagingOf(call: Call, settings: Settings): Paging<SelectedFile, OutlineFile> {
  return {
    matchesIn: ({ selected }) => selected.length,
    async read(file, budget) {
      const shown = await viewOf(call, settings, file);
      return budget.admit(bytesOfView(shown)) ? shown : undefined;
    },
  };
}

export const outline: Handler<OutlineResult> = {
  async answer(call, request) {
    const { settings } = request;
    const places = settings.at && (await placesOf(call, settings, settings.at));
    const search = await startOutline(call, settings, places);
    search.names?.hints.forEach(call.hint);

    const overview = new Overview(request);
    const review =
      settings.items === 'changed' ? new (await import('./review/review.js')).Review(call, settings) : undefined;
    const found = overview.of(await search.find(overview.noteImports, review));
    const fields = { ...settings, max_results: Infinity };
    const { sources: _, ...page } = await fillPage(call, fields, found, pagingOf(call, settings));
    const scope = call.scope ?? search.scope;
    const reviewed = await review?.finish(scope);
    call.settle();
    const isEmpty = page.total.matches === 0 && !review?.hasChanges;
    if (isEmpty && search.names?.ifEmpty && call.isComplete) throw search.names.ifEmpty;
    if (isEmpty && places?.size !== 0) await explainNoSymbols(call, request, scope, places);

    const hasFolder = scope.targets.some(({ kind }) => kind !== 'file') && !places;
    const result: OutlineResult = {
      success: true,
      action: 'outline',
      view: settings.view,
      backend: call.backend,
      ...page,
      ...(hasFolder && { summary: overview.summary() }),
      ...(reviewed && { review: reviewed }),
      ...(isEmpty && { searched: describeSearch(call, settings) }),
      hints: call.hints,
    };
    // The map is in the result's JSON only where the concise text is wanted. `formatResult` sees it either way.
    const isForText = call.options.for_agent === true && settings.response_format === 'concise';
    return Object.defineProperty(result, 'map', { value: overview.map(hasFolder), enumerable: isForText });
  },
};
