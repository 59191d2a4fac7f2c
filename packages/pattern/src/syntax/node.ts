// A pattern as a small tree, with case folding written out. It is exact on ASCII text and a superset elsewhere.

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

/** These ASCII characters, and any non-ASCII one. */
export function loosely(ranges: CharRange[]): Node {
  return { kind: 'chars', ranges: [...clip(ranges, 0, 0x7f), [0x80, LAST_CHAR]], loose: true };
}
