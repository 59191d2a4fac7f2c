// What an answer of `references` must say beside its matches.
import { escapeRegex, type FoundDefinition, type ParsedRequest, someOf, specOf } from '@grepkit/core';
import type { Call } from '../../call.js';
import type { ProbeBudget } from '../../explain/probe-budget.js';
import { freshCall, retryOf } from '../../explain/retry.js';
import { droppedHint } from '../../matches/role-filter.js';
import type { ReferringFile } from '../../routing/found.js';
import { namesLike } from '../read/definitions-named.js';
import type { Subject } from './subjects.js';

export interface Answered extends Subject {
  files: ReferringFile[];
  definitions: (FoundDefinition & { path: string })[];
}

/** Any other kind of symbol is a function, or may hold one. */
const TYPE_KINDS = /^(?:class|interface|struct|enum|module|namespace)$/;

const linesOf = (count: number): string => `${count} ${count === 1 ? 'line' : 'lines'}`;

/** Where a request has several subjects, a hint about one starts by naming it. */
function about({ written, query: { at } }: Subject, isOneOfSeveral: boolean): string {
  return isOneOfSeveral ? `${(written ?? `${at?.path}:${at?.line}`).slice(0, 100)}: ` : '';
}

export async function noteNoDefinition(
  budget: ProbeBudget,
  request: ParsedRequest,
  answered: Answered,
  isOneOfSeveral: boolean,
): Promise<void> {
  const { call } = budget;
  const { written, query, files } = answered;
  const lead = about(answered, isOneOfSeveral);
  if (files.some(({ count }) => count > 0)) {
    const message = `${lead}No definition was found here, so these are the uses of the name, and none is certain.`;
    return call.hint({ code: 'no_definition', message });
  }
  let alike: string[] = [];
  if (written && request.settings.explain) {
    await budget.run('names like it', async (side) => {
      alike = (await namesLike(side, query.scope, [written])).flat().filter((name) => name !== written);
    });
  }
  const retry =
    alike.length > 0 && retryOf(request, { symbol: alike.slice(0, 1) }, request.given.at && { at: undefined });
  const others = alike.length > 0 ? ` Names like it: ${someOf(alike.map((name) => name.slice(0, 100)))}.` : '';
  call.hint({
    code: 'no_definition',
    message: `${lead}No definition of this name was found.${others}`,
    ...(retry && { retry }),
  });
}

export function noteSeveralDefinitions(
  call: Call,
  request: ParsedRequest,
  answered: Answered,
  isOneOfSeveral: boolean,
): void {
  // The twins of one symbol are one choice.
  const choices = new Map<string, string>();
  for (const { key, path, lineRange } of answered.definitions)
    if (!choices.has(key)) choices.set(key, `${path}:${lineRange.start}`);
  if (choices.size < 2) return;
  const places = [...choices.values()];
  const message = `${about(answered, isOneOfSeveral)}${places.length} definitions fit, and this answer covers them all. To choose one, give at: ${someOf(places, 3)}.`;
  const retry = retryOf(request, {
    ...(isOneOfSeveral && answered.written && { symbol: [answered.written] }),
    at: places.slice(0, 1),
    ...(request.settings.offset > 0 && { offset: 0 }),
  });
  call.hint({ code: 'several_definitions', message, ...(retry && { retry }) });
}

export function noteLeftOut(call: Call, request: ParsedRequest, answers: Answered[]): void {
  const counts = new Map<string, number>();
  for (const { left_out } of answers.flatMap(({ files }) => files))
    for (const [reason, lines] of Object.entries(left_out)) counts.set(reason, (counts.get(reason) ?? 0) + lines);
  const [others, overrides] = [counts.get('other'), request.settings.role && counts.get('override')];
  if (others)
    call.hint({ code: 'other_symbols', message: `Left out ${linesOf(others)} where the name means another symbol.` });
  if (overrides) {
    const message = `Left out ${linesOf(overrides)} where the name means an override or an implementation of it, or what it overrides.`;
    // Only a request with no role lists them, and no value undoes a host's default.
    const retry = retryOf(request, {}, { role: undefined });
    call.hint({ code: 'other_symbols', message, ...(retry && { retry }) });
  }
  counts.delete('other');
  counts.delete('override');
  const mayBeFunction = answers.some(
    ({ definitions }) => definitions.length === 0 || definitions.some(({ kind }) => !TYPE_KINDS.test(kind)),
  );
  if (counts.size > 0) call.hint(droppedHint(request, counts, mayBeFunction));
}

export function noteInText(call: Call, request: ParsedRequest, files: ReferringFile[]): void {
  const found = files.flatMap(({ in_text }) => in_text ?? []);
  if (found.length === 0) return;
  const names = [...new Set(found.map(({ name }) => name))];
  const lines = found.reduce((sum, one) => sum + one.lines, 0);
  // `list` has the fields that choose files, and those of a page.
  const scope = Object.entries(request.given).filter(
    ([field]) => field !== 'offset' && specOf('list').fields.some((one) => one === field),
  );
  const pattern = names.map(escapeRegex).join('|');
  const retry = freshCall(request, 'grep', {
    ...Object.fromEntries(scope),
    pattern,
    word_boundaries: true,
    case_sensitive: true,
    role: ['comment', 'string'],
    context_lines: 0,
  });
  const message = `Comments or strings hold the name on ${linesOf(lines)}.`;
  call.hint({ code: 'in_comments_or_strings', message, retry });
}
