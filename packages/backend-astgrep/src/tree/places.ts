// The ways to say where something is in a text. Indexes and columns are in UTF-16 units.

/** Indexes into a text. The end is exclusive. */
export type Span = [start: number, end: number];

/** The line and the column count from 0. */
export type Place = [line: number, column: number];

export function lineStartsOf(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return starts;
}

/** The position of the last of `items` that starts at or before `index`, or -1. They are in order. */
export function lastUpTo<Item>(items: Item[], startOf: (item: Item) => number, index: number): number {
  let low = 0;
  for (let high = items.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (startOf(items[middle] as Item) <= index) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** What a sticky `pattern` matches at the index `at`, or what a global one matches from there on. */
export function searchFrom(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Whether the sticky `pattern` matches at the index `at`. */
export function follows(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}
