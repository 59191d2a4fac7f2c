// What an action's folder must provide. Its fields and its words are in the table of actions, in `@grepkit/core`.
import type { ParsedRequest, ResultFile, RipgrepResult } from '@grepkit/core';
import type { Call } from '../call.js';

export interface StreamShape {
  /** Leave long lines and nodes uncut. */
  whole: boolean;
  /** The most ranges to find in one line. */
  ranges: number;
}

export interface Handler<Result> {
  /** One page. */
  answer(call: Call, request: ParsedRequest): Promise<Result>;
  /** Every result, in batches. */
  stream?(call: Call, request: ParsedRequest, shape: StreamShape): AsyncIterable<ResultFile[]>;
  /** The page under `response_format: "ripgrep"`. Without it, the page stays as it is. */
  asRipgrep?(result: Result): RipgrepResult;
}
