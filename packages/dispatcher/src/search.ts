// A plan to a page, or to a stream.

import {
  type FoundFile,
  MAX_RANGES,
  type Match,
  type ParsedRequest,
  type ResultFile,
  SearchError,
  type SearchResult,
  type Settings,
} from '@grepkit/core';
import type { Wanted } from '@grepkit/pattern';
import { hintNamedBinaries } from './binary-hint.js';
import type { Call } from './call.js';
import { withContext } from './context.js';
import { describeSearch } from './describe.js';
import { explain } from './explain.js';
import { labelAll, labelPage } from './labels.js';
import { type FilledPage, fileEntry, fillPage } from './page.js';
import type { Plan } from './plan.js';
import { matchesOf } from './read-found.js';

/** An agent that gets this few matches would open their files next. */
const FEW_MATCHES = 3;
const CONTEXT_FOR_FEW = 10;

/** The files that the output mode and the role filter keep. */
async function* selected(
  call: Call,
  { query, found }: Plan,
  settings: Settings,
  labelsAll: boolean,
): AsyncGenerator<FoundFile[]> {
  const files = labelsAll ? labelAll(call, query, found, settings) : found;
  if (settings.output_mode !== 'files_without_match') return yield* files;
  for await (const batch of files) yield batch.filter(({ count }) => count === 0);
}

async function* shownMatches(
  call: Call,
  plan: Plan,
  settings: Settings,
  file: FoundFile,
  wanted: Wanted,
  whole: boolean,
): AsyncGenerator<Match[]> {
  for await (const batch of withContext(
    call,
    plan.query.scope,
    file,
    matchesOf(call, plan.query, file, wanted),
    settings,
    whole,
  )) {
    yield batch.map((match) => plan.present(match, whole));
  }
}

async function accountForNothing(call: Call, request: ParsedRequest, { query }: Plan, explains = false): Promise<void> {
  if (query.action !== 'list' && !request.settings.search_binary) await hintNamedBinaries(call, query.scope);
  if (explains) await explain(call, request, query);
}

const needsAllLabels = ({ role, output_mode }: Settings): boolean => role !== undefined || output_mode === 'symbols';

/** `forAgent` adds labels, and context around a few matches, where the request is silent about them. */
export async function searchPage(
  call: Call,
  request: ParsedRequest,
  plan: Plan,
  forAgent: boolean,
): Promise<SearchResult> {
  const { settings } = request;
  const labelsAll = needsAllLabels(settings);
  const pageOf = (found: Parameters<typeof fillPage>[1]['found'], used: Settings): Promise<FilledPage> =>
    fillPage(call, {
      settings: used,
      found,
      matches: (file, skip, take) => shownMatches(call, plan, used, file, { skip, take, ranges: MAX_RANGES }, false),
    });

  let page = await pageOf(selected(call, plan, settings, labelsAll), settings);
  const hasLines = page.files[0]?.matches !== undefined;
  const isFew = hasLines && !page.truncated && settings.offset === 0 && (page.total.matches ?? 0) <= FEW_MATCHES;
  if (
    forAgent &&
    isFew &&
    !settings.only_matching &&
    (settings.context_lines ?? settings.before_lines ?? settings.after_lines) === undefined
  ) {
    const wider = await pageOf([page.sources], { ...settings, context_lines: CONTEXT_FOR_FEW });
    if (!wider.truncated) page = wider;
  }
  call.settle();

  if (hasLines && !labelsAll && (settings.symbols ?? forAgent))
    await labelPage(call, plan.query, page, settings.symbols === true);
  const isEmpty = page.total.files === 0 && !call.timedOut;
  if (isEmpty) await accountForNothing(call, request, plan, settings.explain);
  call.throwIfCancelled();
  if (isEmpty && plan.ifEmpty && call.isComplete) {
    const { code, message, hint } = plan.ifEmpty;
    const leads = call.hints
      .filter(({ retry }) => retry)
      .map((lead) => `${lead.message} Retry with ${JSON.stringify(lead.retry)}.`);
    throw new SearchError(code, message, [hint, ...leads].join(' '));
  }
  const { sources: _, ...shown } = page;
  return {
    success: true,
    action: settings.action as SearchResult['action'],
    ...(settings.pattern !== undefined && { query: settings.pattern }),
    backend: call.backend,
    ...shown,
    ...(plan.approximate && { approximate: true }),
    ...(isEmpty && { searched: describeSearch(settings, plan.query) }),
    hints: call.hints,
  };
}

export interface StreamShape {
  /** Leave long lines uncut. */
  whole: boolean;
  /** The most ranges to find in one line. */
  ranges: number;
}

/** Every result, in batches. A file with many matches comes as several entries in a row. */
export async function* searchAll(
  call: Call,
  request: ParsedRequest,
  plan: Plan,
  { whole, ranges }: StreamShape,
): AsyncGenerator<ResultFile[]> {
  const { settings, given } = request;
  let isEmpty = true;
  for await (const batch of selected(call, plan, settings, needsAllLabels(settings) || settings.symbols === true)) {
    isEmpty &&= batch.length === 0;
    if (settings.action === 'list' || settings.output_mode !== 'content') {
      yield batch.map((file) => fileEntry(file, settings));
      continue;
    }
    for (const file of batch) {
      const wanted = { skip: 0, take: file.count ?? Infinity, ranges };
      for await (const matches of shownMatches(call, plan, settings, file, wanted, whole))
        yield [{ ...fileEntry(file, settings), matches }];
      if (!(await call.pause())) break;
    }
  }
  call.settle();
  if (isEmpty && !call.timedOut) await accountForNothing(call, request, plan, given.explain);
  if (isEmpty && plan.ifEmpty && call.isComplete) throw plan.ifEmpty;
}
