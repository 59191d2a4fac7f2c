// Tells apart the forms that an entry of `at` can have: a path, a path with lines, or a trace.
import { SearchError, type Settings } from '@grepkit/core';
import { type Frame, framesOf } from './trace.js';

/** A path as the caller wrote it. With no `line` it stands for the whole file, and with no `end` for one line. */
export interface WrittenPlace {
  path: string;
  line?: number;
  end?: number;
}

const MAX_CHARACTERS = 1_000_000;
export const MAX_PLACES = 2000;

/** As in `:12`, `:12:5`, `:12-30` and `#L12-L30`. */
const LINES = /(?::L?|#L)(\d{1,15})(?::\d{1,9})?(?:[-–]L?(\d{1,15})(?::\d{1,9})?)?$/;
/** As in `a.ts:3-9,20-30`. */
const SEVERAL_RANGES = /^([^\n]{1,4096}):(\d+(?:-\d+)?, ?\d[\d, -]*)$/;
/** Words that make a single line a frame or a message, and not a path with spaces in it. */
const PROSE = /(?:^|\s)(?:at|from|-->)\s|:\s/;

function tooMuch(cause: string): SearchError {
  return new SearchError('INVALID_REQUEST', `at has ${cause}.`, 'Give the part of the trace that matters.');
}

function checkCount(places: number): void {
  if (places > MAX_PLACES) throw tooMuch(`${places} places, and the limit is ${MAX_PLACES}`);
}

function placeIn(text: string): WrittenPlace {
  const lines = LINES.exec(text);
  if (!lines?.index) return { path: text };
  const { 1: first, 2: last, index } = lines;
  // Models also count from 0.
  const place = { path: text.slice(0, index), line: Math.max(1, Number(first)), ...(last && { end: Number(last) }) };
  if ((place.end ?? Infinity) >= place.line) return place;
  const message = `at: ${JSON.stringify(text.slice(0, 200))} ends before it starts.`;
  throw new SearchError('INVALID_REQUEST', message, 'Write the first line and then the last, as in src/cart.ts:10-30.');
}

function readEntry(entry: string, { path }: Settings): (WrittenPlace | Frame)[] {
  const text = entry.trim();
  if (/^\d+(?:-\d+)?$/.test(text) && path?.length === 1) return [placeIn(`${path[0]}:${text}`)];
  const [, file, ranges] = (!PROSE.test(text) && SEVERAL_RANGES.exec(text)) || [];
  if (ranges) {
    const each = ranges.split(/, ?/).filter(Boolean);
    checkCount(each.length);
    return each.map((range) => placeIn(`${file}:${range}`));
  }
  const lines = text.split(/\r?\n/).filter(Boolean);
  if (lines.length === 1 && LINES.test(text) && !PROSE.test(text)) return [placeIn(text)];
  // Paths may come one a line. If each has a line number too, they are frames.
  const isList = lines.length > 1 && lines.every((line) => !/\s/.test(line) && /[./]/.test(line));
  if (isList && lines.some((line) => !/[:(]\d/.test(line))) return lines.map(placeIn);
  const frames = framesOf(text);
  if (frames.length > 0) return frames;
  if (lines.length === 1) return [{ path: entry }];
  const message = `at: no file and line was found in ${JSON.stringify(text.slice(0, 200))}.`;
  throw new SearchError('INVALID_REQUEST', message, 'Give places such as src/cart.ts:42, or a trace with its frames.');
}

/** The places and frames in the order written. */
export function writtenPlaces(at: string[], settings: Settings): (WrittenPlace | Frame)[] {
  const length = at.reduce((sum, entry) => sum + entry.length, 0);
  if (length > MAX_CHARACTERS) throw tooMuch(`${length} characters, and the limit is ${MAX_CHARACTERS}`);
  const places = at.flatMap((entry) => readEntry(entry, settings));
  checkCount(places.length);
  return places;
}
