// The exact engine: Rust's dialect, in linear time.

import { MAX_RANGES, type Pattern, type Range } from '@grepkit/core';
import type { RRegex } from 'rregex';
import { type Token, tokenize } from '../syntax/tokens.js';
import type { Engine } from './engine.js';
import { rustRegex } from './rust-heap.js';

/** Marking every match copies a line four times, which past this many units is too much memory for a page. */
const HUGE_LINE = 2 ** 22;
const STRETCH = 2048;

/** Where the text keeps its CRLFs, `\n` takes the `\r` with it and `$` holds on both sides of that `\r`. */
function acrossCrlf(token: Token): string {
  if (token.set) return token.text;
  if (token.char === '\n') return '(?:\\r?\\n)';
  return token.text === '$' ? '(?:$|(?-R:$))' : token.text;
}

/** The pattern as one Rust regex, flags included. */
export function rustSource(pattern: Pattern): string {
  const { source, ignore_case, dot_matches_newline, sees_cr, crosses_lines } = pattern;
  const body = sees_cr && crosses_lines ? tokenize(source).map(acrossCrlf).join('') : source;
  return `(?mR${ignore_case ? 'i' : ''}${dot_matches_newline ? 's' : ''})${body}`;
}

const ASCII_CLASSES: Record<string, string> = {
  '\\w': '[0-9A-Za-z_\\x{10FFFF}]',
  '\\d': '[0-9\\x{10FFFF}]',
  '\\W': '[^0-9A-Za-z_]',
  '\\D': '[^0-9]',
};

/**
 * A regex that matches the same ASCII text and compiles many times faster, since Unicode's `\w` has 800 ranges.
 * U+10FFFF in a class stands for the members that were left out.
 */
export function asciiSource(pattern: Pattern): string {
  const source = rustSource(pattern);
  // The swap would change a byte class, an operation on sets, or the error in a range such as `[\w-.]`.
  if (/\(\?\w*-\w*u|&&|--|~~|\\[wdWD]-[^\]]|-\\[wdWD]/.test(source)) return source;
  return tokenize(source)
    .map(({ text, set }) => (set !== 'negated' && ASCII_CLASSES[text]) || text)
    .join('');
}

/** A character that `text` lacks. */
export function unusedMark(text: string): string {
  let code = 0xfdd0;
  while (text.includes(String.fromCodePoint(code))) code++;
  return String.fromCodePoint(code);
}

/** Marking the matches takes one call and gives UTF-16 offsets, where `findAll` has no limit and gives bytes. */
function markedSpans(regex: RRegex, text: string, limit: number): Range[] {
  const mark = unusedMark(text);
  const marked = regex.replacen(text, Number.isFinite(limit) ? limit : 0, `${mark}$\{0}${mark}`);
  const spans: Range[] = [];
  for (let open = marked.indexOf(mark); open >= 0; ) {
    const close = marked.indexOf(mark, open + mark.length);
    const marks = spans.length * 2 * mark.length;
    spans.push([open - marks, close - marks - mark.length]);
    open = marked.indexOf(mark, close + mark.length);
  }
  return spans;
}

/** The first match, and those in the stretch of text after it: all that a window on the line can show. */
function leadingSpans(regex: RRegex, text: string, limit: number): Range[] {
  const first = regex.find(text);
  if (!first) return [];
  // No character takes fewer bytes than units, so the match starts within this slice.
  const start = Buffer.from(text.slice(0, first.start)).toString('utf8', 0, first.start).length;
  const spans: Range[] = [[start, start + first.value.length]];
  if (first.value.length > STRETCH) return spans;
  const stretch = text.slice(start, start + 2 * STRETCH);
  const bytes = Buffer.from(stretch);
  const unitsAt = (byte: number): number => start + bytes.toString('utf8', 0, byte).length;
  for (let from = first.end - first.start; spans.length < limit && from > 0; ) {
    const next = regex.findAt(stretch, from);
    if (!next?.value || next.end === bytes.length) break;
    spans.push([unitsAt(next.start), unitsAt(next.end)]);
    from = next.end;
  }
  return spans;
}

export function rustEngine(source: string): Engine {
  return {
    test: (text) => rustRegex(source).isMatch(text),
    spans: (text, limit) =>
      (text.length > HUGE_LINE && limit <= MAX_RANGES ? leadingSpans : markedSpans)(rustRegex(source), text, limit),
  };
}
