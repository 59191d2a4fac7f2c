// Rust's regex crate, as WebAssembly: the exact dialect, in linear time. Loaded on first use, as plain text never needs it.
import { createRequire } from 'node:module';
import { messageOf, type Pattern, type Range, SearchError } from '@grepkit/core';
import type { RRegex } from 'rregex';
import type { Engine } from './engine.js';
import { type Token, tokenize } from './tokens.js';

function compile(source: string): RRegex {
  const rregex: typeof import('rregex') = createRequire(import.meta.url)('rregex');
  try {
    return new rregex.RRegex(source);
  } catch (error) {
    if (!/size limit/.test(messageOf(error))) throw error;
    const remedy = 'Lower its repetition counts, or use an ASCII class such as [a-z] in place of \\w.';
    throw new SearchError('INVALID_PATTERN', 'The regex compiles to more than 10 MB.', remedy);
  }
}

export function withRust<T>(source: string, use: (regex: RRegex) => T): T {
  const regex = compile(source);
  try {
    return use(regex);
  } finally {
    regex.free();
  }
}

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

export function rustEngine(source: string): Engine {
  const regex = compile(source);
  return {
    test: (text) => regex.isMatch(text),
    // Marking the matches takes one call and gives UTF-16 offsets, where `findAll` has no limit and gives bytes.
    spans(text, limit) {
      let code = 0xfdd0;
      while (text.includes(String.fromCodePoint(code))) code++;
      const mark = String.fromCodePoint(code);
      const marked = regex.replacen(text, Number.isFinite(limit) ? limit : 0, `${mark}$\{0}${mark}`);
      const spans: Range[] = [];
      for (let open = marked.indexOf(mark); open >= 0; ) {
        const close = marked.indexOf(mark, open + mark.length);
        const marks = spans.length * 2 * mark.length;
        spans.push([open - marks, close - marks - mark.length]);
        open = marked.indexOf(mark, close + mark.length);
      }
      return spans;
    },
  };
}
