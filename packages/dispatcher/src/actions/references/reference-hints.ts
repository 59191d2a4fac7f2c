// What an answer of `references` must say beside its matches.
import { type FoundDefinition, type ParsedRequest, type Scope, someOf } from '@grepkit/core';
import type { Call } from '../../call.js';
import type { ProbeBudget } from '../../explain/probe-budget.js';
import { retryOf } from '../../explain/retry.js';
import { droppedHint } from '../../matches/role-filter.js';
import type { ReferringFile } from '../../routing/found.js';
import { namesLike } from '../read/definitions-named.js';

/** `isUsed` is whether the answer has any match. */
export async function noteNoDefinition(
  budget: ProbeBudget,
  request: ParsedRequest,
  scope: Scope,
  isUsed: boolean,
): Promise<void> {
  const { call } = budget;
  if (isUsed) {
    const message = 'No definition was found here, so these are the uses of the name, and none is certain.';
    return call.hint({ code: 'no_definition', message });
  }
  const { symbol, explain } = request.settings;
  let alike: string[] = [];
  if (symbol && explain) {
    await budget.run('names like it', async (side) => {
      alike = (await namesLike(side, scope, symbol)).flat().filter((name) => name !== symbol[0]);
    });
  }
  const retry =
    alike.length > 0 && retryOf(request, { symbol: alike.slice(0, 1) }, request.given.at && { at: undefined });
  const others = alike.length > 0 ? ` Names like it: ${someOf(alike.map((name) => name.slice(0, 100)))}.` : '';
  call.hint({
    code: 'no_definition',
    message: `No definition of this name was found.${others}`,
    ...(retry && { retry }),
  });
}

export function noteSeveralDefinitions(
  call: Call,
  request: ParsedRequest,
  found: (FoundDefinition & { path: string })[],
): void {
  // The twins of one symbol are one choice.
  const choices = new Map<string, string>();
  for (const { key, path, lineRange } of found) if (!choices.has(key)) choices.set(key, `${path}:${lineRange.start}`);
  if (choices.size < 2) return;
  const places = [...choices.values()];
  const message = `${places.length} definitions fit, and this answer covers them all. To choose one, give at: ${someOf(places, 3)}.`;
  const retry = retryOf(request, { at: places.slice(0, 1), ...(request.settings.offset > 0 && { offset: 0 }) });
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
