// The terms in which an empty answer is explained.
import type { CheckedFields, GrepQuery, HintCode, RequestFields, StructuralQuery } from '@grepkit/core';
import type { Call } from '../call.js';
import type { ListedFile } from '../routing/found.js';

/** Fields to take out of a request. Each has the value that would undo a host's default for it, if there is one. */
export type Removals = RequestFields;

/** One thing that keeps a file from being found, and how a request gets past it. */
export interface Reason {
  code: HintCode;
  /** Completes "It matches …". */
  how: string;
  set?: CheckedFields;
  remove?: Removals;
}

/** A looser form of a search that found nothing. */
export interface Probe {
  query: GrepQuery | StructuralQuery;
  /** What in a file that the probe found kept the search from matching it. Nothing if no change would help. */
  reasonsInText?(call: Call, file: ListedFile): Promise<Reason[] | undefined>;
}
