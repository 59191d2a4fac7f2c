// Which of a search's files the caller gets, and what must be said of those that were passed over.
import { type ParsedRequest, type ResultFile, SearchError, type Settings } from '@grepkit/core';
import type { Call } from '../call.js';
import { noteNamedBinaries } from '../explain/named-binaries.js';
import { reportOtherEncodings } from '../explain/other-encodings.js';
import { lazily } from '../lazily.js';
import { pathEntry } from '../page/paths.js';
import type { CountedFile } from '../routing/found.js';
import { enclosingSymbols } from './enclosing-symbols.js';
import type { MatchSearch } from './match-search.js';
import { withRoles } from './role-filter.js';

const loadExplain = lazily(() => import('../explain/explain.js'));

/** Whether what is found depends on labels, and not only how it is shown. */
export function needsEveryLabel({ role, output_mode }: Settings): boolean {
  return role !== undefined || output_mode === 'symbols';
}

export function listsPathsOnly({ output_mode }: Settings): boolean {
  return output_mode === 'files_with_matches' || output_mode === 'files_without_match';
}

/** A file as the output mode shows it, apart from its matches. */
export function fileEntry(file: CountedFile, settings: Settings): ResultFile {
  if (listsPathsOnly(settings)) return pathEntry(file);
  const symbols = settings.output_mode === 'symbols' && { symbols: enclosingSymbols(file) };
  return { ...pathEntry(file), count: file.count, ...symbols };
}

/** The search's files, and after the last of them a look at what it could not search. */
export async function* accountedFor(
  call: Call,
  settings: Settings,
  search: MatchSearch,
): AsyncGenerator<CountedFile[]> {
  const unseen = new Set(search.scope.targets.map(({ path }) => path));
  for await (const files of search.found) {
    for (const { path } of files) unseen.delete(path);
    yield files;
  }
  const scope = call.scope ?? search.scope;
  if (search.needsUtf8) await reportOtherEncodings(call, scope);
  if (!settings.search_binary) await noteNamedBinaries(call, scope, unseen);
}

function withAtMost(count: number, file: CountedFile): CountedFile {
  if (file.count <= count) return file;
  return { ...file, count, matches: Array.isArray(file.matches) ? file.matches.slice(0, count) : file.matches };
}

/** The files that the output mode and the role filter keep. `labelsAll` labels each of their matches. */
export async function* selectedFiles(
  call: Call,
  request: ParsedRequest,
  search: MatchSearch,
  labelsAll: boolean,
): AsyncGenerator<CountedFile[]> {
  const found = accountedFor(call, request.settings, search);
  const { output_mode, max_count } = request.settings;
  const wantsNone = output_mode === 'files_without_match';
  for await (const files of labelsAll ? withRoles(call, request, found) : found) {
    const capped = max_count === undefined ? files : files.map((file) => withAtMost(max_count, file));
    yield capped.filter(({ count }) => (count === 0) === wantsNone);
  }
}

/** Looks for why nothing matched, if `explains`. Throws if the reason is that the pattern is broken. */
export async function accountForNothing(
  call: Call,
  request: ParsedRequest,
  { probe, ifEmpty }: MatchSearch,
  explains: boolean,
): Promise<void> {
  if (call.timedOut) return;
  if (explains && probe) await (await loadExplain()).explain(call, request, await probe());
  call.throwIfCancelled();
  if (!ifEmpty || !call.isComplete) return;
  const leads = call.hints
    .filter(({ retry }) => retry)
    .map(({ message, retry }) => `${message} Retry with ${JSON.stringify(retry)}.`);
  throw new SearchError(ifEmpty.code, ifEmpty.message, [ifEmpty.hint, ...leads].join(' '));
}
