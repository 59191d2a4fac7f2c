// What an answer of `references` must say beside its matches.
import type { FoundDefinition, ParsedRequest, ReferencesQuery, Scope } from '@grepkit/core';
import { someOf } from '@grepkit/core';
import type { Call } from '../../call.js';
import { filtersOf, outsideOf } from '../../explain/filters.js';
import { retryOf } from '../../explain/retry.js';
import { droppedHint } from '../../matches/role-filter.js';
import type { ReferringFile } from '../../routing/found.js';

export function noteWhichDefinitions(
  call: Call,
  request: ParsedRequest,
  found: (FoundDefinition & { path: string })[],
): void {
  const count = new Set(found.map(({ key }) => key)).size;
  if (count === 0 && !call.timedOut) {
    const message = 'No definition was found here, so these are the uses of the name, and none is certain.';
    call.hint({ code: 'no_definition', message });
  }
  if (count < 2) return;
  const places = found.map(({ path, lineRange }) => `${path}:${lineRange.start}`);
  const message = `${count} definitions fit, and these are the uses of them all. To choose one, give at: ${someOf(places, 3)}.`;
  const retry = retryOf(request, { at: places.slice(0, 1) });
  call.hint({ code: 'several_definitions', message, ...(retry && { retry }) });
}

export function noteLeftOut(call: Call, request: ParsedRequest, files: ReferringFile[]): void {
  const counts = new Map<string, number>();
  for (const { left_out } of files)
    for (const [reason, lines] of Object.entries(left_out)) counts.set(reason, (counts.get(reason) ?? 0) + lines);
  const others = counts.get('other');
  if (others) {
    const message = `Left out ${others} ${others === 1 ? 'line' : 'lines'} where the name means another symbol.`;
    call.hint({ code: 'other_symbols', message });
  }
  counts.delete('other');
  if (counts.size > 0) call.hint(droppedHint(request, counts));
}

/** Says so if there would be uses without the request's filters. `search` looks in another scope. */
export async function noteEmptyingFilter(
  call: Call,
  request: ParsedRequest,
  search: (side: Call, within: Scope) => Promise<ReferringFile[]>,
  { scope, within }: ReferencesQuery,
): Promise<void> {
  const filters = filtersOf(request.settings);
  if (filters.length === 0 || call.timedOut) return;
  const unfiltered = { ...scope, targets: within.targets };
  const files = await call.sideCall(call.remainingMs / 2, (side) => search(side, unfiltered));
  const path = files.find(({ count }) => count > 0)?.path;
  if (path === undefined) return;
  const { code, how, set = {}, remove } = outsideOf(filters, path);
  const retry = retryOf(request, set, remove);
  call.hint({
    code,
    message: `It is used ${how}: see ${JSON.stringify(path.toWellFormed())}.`,
    ...(retry && { retry }),
  });
}
