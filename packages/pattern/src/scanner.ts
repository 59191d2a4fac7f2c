// Searches one file, fed as chunks of whole lines in UTF-8. Every backend's lines come from here, so they all agree.
import { isAscii } from 'node:buffer';
import type { GrepQuery, Match, Range } from '@grepkit/core';
import { lineEnd, lineStart } from './line-edges.js';
import { ANY_BRANCH, type LineMatcher, lineMatcher } from './line-matcher.js';

export type LineQuery = Pick<GrepQuery, 'pattern' | 'invert_match' | 'search_binary'>;

/** Which selected lines become objects. The others are only counted. */
export interface Wanted {
  skip: number;
  take: number;
  /** The most ranges to find in one line. */
  ranges: number;
}

const COUNT_ONLY: Wanted = { skip: 0, take: 0, ranges: 0 };
/** A pattern that crosses lines needs the whole file in memory, several times over. */
export const MAX_WHOLE_FILE_BYTES: number = 128 * 2 ** 20;

const MIN_SPLIT_BYTES = 2048;

export class Scanner {
  /** Selected lines so far. */
  count = 0;
  /** The number of the next line to be added. It is kept only while matches are wanted. */
  line = 1;
  /** A NUL was seen, and the query skips such files: the count and the matches are void. */
  binary = false;
  private matches: Match[] = [];
  private held: string[] = [];
  private heldBytes = 0;
  private matcher: LineMatcher;

  constructor(
    private readonly query: LineQuery,
    private wanted: Wanted = COUNT_ONLY,
  ) {
    this.matcher = lineMatcher(query.pattern);
  }

  /** Starts on another file. `branch` is the only branch of an alternation that can match in it, if that is known. */
  reset(wanted: Wanted = COUNT_ONLY, branch: number = ANY_BRANCH): this {
    this.matcher = this.matcher.forBranch(branch);
    this.wanted = wanted;
    this.count = 0;
    this.line = 1;
    this.binary = false;
    this.heldBytes = 0;
    if (this.held.length > 0) this.held = [];
    if (this.matches.length > 0) this.matches = [];
    return this;
  }

  /** Returns false once the file has proved binary. */
  add(chunk: Buffer): boolean {
    this.binary = !this.query.search_binary && chunk.includes(0);
    if (this.binary) return false;
    if (this.query.pattern.crosses_lines) this.hold(chunk);
    else if (this.isCollecting || this.mayCount(chunk)) this.search(chunk);
    return true;
  }

  /** Call after the last chunk. */
  end(): void {
    if (this.held.length > 0 && !this.binary) this.collectAcrossLines(this.held.splice(0).join(''));
  }

  /** Hands over the matches found since the last call. */
  take(): Match[] {
    return this.matches.splice(0);
  }

  /** Scans a whole file, and returns its count, or nothing if it is binary. */
  scan(chunks: Iterable<Buffer>): number | undefined {
    for (const chunk of chunks) if (!this.add(chunk)) return undefined;
    this.end();
    return this.count;
  }

  private get isCollecting(): boolean {
    return this.count < this.wanted.skip + this.wanted.take;
  }

  private mayCount(chunk: Buffer): boolean {
    const { needle } = this.matcher;
    return !needle || this.query.invert_match || chunk.includes(needle);
  }

  private hold(chunk: Buffer): void {
    this.heldBytes += chunk.length;
    if (this.heldBytes > MAX_WHOLE_FILE_BYTES)
      throw new Error('over 128 MB, the limit for a pattern that crosses lines');
    this.held.push(chunk.toString());
  }

  /** Whether a chunk that is not ASCII surely has no match. Its lines have then been counted. */
  private passesOver(chunk: Buffer): boolean {
    const { mayBeInBytes } = this.matcher;
    const bytes = mayBeInBytes && chunk.toString('latin1');
    if (!bytes || mayBeInBytes(bytes)) return false;
    if (this.isCollecting) for (let at = bytes.indexOf('\n'); at >= 0; at = bytes.indexOf('\n', at + 1)) this.line++;
    return true;
  }

