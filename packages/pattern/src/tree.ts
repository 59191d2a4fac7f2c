// A pattern as a small tree, with case folding written out. It is exact on ASCII text and a superset elsewhere.
import type { Pattern } from '@grepkit/core';
import type { Hir } from 'rregex';
import { recent } from './recent.js';
import { asciiSource, withRust } from './rust-engine.js';

/** Code points, inclusive. */
export type CharRange = [low: number, high: number];

export type Node =
  /** One character. `loose` means that the non-ASCII members were widened to every non-ASCII character. */
  | { kind: 'chars'; ranges: CharRange[]; loose?: true }
  /** An assertion, by regex-syntax's name for it, such as `StartCRLF` or `WordUnicode`. */
  | { kind: 'look'; look: string }
  | { kind: 'repeat'; item: Node; min: number; max: number; greedy: boolean }
  | { kind: 'concat'; items: Node[] }
  | { kind: 'either'; items: Node[] };

export const LAST_CHAR = 0x10ffff;
/** The only non-ASCII characters that fold to ASCII ones: the Kelvin sign and the long s. */
export const FOLDS_TO_ASCII: Record<string, string> = { '\u212a': 'k', '\u017f': 's' };
const MAX_LISTED_NON_ASCII = 64;

const codeOf = (char: string | number): number => (typeof char === 'number' ? char : (char.codePointAt(0) ?? 0));
const oneOf = (chars: string[]): Node => ({ kind: 'chars', ranges: chars.map((char) => [codeOf(char), codeOf(char)]) });

export function sizeOf(ranges: CharRange[]): number {
  return ranges.reduce((size, [low, high]) => size + high - low + 1, 0);
}

export function clip(ranges: CharRange[], from: number, to: number): CharRange[] {
  return ranges.flatMap(([low, high]): CharRange[] =>
    low > to || high < from ? [] : [[Math.max(low, from), Math.min(high, to)]],
  );
}

export function concat(items: Node[]): Node {
  return { kind: 'concat', items: items.flatMap((item) => (item.kind === 'concat' ? item.items : [item])) };
}

export function someNode(node: Node, test: (node: Node) => boolean): boolean {
  if (test(node)) return true;
  if (node.kind === 'repeat') return someNode(node.item, test);
  return 'items' in node && node.items.some((item) => someNode(item, test));
}

export function holdsChar(node: Node, code: number): boolean {
  return node.kind === 'chars' && node.ranges.some(([low, high]) => low <= code && code <= high);
}

export function matchesEmpty(node: Node): boolean {
  if (node.kind === 'repeat') return node.min === 0 || matchesEmpty(node.item);
  if (node.kind === 'concat') return node.items.every(matchesEmpty);
  return node.kind === 'either' ? node.items.some(matchesEmpty) : node.kind === 'look';
}

function fromHir({ kind }: Hir): Node {
  switch (kind['@variant']) {
    case 'Empty':
      return concat([]);
    case 'Literal':
      return concat([...Buffer.from(kind['@values'][0]['@values'][0]).toString()].map((char) => oneOf([char])));
    case 'Class': {
      const ranges = kind['@values'][0]['@values'][0].ranges.map(
        ({ start, end }): CharRange => [codeOf(start), codeOf(end)],
      );
      const listed = sizeOf(clip(ranges, 0x80, LAST_CHAR)) <= MAX_LISTED_NON_ASCII && ranges.at(-1)?.[1] !== LAST_CHAR;
      return listed
        ? { kind: 'chars', ranges }
        : { kind: 'chars', ranges: [...clip(ranges, 0, 0x7f), [0x80, LAST_CHAR]], loose: true };
    }
    case 'Look':
      return { kind: 'look', look: kind['@values'][0]['@variant'] };
    case 'Repetition': {
      const { sub, min, max, greedy } = kind['@values'][0];
      return { kind: 'repeat', item: fromHir(sub), min, max: max ?? Infinity, greedy };
    }
    case 'Capture':
      return fromHir(kind['@values'][0].sub);
    case 'Concat':
      return concat(kind['@values'][0].map(fromHir));
    case 'Alternation':
      return { kind: 'either', items: kind['@values'][0].map(fromHir) };
  }
}

function anyCase(char: string): Node {
  const lower = char.toLowerCase();
  const signs = Object.keys(FOLDS_TO_ASCII).filter((sign) => FOLDS_TO_ASCII[sign] === lower);
  return oneOf([...new Set([char.toUpperCase(), lower, ...signs])]);
}

function build(pattern: Pattern): Node {
  const { text, ignore_case, whole_word } = pattern;
  if (text === undefined || (ignore_case && /[^\0-\x7f]/.test(text))) {
    return withRust(asciiSource(pattern), (regex) => fromHir(regex.syntax()));
  }
  const chars = [...text].map((char) => (ignore_case ? anyCase(char) : oneOf([char])));
  if (!whole_word) return concat(chars);
  return concat([
    { kind: 'look', look: 'WordStartHalfUnicode' },
    ...chars,
    { kind: 'look', look: 'WordEndHalfUnicode' },
  ]);
}

/** Throws the engine's own error if the pattern does not parse. Not for the `javascript` dialect. */
export const treeOf: (pattern: Pattern) => Node = recent(build);
