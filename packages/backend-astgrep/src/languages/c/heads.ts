// Splits C or C++ into the heads of its declarations, and each head into words. Function bodies and values are passed over.

import { closerOf } from '../../tree/code-text.js';
import { searchFrom } from '../../tree/places.js';

export interface Word {
  /** With its scopes, and without its template arguments. */
  text: string;
  start: number;
  /** Where the first round bracket after it opens, if one does. */
  open?: number;
  /** After its brackets. */
  end: number;
  /** A `*` or a `&` follows it. */
  isPointedTo: boolean;
}

export interface Head {
  words: Word[];
  /** The character after the last word, or `''` at the end of the text. */
  stop: string;
  /** It follows the members of a type, as the name in `struct { ... } name` does. */
  followsType: boolean;
}

const WORD = /\s*((?:::\s*)?(?:operator\b\s*(?:\(\)|[^(;{]*)|~?[A-Za-z_$][\w$]*))/y;
const NEXT = /\s*(::|[\s\S]|$)/y;
const ACCESS = /^(?:public|protected|private|signals|slots|Q_SIGNALS|Q_SLOTS)$/;
export const AGGREGATE = /^(?:class|struct|union|enum)$/;

function matchAt(pattern: RegExp, code: string, at: number): { text: string; start: number } | undefined {
  const text = searchFrom(pattern, code, at)?.[1];
  return text === undefined ? undefined : { text, start: pattern.lastIndex - text.length };
}

/** Like `closerOf`, but a `<` or a `>` within round brackets compares, and so does one that a statement ends after. */
function angleCloserOf(code: string, open: number): number {
  for (let at = open, depth = 0; at < code.length && code[at] !== ';'; at++) {
    if (code[at] === '(') at = closerOf(code, at);
    else if (code[at] === '<') depth++;
    else if (code[at] === '>' && code[at - 1] !== '-' && --depth === 0) return at;
  }
  return code.length;
}

/** The words from `from` up to the first thing that no declaration starts with, and the index of that. */
function readWords(code: string, from: number): { words: Word[]; end: number } {
  const words: Word[] = [];
  for (let at = from; ; ) {
    const last = words.at(-1);
    const word = matchAt(WORD, code, at);
    if (word) {
      at = word.start + word.text.length;
      if (last?.end === word.start && word.text.startsWith('::'))
        Object.assign(last, { text: last.text + word.text, end: at });
      else words.push({ ...word, end: at, isPointedTo: false });
      continue;
    }
    const { text, start } = matchAt(NEXT, code, at) as { text: string; start: number };
    if (last && (text === '*' || text === '&')) {
      last.isPointedTo = true;
      at = start + 1;
    } else if (text === '[' || (last && (text === '(' || text === '<'))) {
      at = (text === '<' ? angleCloserOf(code, start) : closerOf(code, start)) + 1;
      if (at > code.length) return { words, end: start };
      if (last && text === '(') last.open ??= start;
      if (last && text !== '[') last.end = at;
    } else return { words, end: start };
  }
}

/** `code` has no comments, strings or preprocessor lines. `visit` says whether a head's braces hold declarations. */
export function eachHead(code: string, visit: (head: Head) => boolean): void {
  const ends = /[;{}]/g;
  const open: boolean[] = [];
  let followsType = false;
  for (let at = 0; at < code.length; ) {
    const { words, end } = readWords(code, at);
    const stop = code[end] ?? '';
    const holdsDeclarations = visit({ words, stop, followsType });
    ends.lastIndex = end;
    const mark = stop === ':' && ACCESS.test(words.at(-1)?.text ?? '') ? end : (ends.exec(code)?.index ?? code.length);
    const isType = words.some(({ text }) => AGGREGATE.test(text));
    followsType = code[mark] === '}' && open.pop() === true;
    at = mark + 1;
    if (code[mark] !== '{') continue;
    if (holdsDeclarations && !words.some(({ text }) => text === 'enum')) open.push(isType);
    else {
      at = closerOf(code, mark) + 1;
      followsType = holdsDeclarations;
    }
  }
}
