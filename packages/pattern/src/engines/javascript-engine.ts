// Look-around and back-references, which only a backtracking engine has. It may run for ever, so keep it on a worker.
import type { Pattern } from '@grepkit/core';
import { type Token, tokenize } from '../syntax/tokens.js';

const WORD = '[\\p{Alphabetic}\\p{M}\\p{Nd}\\p{Pc}]';
const STARTS = `(?<!${WORD})`;
const ENDS = `(?!${WORD})`;
const RESPELLED: Record<string, string> = {
  '\\b{start-half}': STARTS,
  '\\b{end-half}': ENDS,
  '\\b{start}': `${STARTS}(?=${WORD})`,
  '\\b{end}': `(?<=${WORD})${ENDS}`,
  '\\<': `${STARTS}(?=${WORD})`,
  '\\>': `(?<=${WORD})${ENDS}`,
  '\\A': '(?<![^])',
  '\\z': '(?![^])',
};

/** Says in JavaScript's strict Unicode syntax what Rust's lets people write. */
function respell({ text, char, set }: Token, pattern: Pattern): string {
  if (char === '\n' && !set && pattern.sees_cr) return '(?:\\r?\\n)';
  if (char !== undefined) return set && text === '-' ? text : `\\u{${char.codePointAt(0)?.toString(16)}}`;
  if (text.startsWith('[:')) throw new SyntaxError(`: ${text} can't be used with look-around or back-references`);
  return RESPELLED[text] ?? text.replace(/^\(\?P</, '(?<').replace(/^(\\[pP])(\w)$/, '$1{$2}');
}

export function javascriptRegex(pattern: Pattern): RegExp {
  const flags = new Set(`gmu${pattern.ignore_case ? 'i' : ''}${pattern.dot_matches_newline ? 's' : ''}`);
  const tokens = tokenize(pattern.source);
  const start = pattern.whole_word ? 2 : 0;
  const inline = /^\(\?([ims]+)\)$/.exec(tokens[start]?.text ?? '')?.[1];
  if (inline) tokens.splice(start, 1);
  for (const flag of inline ?? '') flags.add(flag);
  return new RegExp(tokens.map((token) => respell(token, pattern)).join(''), [...flags].join(''));
}
