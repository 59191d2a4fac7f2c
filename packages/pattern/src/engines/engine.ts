// The one interface behind which V8's regexes and Rust's are used.
import type { Range } from '@grepkit/core';

/** A compiled regex, whichever library runs it. */
export interface Engine {
  test(text: string): boolean;
  /** The first `limit` matches, empty ones included. */
  spans(text: string, limit: number): Range[];
}

/** `regex` must have the `g` flag. */
export function engineOf(regex: RegExp): Engine {
  return {
    test(text) {
      regex.lastIndex = 0;
      return regex.test(text);
    },
    spans(text, limit) {
      const spans: Range[] = [];
      regex.lastIndex = 0;
      while (spans.length < limit) {
        const match = regex.exec(text);
        if (!match) break;
        spans.push([match.index, regex.lastIndex]);
        if (match[0] === '') regex.lastIndex += (text.codePointAt(match.index) ?? 0) > 0xffff ? 2 : 1;
      }
      return spans;
    },
  };
}
