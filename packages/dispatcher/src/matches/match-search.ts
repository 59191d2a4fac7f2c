// What grep and structural search have in common, so that paging, streaming, labels and explaining are written once.
import type { Match, Pattern, ResultFile, Scope, SearchError, Settings } from '@grepkit/core';
import type { Call } from '../call.js';
import type { Probe } from '../explain/probe.js';
import type { CountedFile } from '../routing/found.js';

export type FileTally = Pick<CountedFile, 'path' | 'count' | 'branch'>;

/** What is in hand once a search has found something. */
export interface Outcome {
  shown: ResultFile[];
  /** How many matches each file has, if every one of them was counted. */
  counts?: FileTally[];
}

export interface MatchSearch {
  scope: Scope;
  found: AsyncIterable<CountedFile[]> | CountedFile[][];
  /** A match as the caller sees it. `whole` leaves it uncut. */
  present(match: Match, whole: boolean): Match;
  /** What to search for when looking for why nothing matched. */
  probe?(): Promise<Probe>;
  /** Gives hints about a search that found something. */
  advise?(outcome: Outcome): Promise<void>;
  /** It looks for a character outside ASCII, which a file in another encoding would hide. */
  needsUtf8: boolean;
  /** The regex, where lines are searched. */
  pattern?: Pattern;
  /** The answer if nothing is found. */
  ifEmpty?: SearchError;
  /** A structural pattern is searched as text. */
  approximate?: true;
}

/** `isPaged` is false for a stream. */
export type StartSearch = (call: Call, settings: Settings, isPaged: boolean) => Promise<MatchSearch>;
