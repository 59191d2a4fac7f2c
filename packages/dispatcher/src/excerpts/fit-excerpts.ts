// Shares a budget of bytes among excerpts, and says how to read what is left of them.
import type { Excerpt, Hint, LineRange, ParsedRequest } from '@grepkit/core';
import { freshCall } from '../explain/retry.js';
import { clipLine } from '../page/clip.js';
import { MAX_PLACES } from '../places/written-places.js';

/** An excerpt before it is cut to size. */
export interface Draft extends Pick<Excerpt, 'name' | 'kind' | 'asked_lines'> {
  path: string;
  /** All that should be shown. */
  wanted: LineRange;
  /** The lines that may be shown, and the number of the first. They are a part of `wanted`. */
  first: number;
  lines: string[];
}

export interface Fitted {
  /** For each draft, its excerpt, or nothing if there was no room for a line of it. */
  excerpts: (Excerpt | undefined)[];
  /** What was left out, as places for `at`. */
  rest: string[];
}

/** Scraps help nobody, so at most about this many excerpts are cut to make room for each other. */
const MAX_SHARES = 50;
/** Past this many excerpts with no room at all, each file may get one range for them, so that the hint stays short. */
const MAX_LISTED = 50;
/** Such a range may have this many times the lines that were asked for. */
const MAX_SPREAD = 3;

const bytesOfLine = (line: string): number => Buffer.byteLength(clipLine(line)) + 1;
const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

const lineCount = (drafts: Draft[]): number => sum(drafts.map(({ wanted }) => wanted.end - wanted.start + 1));

/** The least of a budget of `maxBytes` with which a draft is worth showing. */
export function leastBytes({ lines }: Draft, maxBytes: number): number {
  let bytes = 0;
  for (const line of lines) {
    if (bytes > 0 && bytes + bytesOfLine(line) > maxBytes / MAX_SHARES) break;
    bytes += bytesOfLine(line);
  }
  return bytes;
}

/** How many lines each draft gets. Each has its first. Then the short ones go whole, and the others share equally. */
function shareLines(drafts: Draft[], maxBytes: number): number[] {
  const sizes = drafts.map(({ lines }) => lines.map(bytesOfLine));
  const needs = sizes.map((lines, at) => ({ at, lines, bytes: sum(lines.slice(1)) })).sort((a, b) => a.bytes - b.bytes);
  let left = maxBytes - sum(sizes.map(([first = 0]) => first));
  const counts: number[] = [];
  needs.forEach(({ at, lines }, served) => {
    const floor = left - left / (needs.length - served);
    let count = 1;
    while (left - (lines[count] ?? Infinity) >= floor) left -= lines[count++] as number;
    counts[at] = count;
  });
  return counts;
}

function excerptOf(draft: Draft, count: number): Excerpt {
  const { name, kind, wanted, first, lines } = draft;
  const shown = lines.slice(0, count).map(clipLine);
  const lineRange = { start: first, end: first + shown.length - 1 };
  const clipped_lines = shown.flatMap((text, i) => (text === lines[i] ? [] : first + i));
  const asked_lines = draft.asked_lines?.filter((line) => lineRange.start <= line && line <= lineRange.end) ?? [];
  const isClipped = clipped_lines.length > 0 || lineRange.start > wanted.start || lineRange.end < wanted.end;
  return {
    ...(name !== undefined && { name, kind }),
    lineRange,
    text: shown.join('\n'),
    ...(isClipped && { clipped: true }),
    ...(clipped_lines.length > 0 && { clipped_lines }),
    ...(asked_lines.length > 0 && { asked_lines }),
  };
}

function restOf({ path, wanted }: Draft, excerpt: Excerpt | undefined): string[] {
  const { start, end } = excerpt?.lineRange ?? { start: wanted.end + 1, end: wanted.end };
  return [
    ...(start > wanted.start ? [`${path}:${wanted.start}-${start - 1}`] : []),
    ...(end < wanted.end ? [`${path}:${end + 1}-${wanted.end}`] : []),
  ];
}

/** For each file, one draft that spans all of those in it. */
function spanning(drafts: Draft[]): Draft[] {
  const byPath = new Map<string, Draft>();
  for (const draft of drafts) {
    const { start, end } = (byPath.get(draft.path) ?? draft).wanted;
    const wanted = { start: Math.min(start, draft.wanted.start), end: Math.max(end, draft.wanted.end) };
    byPath.set(draft.path, { ...draft, wanted });
  }
  return [...byPath.values()];
}

/** The first `atLeast` drafts get a line whatever the budget, so that reading on makes headway. */
export function fitExcerpts(drafts: Draft[], maxBytes: number, atLeast: number): Fitted {
  let least = 0;
  const fitting = drafts.filter((draft, i) => {
    least += leastBytes(draft, maxBytes);
    return i < atLeast || least <= maxBytes;
  });
  const counts = shareLines(fitting, maxBytes);
  const excerpts = drafts.map((draft, i) => (i < fitting.length ? excerptOf(draft, counts[i] as number) : undefined));
  const unshown = drafts.slice(fitting.length);
  // Places that lie far apart are listed one by one, as a range over them would be mostly other lines.
  const spans = spanning(unshown);
  const isDense = unshown.length > MAX_LISTED && lineCount(spans) <= MAX_SPREAD * lineCount(unshown);
  const restWith = (others: Draft[]): string[] =>
    [...fitting, ...others].flatMap((draft, i) => restOf(draft, excerpts[i]));
  const exact = restWith(unshown);
  // The call for the rest must itself be within the limit on places.
  return { excerpts, rest: isDense || exact.length > MAX_PLACES ? restWith(spans) : exact };
}

export function readMoreHint(request: ParsedRequest, message: string, at: string[]): Hint {
  const { encoding } = request.settings;
  return { code: 'read_more', message, retry: freshCall(request, 'read', { at, ...(encoding && { encoding }) }) };
}
