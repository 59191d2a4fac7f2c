// A request's pattern to a query's: repairs, smart case, and whether a match may cross lines.

import { escapeRegex, type Hint, messageOf, type Pattern, SearchError, type Settings } from '@grepkit/core';
import { javascriptRegex } from '../engines/javascript-engine.js';
import { rustSource } from '../engines/rust-engine.js';
import { rustRegex } from '../engines/rust-heap.js';
import { type Token, tokenize } from './tokens.js';
import { treeOf } from './tree.js';

export type PatternOptions = Partial<
  Pick<Settings, 'literal' | 'case_sensitive' | 'word_boundaries' | 'line_regexp' | 'multiline'>
>;

export interface PreparedPattern {
  pattern: Pattern;
  hints: Hint[];
  /** Set when the pattern did not parse and stands as plain text. It is the answer if that text is not found. */
  unparsed?: SearchError;
}

const repaired = (message: string): Hint => ({ code: 'pattern_repaired', message });

export function preparePattern(written: string, options: PatternOptions = {}): PreparedPattern {
  const tokens = tokenize(options.literal ? escapeRegex(written) : written);
  const pattern = patternOf(tokens, options);
  const hints: Hint[] = [];
  try {
    validate(pattern, tokens, options.line_regexp || pattern.whole_word);
  } catch (error) {
    if (error instanceof SearchError || options.literal) throw error;
    const cause = describe(messageOf(error), tokens);
    const literal = preparePattern(written, { ...options, literal: true });
    const remedy = 'Correct the regex, or escape its special characters with a backslash.';
    return {
      pattern: literal.pattern,
      hints: [repaired(`The pattern is not a valid regex (${cause}), so it was searched as plain text.`)],
      unparsed: new SearchError(
        'INVALID_PATTERN',
        `Not a valid regex (${cause}), and not found as plain text.`,
        remedy,
      ),
    };
  }
  if (tokens.some((token) => token.kind === 'stray-brace')) {
    hints.push(repaired('A { that is not a repetition was read as plain text.'));
  }
  if (pattern.crosses_lines && !options.multiline) {
    hints.push(repaired('The pattern holds a newline, so a match may cross lines.'));
  }
  return { pattern, hints };
}

function sourceOf(token: Token): string {
  if (token.kind === 'stray-brace') return '\\{';
  return token.char === '\0' ? '\\x00' : token.text;
}

function patternOf(tokens: Token[], options: PatternOptions): Pattern {
  const chars = tokens.map((token) => token.char ?? '').join('');
  const body = tokens.map(sourceOf).join('');
  const verbose = tokens.some((token) => token.kind === 'flags' && /^\(\?\w*x/.test(token.text));
  // Under the x flag the body may end in a comment, which a newline closes.
  const end = verbose && body.includes('#') ? '\n' : '';
  const namesNewline = (token: Token): boolean =>
    token.char === '\n' && token.set !== 'negated' && !(verbose && token.text === '\n');
  const whole_word = !options.line_regexp && (options.word_boundaries ?? false);
  const word = whole_word ? `\\b{start-half}(?:${body}${end})\\b{end-half}` : body;
  return {
    source: options.line_regexp ? `^(?:${body}${end})$` : word,
    dialect: tokens.some((token) => token.kind === 'backtracking') ? 'javascript' : 'rust',
    ...(!options.line_regexp && tokens.every((token) => token.char !== undefined) && { text: chars }),
    whole_word,
    // As in ripgrep, a pattern with no literal character at all is case-sensitive.
    ignore_case: !(options.case_sensitive ?? (chars === '' || /\p{Uppercase}/u.test(chars))),
    crosses_lines: (options.multiline ?? false) || tokens.some(namesNewline),
    dot_matches_newline: options.multiline ?? false,
    sees_cr: chars.includes('\r'),
  };
}

function validate(pattern: Pattern, tokens: Token[], isWrapped: boolean): void {
  if (pattern.dialect === 'javascript') return void javascriptRegex(pattern, true);
  if (pattern.text !== undefined) return;
  // The brackets around a whole word or line would balance a body such as `a)(b`.
  if (isWrapped) treeOf(patternOf(tokens, {}));
  treeOf(pattern);
  // Only a counted repetition can outgrow the engine, and that must fail alike whichever backend answers.
  if (/\{\s*(?:\d+\s*,\s*)?(?:\d{3}|[5-9]\d)|\}.*\)\{/.test(pattern.source)) rustRegex(rustSource(pattern));
}

/** The engine's complaint, with its position in the pattern as the caller wrote it. */
function describe(message: string, tokens: Token[]): string {
  if (tokens.some((token) => token.kind === 'backtracking')) return message.slice(message.lastIndexOf(': ') + 2);
  const asWritten = tokens.map((token) => (token.kind === 'stray-brace' ? 'a' : token.text)).join('');
  try {
    rustRegex(asWritten);
  } catch (error) {
    const [, indent, cause] = /^ {4}( *)\^.*\n(?:.*\n)*?error: (.*)/m.exec(messageOf(error)) ?? [];
    if (indent !== undefined) return `${cause} at position ${indent.length + 1}`;
  }
  return message.slice(message.lastIndexOf('error: ') + 7);
}
