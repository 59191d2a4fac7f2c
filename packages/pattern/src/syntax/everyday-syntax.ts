// Reads the syntax that most patterns keep to, since loading the engine to do it takes 30 ms: longer than a search of a
// small tree. Whatever is unusual, or may be invalid, is left to the engine.
import type { Pattern } from '@grepkit/core';
import { type CharRange, concat, FOLDS_TO_ASCII, loosely, type Node } from './node.js';
import { type Token, tokenize } from './tokens.js';

const LOOKS = new Map(
  Object.entries({
    '^': 'StartCRLF',
    $: 'EndCRLF',
    '\\b': 'WordUnicode',
    '\\B': 'WordUnicodeNegate',
    '\\b{start-half}': 'WordStartHalfUnicode',
    '\\b{end-half}': 'WordEndHalfUnicode',
  }),
);
const ASCII = Array.from({ length: 0x80 }, (_, code) => code);
const REPETITIONS: Record<string, string> = { '*': '{0,}', '+': '{1,}', '?': '{0,1}' };
const MAX_DEPTH = 30;
const UNUSUAL = Symbol('unusual syntax');

const classMembers: Record<string, number[]> = {};
/** The nodes of single ASCII characters, by code: first as they are, and then in either case. */
const charNodes: Node[] = [];

/** On ASCII, JavaScript's classes are Rust's. */
function membersOf(source: string): number[] {
  classMembers[source] ??= ASCII.filter((code) => new RegExp(source).test(String.fromCharCode(code)));
  return classMembers[source];
}

function rangesOf(codes: number[]): CharRange[] {
  const ranges: CharRange[] = [];
  for (const code of codes.sort((a, b) => a - b)) {
    const last = ranges.at(-1);
    if (last && code <= last[1] + 1) last[1] = code;
    else ranges.push([code, code]);
  }
  return ranges;
}

function otherCases(code: number): number[] {
  const small = code | 0x20;
  if (small < 0x61 || small > 0x7a) return [];
  const sign = Object.keys(FOLDS_TO_ASCII).find((char) => FOLDS_TO_ASCII[char]?.charCodeAt(0) === small);
  return sign ? [code ^ 0x20, sign.charCodeAt(0)] : [code ^ 0x20];
}

function parse(tokens: Token[], { ignore_case, dot_matches_newline }: Pattern): Node {
  let at = 0;
  const takes = (text: string): boolean => tokens[at]?.text === text && tokens[at]?.kind !== 'char' && ++at > 0;
  const folded = (codes: number[]): number[] => (ignore_case ? codes.concat(codes.flatMap(otherCases)) : codes);

  function takeChar(): number {
    const code = tokens[at++]?.char?.codePointAt(0);
    if (code === undefined || (code >= 0x80 && ignore_case)) throw UNUSUAL;
    return code;
  }

  function char(code: number): Node {
    if (code >= 0x80) return { kind: 'chars', ranges: [[code, code]] };
    const slot = code + (ignore_case ? 0x80 : 0);
    charNodes[slot] ??= { kind: 'chars', ranges: rangesOf(folded([code])) };
    return charNodes[slot];
  }

  function set(isNegated: boolean): Node {
    const codes: number[] = [];
    let isLoose = false;
    while (!takes(']')) {
      const text = tokens[at]?.text ?? '';
      const startsRange = tokens[at + 1]?.text === '-' && tokens[at + 2]?.text !== ']';
      if (/^\\[wds]$/i.test(text) && !startsRange) {
        codes.push(...membersOf(text));
        isLoose = true;
        at++;
        continue;
      }
      // These may start an operation on sets, or be read differently at the start of a range.
      if ((/^[-&~]$/.test(text) && tokens[at + 1]?.text === text) || (startsRange && /^[-\]]$/.test(text)))
        throw UNUSUAL;
      const low = takeChar();
      if (startsRange && tokens[++at]?.text === '-') throw UNUSUAL;
      const high = startsRange ? takeChar() : low;
      if (low > high || high >= 0x80) throw UNUSUAL;
      codes.push(...ASCII.slice(low, high + 1));
    }
    const members = folded(codes);
    if (isNegated) return loosely(rangesOf(ASCII.filter((code) => !members.includes(code))));
    return isLoose ? loosely(rangesOf(members)) : { kind: 'chars', ranges: rangesOf(members) };
  }

  function atom(depth: number): Node {
    const { kind, text } = tokens[at] as Token;
    if (kind === 'char') return char(takeChar());
    at++;
    const look = LOOKS.get(text);
    if (look) return { kind: 'look', look };
    if (text === '[' || text === '[^') return set(text === '[^');
    if (text === '.' || /^\\[wds]$/i.test(text))
      return loosely(rangesOf(membersOf(text === '.' && dot_matches_newline ? '[^]' : text)));
    if ((text !== '(' && text !== '(?:') || depth > MAX_DEPTH) throw UNUSUAL;
    const group = either(depth + 1);
    if (!takes(')')) throw UNUSUAL;
    return group;
  }

  function repeated(item: Node): Node {
    const { kind, text = '' } = tokens[at] ?? {};
    const [, low, comma, high] =
      (kind === 'syntax' && /^\{(\d{1,3})(,?)(\d{0,3})\}$/.exec(REPETITIONS[text] ?? text)) || [];
    if (low === undefined) return item;
    const min = Number(low);
    const max = comma ? Number(high || Infinity) : min;
    if (item.kind === 'look' || min > max || (high && !comma)) throw UNUSUAL;
    at++;
    return { kind: 'repeat', item, min, max, greedy: !takes('?') };
  }

  function either(depth: number): Node {
    const branches: Node[] = [];
    do {
      const items: Node[] = [];
      while (at < tokens.length && tokens[at]?.text !== '|' && tokens[at]?.text !== ')')
        items.push(repeated(atom(depth)));
      branches.push(concat(items));
    } while (takes('|'));
    return branches.length === 1 ? (branches[0] as Node) : { kind: 'either', items: branches };
  }

  const tree = either(0);
  if (at < tokens.length) throw UNUSUAL;
  return tree;
}

export function everydayTree(pattern: Pattern): Node | undefined {
  if (pattern.sees_cr && pattern.crosses_lines) return undefined;
  try {
    return parse(tokenize(pattern.source), pattern);
  } catch (error) {
    if (error === UNUSUAL) return undefined;
    throw error;
  }
}
