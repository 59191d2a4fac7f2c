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
import { type Budget, bytesOf, matchBytes } from '../page/budget.js';
import { fillPage, type Paging } from '../page/pager.js';
import { PATHS } from '../page/paths.js';
import type { CountedFile } from '../routing/found.js';
import { symbolBytes, withinBudget } from './enclosing-symbols.js';
import { noteManyInTests } from './many-in-tests.js';
import type { FileTally, MatchSearch } from './match-search.js';
import { withExtras } from './page-extras.js';
import { withRestOfLines } from './rest-of-lines.js';
import { accountForNothing, fileEntry, listsPathsOnly, needsEveryLabel, selectedFiles } from './selection.js';
import { shownMatches } from './shown-matches.js';

const FIRST_MATCH = { skip: 0, take: 1, ranges: 1 };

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
      for (const match of batch[0]?.end_line === undefined ? batch : await withRestOfLines(call, file, batch)) {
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

/** Passes the files on, and adds each one's count to `counts`. */
async function* tallied(found: AsyncIterable<CountedFile[]>, counts: FileTally[]): AsyncGenerator<CountedFile[]> {
  for await (const files of found) {
    for (const { path, count, branch } of files) counts.push({ path, count, branch });
    yield files;
  }
}

export async function matchPage(call: Call, request: ParsedRequest, search: MatchSearch): Promise<SearchResult> {
  const { settings } = request;
  const counts: FileTally[] = [];
  const found = tallied(selectedFiles(call, request, search, needsEveryLabel(settings)), counts);
  const page = await fillPage(call, settings, found, pagingOf(call, search, settings));
  call.settle();

  const extras = page.files[0]?.matches !== undefined && (await withExtras(call, request, page));
  const isEmpty = page.total.files === 0;
  if (isEmpty) await accountForNothing(call, request, search, settings.explain);
  else if (settings.explain && !call.timedOut) {
    const hasAll = (settings.exact_total || !page.truncated) && settings.role === undefined;
    await search.advise?.({ shown: page.files, ...(hasAll && { counts }) });
  }
  if (page.next_offset !== undefined) noteManyInTests(call, request, counts, page.total.exact);
  call.throwIfCancelled();
  const { sources: _, ...shown } = page;
  return {
    success: true,
    action: settings.action as SearchResult['action'],
    ...(settings.pattern !== undefined && { query: settings.pattern }),
    backend: call.backend,
    ...shown,
    ...extras,
    ...(search.approximate && { approximate: true }),
    ...(isEmpty && { searched: describeSearch(call, settings, search.pattern) }),
    hints: call.hints,
  };
}