  private search(chunk: Buffer): void {
    const ascii = isAscii(chunk);
    if (!ascii && !this.query.invert_match && this.passesOver(chunk)) return;
    // ASCII is several times faster to decode and to search, and other characters are mostly few, so they are cornered.
    const middle = ascii || chunk.length < MIN_SPLIT_BYTES ? 0 : chunk.indexOf(10, chunk.length >> 1) + 1;
    if (middle > 0 && middle < chunk.length) {
      this.search(chunk.subarray(0, middle));
      this.search(chunk.subarray(middle));
      return;
    }
    const text = chunk.toString(ascii ? 'latin1' : 'utf8');
    if (this.isCollecting) this.collect(text, ascii);
    else this.eachSelected(text, ascii, this.countOne);
  }

  private readonly countOne = (): void => {
    this.count++;
  };

  /** Counts a selected line, and says whether it is wanted. */
  private select(): boolean {
    const index = this.count++ - this.wanted.skip;
    return index >= 0 && index < this.wanted.take;
  }

  private eachSelected(text: string, ascii: boolean, visit: (end: number) => void): void {
    if (!this.query.invert_match) {
      this.matcher.eachLine(text, ascii, visit);
      return;
    }
    let from = 0;
    const visitUpTo = (limit: number): void => {
      for (; from < limit; from++) {
        from = lineEnd(text, from);
        visit(from);
      }
    };
    this.matcher.eachLine(text, ascii, (end) => {
      visitUpTo(lineStart(text, end));
      from = end + 1;
    });
    visitUpTo(text.length);
  }

  private collect(text: string, ascii: boolean): void {
    let numbered = 0;
    const numberUpTo = (limit: number): void => {
      for (let end = lineEnd(text, numbered); end < limit; end = lineEnd(text, numbered)) {
        numbered = end + 1;
        this.line++;
      }
    };
    this.eachSelected(text, ascii, (end) => {
      if (!this.select()) return;
      numberUpTo(end);
      const raw = text.slice(numbered, end);
      const line = end < text.length && raw.endsWith('\r') ? raw.slice(0, -1) : raw;
      const { invert_match, pattern } = this.query;
      this.push(line, invert_match ? [] : this.matcher.spansInLine(pattern.sees_cr ? raw : line, this.wanted.ranges));
    });
    if (this.isCollecting) numberUpTo(text.length);
  }

  private collectAcrossLines(raw: string): void {
    const { invert_match, pattern } = this.query;
    const text = pattern.sees_cr ? raw : raw.replaceAll('\r\n', '\n');
    const spans = this.matcher.spansInText(text);
    let next = 0;
    for (let start = 0; start < text.length && (invert_match || next < spans.length); this.line++) {
      const end = lineEnd(text, start);
      const touching: Range[] = [];
      for (let span = spans[next]; span && span[0] <= end; span = spans[++next]) {
        if (touching.length < Math.max(1, this.wanted.ranges))
          touching.push([Math.max(0, span[0] - start), span[1] - start]);
        if (span[1] > end + 1) break;
      }
      if (touching.length > 0 !== invert_match && this.select()) {
        const crlf = pattern.sees_cr && end < text.length && text[end - 1] === '\r';
        this.push(text.slice(start, crlf ? end - 1 : end), touching);
      }
      start = end + 1;
    }
  }

  private push(text: string, spans: Range[]): void {
    const ranges: Range[] = [];
    for (const span of spans) {
      span[1] = Math.min(span[1], text.length);
      if (span[0] < span[1]) ranges.push(span);
    }
    this.matches.push({ line: this.line, column: Math.min(spans[0]?.[0] ?? 0, text.length) + 1, text, ranges });
  }
}
