// Labels every match of a search, and keeps the lines that have a wanted role.
// A match whose role can't be told is kept, as it might have one; the hint `not_parsed` then names its file.
import {
  type Hint,
  type Label,
  MAX_RANGES,
  type Match,
  type ParsedRequest,
  ROLES,
  type Role,
  type Spot,
} from '@grepkit/core';
import type { Call } from '../call.js';
import { retryOf } from '../explain/retry.js';
import type { CountedFile } from '../routing/found.js';
import { hasText } from '../routing/found-text.js';
import { allSpots, firstSpot, labelsOf, withLabel } from './labels.js';
import { matchesInHand, readMatches } from './read-matches.js';

/** Files go to the parser in rounds of this many: enough to fill every core. */
const ROUND_FILES = 128;
/** Bounds the memory of a round. */
const ROUND_MATCHES = 50_000;
/** More matches than this in one file or line are not hand-written code. */
const MAX_FILE_MATCHES = 200_000;
const EVERY_MATCH = { skip: 0, take: Infinity, ranges: 10_000 };
const NOT_SOURCE = 'in files that are not source';

const CODE = ROLES.filter((role) => role !== 'comment' && role !== 'string');

export function wantedRoles(role: (Role | 'code')[]): Role[] {
  return role.flatMap((one) => (one === 'code' ? CODE : one));
}

export function droppedHint(request: ParsedRequest, dropped: Map<string, number>, mayBeFunction = true): Hint {
  const counts = [...dropped].sort((a, b) => b[1] - a[1]).map(([role, lines]) => `${lines} ${role}`);
  const mayHideCalls = mayBeFunction && dropped.has('reference') && request.settings.role?.includes('call');
  const note = mayHideCalls ? ' A function passed as a value is a reference.' : '';
  const everyRole = ROLES.some((role) => dropped.has(role)) ? ROLES : undefined;
  // More matches would only shorten a list of the files without any.
  const retry = request.settings.output_mode !== 'files_without_match' && retryOf(request, {}, { role: everyRole });
  return {
    code: 'roles_dropped',
    message: `role left out these lines: ${counts.join(', ')}.${note}`,
    ...(retry && { retry }),
  };
}

/** A file's matches with all of their ranges, or none if it has too many. */
async function allMatches(call: Call, file: CountedFile): Promise<Match[]> {
  if (file.count > MAX_FILE_MATCHES) {
    call.report({ code: 'not_parsed', path: file.path, reason: `over ${MAX_FILE_MATCHES} matches` });
    return [];
  }
  // The matches that come with a file have only as many ranges as a page shows.
  const mayLackRanges = Array.isArray(file.matches) && file.matches.some(({ ranges }) => ranges.length >= MAX_RANGES);
  const whole = mayLackRanges && file.lineQuery && hasText(file) ? { ...file, matches: [] } : file;
  const inHand = matchesInHand(whole, EVERY_MATCH);
  if (inHand) return inHand;
  const batches: Match[][] = [];
  for await (const matches of readMatches(call, whole, EVERY_MATCH)) batches.push(matches);
  return batches.flat();
}

/** The files in rounds, each with its matches. */
async function* rounds(call: Call, found: AsyncIterable<CountedFile[]>): AsyncGenerator<[CountedFile, Match[]][]> {
  let round: [CountedFile, Match[]][] = [];
  let held = 0;
  for await (const batch of found) {
    for (const file of batch) {
      held += file.count;
      if (round.push([file, await allMatches(call, file)]) >= ROUND_FILES || held >= ROUND_MATCHES) {
        yield round;
        [round, held] = [[], 0];
      }
      if (call.isOver) return;
    }
  }
  yield round;
}

/** Yields every file that `found` does, with a count of 0 if none of its lines is kept. */
export async function* withRoles(
  call: Call,
  request: ParsedRequest,
  found: AsyncIterable<CountedFile[]>,
): AsyncGenerator<CountedFile[]> {
  const { role, output_mode } = request.settings;
  const wanted = role && new Set<Role | undefined>(wantedRoles(role));
  const spotsOf = wanted ? allSpots : (match: Match): Spot[] => [firstSpot(match)];
  const dropped = new Map<string, number>();

  function keptOf(path: string, matches: Match[], labels: Label[] = []): Match[] {
    const isInDoubt = call.problems.has(path);
    let next = 0;
    return matches.flatMap((match) => {
      const inLine = labels.slice(next, next + spotsOf(match).length);
      next += inLine.length;
      const label = inLine.find((one) => !wanted || wanted.has(one.role));
      if (label || !wanted) return withLabel(match, label);
      const unknown = inLine.length === 0 ? {} : inLine.find((one) => !one.role);
      if (isInDoubt && unknown) return withLabel(match, unknown);
      const reason = inLine[0]?.role ?? NOT_SOURCE;
      dropped.set(reason, (dropped.get(reason) ?? 0) + 1);
      return [];
    });
  }

  try {
    for await (const round of rounds(call, found)) {
      const asked = round.flatMap(([file, matches]): [CountedFile, Spot[]][] =>
        matches.length > 0 ? [[file, matches.flatMap(spotsOf)]] : [],
      );
      const labels = await labelsOf(call, asked, !wanted && output_mode !== 'symbols');
      yield round.flatMap(([file, matches]) => {
        if (file.count > MAX_FILE_MATCHES) return file;
        // The parser did not get to this file.
        if (wanted && call.timedOut && !labels.has(file.path)) return [];
        const kept = keptOf(file.path, matches, labels.get(file.path));
        return { ...file, count: kept.length, matches: kept };
      });
    }
  } finally {
    if (dropped.size > 0) call.hint(droppedHint(request, dropped));
  }
}
