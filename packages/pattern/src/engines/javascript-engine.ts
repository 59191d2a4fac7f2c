// Look-around and back-references, which only a backtracking engine has. It may run for ever, so keep it on a worker.
// JavaScript's `\w`, `\d`, `\s` and `\b` know only ASCII or differ from Rust's, so they are spelled out.
import type { Pattern } from '@grepkit/core';
import { type Token, tokenize } from '../syntax/tokens.js';

const WORD_MEMBERS = '\\p{Alphabetic}\\p{M}\\p{Nd}\\p{Pc}\\p{Join_Control}';
/** These can stand inside brackets too. `\W` has no such form. */
const MEMBERS: Record<string, string> = {
  '\\w': WORD_MEMBERS,
  '\\d': '\\p{Nd}',
  '\\D': '\\P{Nd}',
  '\\s': '\\p{White_Space}',
  '\\S': '\\P{White_Space}',
};

/** The assertions, in terms of a class of word characters. */
function assertionsFor(word: string): Record<string, string> {
  const starts = `(?<!${word})(?=${word})`;
  const ends = `(?<=${word})(?!${word})`;
  return {
    '\\b{start-half}': `(?<!${word})`,
    '\\b{end-half}': `(?!${word})`,
    '\\b{start}': starts,
    '\\b{end}': ends,
    '\\<': starts,
    '\\>': ends,
    '\\A': '(?<![^])',
    '\\z': '(?![^])',
    ...(word !== '\\w' && { '\\b': `(?:${starts}|${ends})`, '\\B': `(?!${starts}|${ends})` }),
  };
}

const ON_ASCII = assertionsFor('\\w');
const ON_ANY_TEXT = { ...assertionsFor(`[${WORD_MEMBERS}]`), '\\w': `[${WORD_MEMBERS}]`, '\\W': `[^${WORD_MEMBERS}]` };

/** Says in JavaScript's strict Unicode syntax what Rust's lets people write. */
function respell({ text, char, set }: Token, pattern: Pattern, isAscii: boolean): string {
  if (char === '\n' && !set && pattern.sees_cr) return '(?:\\r?\\n)';
  if (char !== undefined) return set && text === '-' ? text : `\\u{${char.codePointAt(0)?.toString(16)}}`;
  if (text.startsWith('[:')) throw new SyntaxError(`: ${text} can't be used with look-around or back-references`);
  const table: Record<string, string> = isAscii ? ON_ASCII : { ...MEMBERS, ...(!set && ON_ANY_TEXT) };
  return table[text] ?? text.replace(/^\(\?P</, '(?<').replace(/^(\\[pP])(\w)$/, '$1{$2}');
}

/** Takes `\W` out of each set, and puts it beside the set's other members. Those are all escaped by now. */
function withoutNonWordMembers(source: string): string {
  return source.replace(/\[(\^?)([^[\]]*\\W[^[\]]*)\]/g, (_, negation: string, members: string) => {
    const others = `[${members.replaceAll('\\W', '')}]`;
    return negation ? `(?:(?!${others})[${WORD_MEMBERS}])` : `(?:${others}|[^${WORD_MEMBERS}])`;
  });
}

/** On ASCII text, JavaScript's own classes are exact, and several times faster. */
export function javascriptRegex(pattern: Pattern, isAscii: boolean): RegExp {
  const flags = new Set(`gmu${pattern.ignore_case ? 'i' : ''}${pattern.dot_matches_newline ? 's' : ''}`);
  const tokens = tokenize(pattern.source);
  const start = pattern.whole_word || /^\^\(\?:.*\)\$$/s.test(pattern.source) ? 2 : 0;
  const inline = /^\(\?([ims]+)\)$/.exec(tokens[start]?.text ?? '')?.[1];
  if (inline) tokens.splice(start, 1);
  for (const flag of inline ?? '') flags.add(flag);
  const source = tokens.map((token) => respell(token, pattern, isAscii)).join('');
  return new RegExp(isAscii ? source : withoutNonWordMembers(source), [...flags].join(''));
}
