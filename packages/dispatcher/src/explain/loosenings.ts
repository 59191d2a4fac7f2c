// Why an action that has no pattern to reword found nothing: it is tried again with each of its restrictions lifted.
import type { Hint, ParsedRequest, Scope, Settings } from '@grepkit/core';
import type { Call } from '../call.js';
import { type Filter, filtersOf, outsideOf } from './filters.js';
import { filesIfFew, ignoredEntries, ignoredScope } from './ignored-files.js';
import { ProbeBudget } from './probe-budget.js';
import { HIDDEN, hintFor, IGNORED, type Reason } from './reason.js';
import { widened } from './scope-reasons.js';

export interface EmptySearch {
  scope: Scope;
  /** The path of the first file that the action finds with these settings. With `only`, it need look in no other file. */
  firstPath(side: Call, settings: Settings, only?: string[]): Promise<string | undefined>;
  /** The action's own fields that narrow it, where the request uses them. */
  filters?: Filter[];
  /** A filter that the request can't do without. */
  needs?: Filter;
  /** Other readings of the request. */
  rewordings?: Reason[];
  /** Hidden and ignored files are not tried. */
  triesOnlyFilters?: boolean;
}

function loosened(settings: Settings, reasons: Reason[]): Settings {
  const removed = reasons.flatMap(({ remove = {} }) => Object.keys(remove));
  const blanks = Object.fromEntries(removed.map((name) => [name, name === 'items' ? 'structure' : undefined]));
  return Object.assign({ ...settings, ...blanks, offset: 0 }, ...reasons.map(({ set }) => set));
}

/** Tries the request with `reasonsAt` dealt with, and gives a hint if it then finds something. */
export async function tryWithout(
  side: Call,
  request: ParsedRequest,
  { firstPath }: Pick<EmptySearch, 'firstPath'>,
  reasonsAt: (path: string) => Reason[],
  only?: string[],
): Promise<Hint | undefined> {
  const path = await firstPath(side, loosened(request.settings, reasonsAt('')), only);
  return path === undefined ? undefined : hintFor(request, reasonsAt(path), path);
}

export async function tryLoosenings(budget: ProbeBudget, request: ParsedRequest, search: EmptySearch): Promise<void> {
  const { call } = budget;
  const { settings } = request;
  const { scope, rewordings = [] } = search;
  const triesSkipped = !search.triesOnlyFilters && scope.targets.some(({ kind }) => kind !== 'file');
  let isExplained = false;
  async function attempt(side: Call, reasonsAt: (path: string) => Reason[], only?: string[]): Promise<boolean> {
    const hint = await tryWithout(side, request, search, reasonsAt, only);
    if (hint) call.hint(hint);
    isExplained ||= hint !== undefined;
    return hint !== undefined;
  }

  let isHidden = false;
  if (triesSkipped && !settings.include_hidden) {
    await budget.run('hidden files', async (side) => {
      isHidden = await attempt(side, () => [HIDDEN]);
    });
  }
  const filters = [...(search.filters ?? []), ...filtersOf(settings)].filter((name) => name !== search.needs);
  if (filters.length + rewordings.length > 0)
    await budget.run('what the filters leave out', async (side) => {
      for (const rewording of rewordings) await attempt(side, () => [rewording]);
      // Where a file passes every filter and was only hidden, no filter is to blame.
      for (const filter of isHidden ? [] : filters) await attempt(side, (path) => [outsideOf([filter], path)]);
      if (!isExplained && filters.length > 1) await attempt(side, (path) => [outsideOf(filters, path)]);
    });
  if (!settings.respect_ignore_files || !triesSkipped || isHidden) return;
  await budget.run('ignored files', async (side) => {
    const entries = await ignoredEntries(side, widened(scope));
    // The other files have been searched. Where the ignored ones are many, one search of everything is the faster.
    const only = entries && filesIfFew(ignoredScope(scope, entries))?.map(({ path }) => path);
    if (only?.length === 0) return;
    if (await attempt(side, () => [IGNORED], only)) return;
    if (!settings.include_hidden) await attempt(side, () => [IGNORED, HIDDEN], only);
  });
}

/** Says which restriction emptied an answer, where lifting one would find something. */
export async function explainByLoosening(call: Call, request: ParsedRequest, search: EmptySearch): Promise<void> {
  if (call.timedOut) return;
  const budget = new ProbeBudget(call);
  await tryLoosenings(budget, request, search);
  budget.finish();
  call.throwIfCancelled();
}
