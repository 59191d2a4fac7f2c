// Where the strings of a JSON text lie, which `JSON.parse` doesn't tell.
import type { Span } from '../tree/places.js';

export type JsonPath = (string | number)[];

/** The index of the quote that ends the string whose text starts at `start`. */
function endOfString(json: string, start: number): number {
  for (let end = json.indexOf('"', start); ; end = json.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (json[end - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return end;
  }
}

/** Visits each string that is a value, with the span between its quotes. `json` must be valid, and `path` is reused. */
export function eachString(json: string, visit: (path: JsonPath, span: Span) => void): void {
  const path: JsonPath = [];
  const marks = /["{}[\],]/g;
  let isKeyNext = false;
  for (let found = marks.exec(json); found; found = marks.exec(json)) {
    const [mark] = found;
    const last = path.at(-1);
    if (mark === '{' || mark === '[') path.push(mark === '{' ? '' : 0);
    else if (mark === '}' || mark === ']') path.pop();
    else if (mark === ',') path[path.length - 1] = typeof last === 'number' ? last + 1 : '';
    else {
      const end = endOfString(json, marks.lastIndex);
      if (isKeyNext) path[path.length - 1] = JSON.parse(json.slice(found.index, end + 1)) as string;
      else visit(path, [marks.lastIndex, end]);
      marks.lastIndex = end + 1;
    }
    isKeyNext = mark === '{' || (mark === ',' && typeof last === 'string');
  }
}

/** A string's value, and for each of its units the index in `json` at which that is written. */
export function decodeString(json: string, [start, end]: Span): { value: string; indexes: number[] } {
  const indexes: number[] = [];
  for (let at = start; at < end; at += json[at] !== '\\' ? 1 : json[at + 1] === 'u' ? 6 : 2) indexes.push(at);
  return { value: JSON.parse(json.slice(start - 1, end + 1)) as string, indexes };
}
