// Each match's role and enclosing symbol, from whichever backend can parse; and the filter and the mode built on them.
import {
  type FoundFile,
  type Hint,
  isSearchError,
  type Label,
  type Match,
  type Query,
  type ResultFile,
  ROLES,
  type Role,
  type Settings,
  type Spot,
} from '@grepkit/core';
import type { Call } from './call.js';
import { find } from './find.js';
import type { FilledPage } from './page.js';
import { hasText, matchesOf } from './read-found.js';
import { sizeOf } from './vet.js';

/** What a page that did not ask for labels may spend on them. */
const UNASKED_BYTES = 512 * 1024;
/** Files go to the parser in rounds of this many: enough to fill every core. */
const ROUND_FILES = 128;
/** Bounds the memory of a round. */
const ROUND_MATCHES = 50_000;
/** More matches than this in one file or line are not hand-written code. */
const MAX_FILE_MATCHES = 200_000;
const MAX_LINE_MATCHES = 10_000;

function firstSpot({ line, column, ranges, text }: Match): Spot {
  const [start, end] = ranges[0] ?? [0, 0];
  // An inverted match has no range, and is labelled by where its text starts.
  return {
    line,
    column: ranges.length === 0 && column === 1 ? text.length - text.trimStart().length + 1 : column,
    length: end - start,
  };
}

function allSpots(match: Match): Spot[] {
  if (match.ranges.length < 2) return [firstSpot(match)];
  return match.ranges.map(([start, end]) => ({ line: match.line, column: start + 1, length: end - start }));
}

async function labelsOf(
  call: Call,
  { scope }: Query,
  asked: [FoundFile, Spot[]][],
  is_optional = false,
): Promise<Map<string, Label[]>> {
  const files = asked
    .filter(([file]) => hasText(scope, file))
    .map(([{ path, content }, spots]) => ({ path, content, spots }));
  const labels = new Map<string, Label[]>();
  for await (const batch of find(call, { action: 'label', scope, is_optional, files }, true)) {
    for (const file of batch) labels.set(file.path, file.labels ?? []);
  }
  return labels;
}

/** Labels a page in place. Labels are extras, so a file that goes without them leaves the total exact. */
export async function labelPage(
  call: Call,
  query: Query,
  { files, sources }: FilledPage,
  asked: boolean,
): Promise<void> {
  const missed = (message: string): void => call.hint({ code: 'not_labelled', message });
  let budget = asked ? Infinity : UNASKED_BYTES;
  let skipped = 0;
  const wanted: [FoundFile, Spot[]][] = [];
  sources.forEach((source, i) => {
    const size = asked ? 0 : sizeOf(source, query);
    if (size > budget) skipped++;
    else {
      budget -= size;
      wanted.push([source, files[i]?.matches?.map(firstSpot) ?? []]);
    }
  });
  try {
    await call.aside(call.remainingMs, async (aside) => {
      const labels = await labelsOf(aside, query, wanted, true);
      sources.forEach(({ path }, i) => {
        const file = files[i] as ResultFile;
        file.matches = file.matches?.map((match, at) => ({ ...match, ...labels.get(path)?.[at] }));
      });
      const [problem] = aside.problems.values();
      if (aside.timedOut) missed('The deadline passed before every match was labelled.');
      if (asked && problem)
        missed(
          `${aside.problems.size} of these files could not be parsed, such as ${JSON.stringify(problem.path)} (${problem.reason}).`,
        );
    });
    if (skipped > 0) missed(`${skipped} of these files have no symbols shown; symbols: true labels them all.`);
  } catch (error) {
    if (!isSearchError(error)) throw error;
    if (asked) missed(`${error.message} ${error.hint ?? ''}`.trim());
  }
}

function droppedHint(dropped: Map<string, number>): Hint {
  const counts = [...dropped].sort((a, b) => b[1] - a[1]).map(([role, lines]) => `${lines} ${role}`);
  const note = dropped.has('reference') ? ' A function passed as a value is a reference.' : '';
  return {
    code: 'roles_dropped',
    message: `role left out these lines: ${counts.join(', ')}.${note}`,
    retry: { role: null },
  };
}

function enclosingSymbols(matches: Match[]): ResultFile['symbols'] {
  const symbols = new Map<string, NonNullable<ResultFile['symbols']>[number]>();
  for (const { symbol } of matches) {
    if (!symbol) continue;
    const key = `${symbol.lineRange.start} ${symbol.name}`;
    symbols.set(key, { ...symbol, count: (symbols.get(key)?.count ?? 0) + 1 });
  }
  return [...symbols.values()];
}

/** Labels every match of a search, and keeps the lines that have a wanted role. */
export async function* labelAll(
  call: Call,
  query: Query,
  found: AsyncIterable<FoundFile[]>,
  settings: Settings,
): AsyncGenerator<FoundFile[]> {
  const isCode = (role: Role): boolean => role !== 'comment' && role !== 'string';
  const wanted =
    settings.role &&
    new Set<Role | undefined>(settings.role.flatMap((role) => (role === 'code' ? ROLES.filter(isCode) : role)));
  const dropped = new Map<string, number>();
  const round: [FoundFile, Match[]][] = [];
  let held = 0;

  async function finishRound(): Promise<FoundFile[]> {
    const files = round.splice(0);
    const spotsOf = wanted ? allSpots : (match: Match): Spot[] => [firstSpot(match)];
    const labels = await labelsOf(
      call,
      query,
      files.filter(([, matches]) => matches.length > 0).map(([file, matches]) => [file, matches.flatMap(spotsOf)]),
    );
    held = 0;
    return files.flatMap(([file, matches]): FoundFile[] => {
      const own = labels.get(file.path);
      if (wanted && !own && (call.timedOut || call.problems.has(file.path))) return [];
      let next = 0;
      const kept = matches.flatMap((match) => {
        const inLine = own?.slice(next, next + spotsOf(match).length) ?? [];
        next += inLine.length;
        if (!wanted || inLine.some(({ role }) => wanted.has(role))) return { ...match, ...inLine[0] };
        const role = inLine[0]?.role ?? 'in files that are not source';
        dropped.set(role, (dropped.get(role) ?? 0) + 1);
        return [];
      });
      if (kept.length === 0 && settings.output_mode !== 'files_without_match') return [];
      const symbols = settings.output_mode === 'symbols' && { symbols: enclosingSymbols(kept) };
      return [{ ...file, count: kept.length, matches: kept, ...symbols }];
    });
  }

  try {
    for await (const batch of found) {
      for (const file of batch) {
        if ((file.count ?? 0) > MAX_FILE_MATCHES) {
          call.problems.set(file.path, {
            code: 'not_parsed',
            path: file.path,
            reason: `over ${MAX_FILE_MATCHES} matches`,
          });
          continue;
        }
        const batches: Match[][] = [];
        for await (const matches of matchesOf(call, query, file, { skip: 0, take: Infinity, ranges: MAX_LINE_MATCHES }))
          batches.push(matches);
        round.push([file, batches.flat()]);
        held += file.count ?? 0;
        if (round.length >= ROUND_FILES || held >= ROUND_MATCHES) yield await finishRound();
        if (call.isOver) return;
      }
    }
    if (round.length > 0) yield await finishRound();
  } finally {
    if (dropped.size > 0) call.hint(droppedHint(dropped));
  }
}
