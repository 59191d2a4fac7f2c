// Splits a regex into its alternatives, each of which can then be searched by itself.
import { type Token, tokenize } from './tokens.js';

export interface Branch {
  /** As the caller wrote it. */
  written: string;
  /** With the flags and anchors that hold for it. */
  regex: string;
  /** Present if, apart from those, it is plain text. */
  text?: string;
}

const sourceOf = (tokens: Token[]): string => tokens.map(({ text }) => text).join('');
const isSyntax = ({ kind, set }: Token): boolean => kind !== 'char' && set === undefined;
const setsFlags = (token: Token): boolean => token.kind === 'flags' && token.text.endsWith(')');
const opens = (token: Token): boolean => isSyntax(token) && token.text.startsWith('(') && !setsFlags(token);
const isAnchor = (token: Token): boolean =>
  isSyntax(token) && (setsFlags(token) || /^(?:[$^]|\\[b<>])/.test(token.text));

/** The pieces between the bars that are in no group. Nothing if a group closes that was not opened. */
function splitAtBars(tokens: Token[]): Token[][] | undefined {
  const pieces: Token[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    if (opens(token)) depth++;
    else if (isSyntax(token) && token.text === ')' && --depth < 0) return undefined;
    if (depth === 0 && isSyntax(token) && token.text === '|') pieces.push([]);
    else pieces.at(-1)?.push(token);
  }
  return pieces;
}

function branchesIn(tokens: Token[], before: string, after: string): Branch[] {
  const pieces = splitAtBars(tokens) ?? [];
  if (pieces.length === 1) {
    // As in `\b(a|b)\b`, one group may hold all of the pattern but its anchors.
    const open = tokens.findIndex((token) => !isAnchor(token));
    const close = tokens.findLastIndex((token) => !isAnchor(token));
    const [first, last] = [tokens[open], tokens[close]];
    if (!first || !last || !opens(first) || first.kind === 'backtracking' || last.text !== ')') return [];
    const [head, tail] = [sourceOf(tokens.slice(0, open + 1)), sourceOf(tokens.slice(close))];
    return branchesIn(tokens.slice(open + 1, close), before + head, tail + after);
  }
  let flags = '';
  return pieces.map((piece) => {
    const branch = {
      written: sourceOf(piece),
      regex: before + flags + sourceOf(piece) + after,
      ...(piece.every(({ char }) => char !== undefined) && { text: piece.map(({ char }) => char).join('') }),
    };
    // A flag holds on into the later branches.
    flags += sourceOf(piece.filter((token, i) => setsFlags(token) && !piece.slice(0, i).some(opens)));
    return branch;
  });
}

/** None if the regex is not an alternation, or its branches can't stand alone. It must be valid. */
export function branchesOf(regex: string): Branch[] {
  if (!regex.includes('|')) return [];
  const tokens = tokenize(regex);
  // Under the x flag a bar may be in a comment, and a back-reference counts the groups of the whole regex.
  const isEntangled = ({ kind, text }: Token): boolean =>
    (kind === 'flags' && text.includes('x')) || (kind === 'backtracking' && text.startsWith('\\'));
  return tokens.some(isEntangled) ? [] : branchesIn(tokens, '', '');
}
