// The room that is left on a page, in results and in bytes.
import type { Match } from '@grepkit/core';

export function bytesOf(texts: readonly string[]): number {
  return texts.reduce((bytes, text) => bytes + Buffer.byteLength(text), 0);
}

export function matchBytes(match: Match): number {
  const { text, text_before = '', text_after = '', replacement = '', before, after, parts, captures } = match;
  let bytes = Buffer.byteLength(text_before + text + text_after + replacement);
  for (const texts of [before, after, parts, captures && Object.values(captures)]) if (texts) bytes += bytesOf(texts);
  return bytes;
}

export class Budget {
  /** Results on the page so far. */
  shown = 0;
  isFull = false;
  private bytes = 0;

  constructor(
    private readonly maxResults: number,
    readonly maxBytes: number,
  ) {}

  get resultsLeft(): number {
    return this.maxResults - this.shown;
  }

  /** Takes room for one result, if there is enough. There always is for the first, so that paging makes headway. */
  admit(bytes: number): boolean {
    this.isFull ||= this.shown > 0 && this.bytes + bytes > this.maxBytes;
    if (this.isFull) return false;
    this.bytes += bytes;
    this.isFull = ++this.shown === this.maxResults;
    return true;
  }
}
