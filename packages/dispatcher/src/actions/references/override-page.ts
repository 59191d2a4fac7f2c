// The lines of a member's overrides, in the room that the first page of its own uses leaves.
import {
  MAX_RANGES,
  type Match,
  type ParsedRequest,
  type ResultFile,
  somePaths,
  type WithOverrides,
} from '@grepkit/core';
import type { Call } from '../../call.js';
import { pageBytes } from '../../matches/page-extras.js';
import { readMatches } from '../../matches/read-matches.js';
import { Budget, bytesOf, matchBytes } from '../../page/budget.js';
import { presentLine } from '../../page/clip.js';
import type { CountedFile, ReferringFile } from '../../routing/found.js';
import { mergeUses } from './merge-uses.js';

type Overrides = NonNullable<WithOverrides['overrides']>;

async function fill(
  call: Call,
  { settings }: ParsedRequest,
  found: CountedFile[],
  budget: Budget,
): Promise<Overrides['files']> {
  const files: Overrides['files'] = [];
  for (const file of found) {
    if (budget.isFull) break;
    const entry = { path: file.path.toWellFormed(), count: file.count };
    if (settings.output_mode !== 'content') {
      if (budget.admit(bytesOf([entry.path]))) files.push(entry);
      continue;
    }
    const matches: Match[] = [];
    for await (const batch of readMatches(call, file, { skip: 0, take: budget.resultsLeft, ranges: MAX_RANGES })) {
      for (const match of batch.map((one) => presentLine(one, settings))) {
        if (budget.admit(matchBytes(match) + (matches.length === 0 ? bytesOf([entry.path]) : 0))) matches.push(match);
      }
    }
    if (matches.length > 0) files.push({ ...entry, matches });
  }
  return files;
}

export async function overridePage(
  call: Call,
  request: ParsedRequest,
  referring: ReferringFile[],
  page: ResultFile[],
): Promise<WithOverrides> {
  const { offset, max_results, max_bytes, response_format } = request.settings;
  const found = await mergeUses(
    call,
    referring.flatMap((file) => (file.overrides ? { ...file, ...file.overrides } : [])),
  );
  if (found.length === 0 || offset > 0) return {};
  // ripgrep's envelope has no place for them.
  const hasPlace = response_format !== 'ripgrep';
  const files = hasPlace ? await fill(call, request, found, new Budget(max_results, max_bytes - pageBytes(page))) : [];
  const total = { files: found.length, matches: found.reduce((sum, { count }) => sum + count, 0) };
  const shown = new Map(files.map(({ path, count, matches }) => [path, matches?.length ?? count]));
  const cut = found.filter(({ path, count }) => shown.get(path.toWellFormed()) !== count);
  if (cut.length > 0) {
    const missing = total.matches - [...shown.values()].reduce((sum, lines) => sum + lines, 0);
    const remedy = hasPlace
      ? 'Narrow path, or raise max_results and max_bytes.'
      : 'Any other response_format has them.';
    const message = `Of the lines that define or use its overrides, ${missing} of ${total.matches} are not shown, in ${somePaths(cut.map(({ path }) => path))}. ${remedy}`;
    call.hint({ code: 'overrides_left_out', message });
  }
  return { overrides: { files, total, truncated: cut.length > 0 } };
}
