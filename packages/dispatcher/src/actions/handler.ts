// What an action's folder must provide. Its fields and its words are in the table of actions, in `@grepkit/core`.
import type { ParsedRequest, ResultFile, RipgrepResult } from '@grepkit/core';
import type { Call } from '../call.js';

export interface StreamShape {
  /** Leave long lines and nodes uncut. */
  whole: boolean;
  /** The most ranges to find in one line. */
  ranges: number;
  texts?: TextsWanted;
}

/** The text of the files that match; that and the size of every other text file; or the text of them all. */
export type TextsWanted = 'matching' | 'sizes' | 'all';

/** A file comes as one entry with its `size`, and then as entries with `bytes`. One that has no text to give has `matches`. */
export interface TextPart extends ResultFile {
  size?: number;
  /** Whole lines in UTF-8, with one character for each byte, so that a bad byte keeps its place. */
  bytes?: string;
}

export interface Handler<Result> {
  /** One page. */
  answer(call: Call, request: ParsedRequest): Promise<Result>;
  /** Every result, in batches. */
  stream?(call: Call, request: ParsedRequest, shape: StreamShape): AsyncIterable<TextPart[]>;
  /** The page under `response_format: "ripgrep"`. Without it, the page stays as it is. */
  asRipgrep?(result: Result): RipgrepResult;
}
