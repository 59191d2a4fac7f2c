// One page of a search for matches.
import {
  MAX_RANGES,
  type Match,
  type ParsedRequest,
  type ResultFile,
  type SearchResult,
  type Settings,
} from '@grepkit/core';
import type { Call } from '../call.js';
import { describeSearch } from '../explain/describe.js';
import { type Budget, bytesOf } from '../page/budget.js';
import { type FilledPage, fillPage, type Paging } from '../page/pager.js';
import { PATHS } from '../page/paths.js';
import type { CountedFile } from '../routing/found.js';
import { symbolBytes, withinBudget } from './enclosing-symbols.js';
import { labelPage } from './label-page.js';
import type { MatchSearch } from './match-search.js';
import { accountForNothing, fileEntry, listsPathsOnly, needsEveryLabel, selectedFiles } from './selection.js';
import { shownMatches } from './shown-matches.js';

type MatchPage = FilledPage<CountedFile, ResultFile>;

/** An agent that gets this few matches would open their files next. */
const FEW_MATCHES = 3;
const CONTEXT_FOR_FEW = 10;
const FIRST_MATCH = { skip: 0, take: 1, ranges: 1 };

function matchBytes({ text, before = [], after = [], parts = [], captures = {} }: Match): number {
  return bytesOf([text, ...before, ...after, ...parts, ...Object.values(captures)]);
}

function pagingOf(call: Call, search: MatchSearch, settings: Settings): Paging<CountedFile, ResultFile> {
  const countOf = ({ count }: CountedFile): number => count;

  async function readSummary(file: CountedFile, budget: Budget): Promise<ResultFile | undefined> {
    // Showing the match is what tells whether its one line is really many.
    if (file.count === 1) for await (const _ of shownMatches(call, search, settings, file, FIRST_MATCH));
    const entry = withinBudget(fileEntry(file, settings), budget.maxBytes);
    const bytes = (entry.symbols ?? []).reduce((sum, symbol) => sum + symbolBytes(symbol), bytesOf([entry.path]));
    return budget.admit(bytes) ? entry : undefined;
  }

  async function readLines(file: CountedFile, budget: Budget, skip: number): Promise<ResultFile | undefined> {
    const matches: Match[] = [];
    const wanted = { skip, take: Math.min(budget.resultsLeft, file.count - skip), ranges: MAX_RANGES };
    for await (const batch of shownMatches(call, search, settings, file, wanted)) {
      for (const match of batch) {
        if (budget.admit(matchBytes(match) + (matches.length === 0 ? bytesOf([file.path]) : 0))) matches.push(match);
      }
      if (budget.isFull) break;
    }
    // With room to spare, these are all that the file has, even if it has been edited since it was counted.
    const count = budget.isFull || call.isOver ? file.count : skip + matches.length;
    return matches.length > 0 ? { path: file.path.toWellFormed(), count, matches } : undefined;
  }

  if (listsPathsOnly(settings)) return PATHS;
  if (settings.output_mode !== 'content') return { matchesIn: countOf, read: readSummary };
  return { resultsIn: countOf, matchesIn: countOf, read: readLines };
}

/** The page with context around its matches, if they are few and the request is silent about context. */
async function withContextForFew(
  call: Call,
  search: MatchSearch,
  settings: Settings,
  page: MatchPage,
): Promise<MatchPage> {
  const isFew = !page.truncated && settings.offset === 0 && (page.total.matches ?? 0) <= FEW_MATCHES;
  const hasSaid = (settings.context_lines ?? settings.before_lines ?? settings.after_lines) !== undefined;
  if (!isFew || hasSaid || settings.only_matching) return page;
  const wide = { ...settings, context_lines: Math.min(CONTEXT_FOR_FEW, call.host.limits?.context_lines ?? Infinity) };
  const wider = await fillPage(call, wide, [page.sources], pagingOf(call, search, wide));
  return wider.truncated ? page : wider;
}

export async function matchPage(call: Call, request: ParsedRequest, search: MatchSearch): Promise<SearchResult> {
  const { settings } = request;
  const forAgent = call.options.for_agent ?? false;
  const isLabelled = needsEveryLabel(settings);
  const found = selectedFiles(call, request, search, isLabelled);
  let page = await fillPage(call, settings, found, pagingOf(call, search, settings));
  const hasLines = page.files[0]?.matches !== undefined;
  if (hasLines && forAgent) page = await withContextForFew(call, search, settings, page);
  call.settle();

  if (hasLines && !isLabelled && (settings.symbols ?? forAgent)) await labelPage(call, page, settings.symbols === true);
  const isEmpty = page.total.files === 0;
  if (isEmpty) await accountForNothing(call, request, search, settings.explain);
  call.throwIfCancelled();
  const { sources: _, ...shown } = page;
  return {
    success: true,
    action: settings.action as SearchResult['action'],
    ...(settings.pattern !== undefined && { query: settings.pattern }),
    backend: call.backend,
    ...shown,
    ...(search.approximate && { approximate: true }),
    ...(isEmpty && { searched: describeSearch(call, settings, search.pattern) }),
    hints: call.hints,
  };
}
