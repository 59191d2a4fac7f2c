// The room that is left on a page, in results and in bytes.

export function bytesOf(texts: readonly string[]): number {
  return texts.reduce((bytes, text) => bytes + Buffer.byteLength(text), 0);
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
