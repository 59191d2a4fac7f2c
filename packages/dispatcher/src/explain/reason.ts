// The terms in which an empty answer is explained.
import type { CheckedFields, Hint, HintCode, ParsedRequest, RequestFields } from '@grepkit/core';
import { retryOf } from './retry.js';

/** One thing that keeps a file from being found, and how a request gets past it. */
export interface Reason {
  code: HintCode;
  /** Completes "It matches …". */
  how: string;
  set?: CheckedFields;
  /** Fields to take out. Each has the value that would undo a host's default for it, if there is one. */
  remove?: RequestFields;
}

export const IGNORED: Reason = {
  code: 'matches_in_ignored',
  how: 'in an ignored file',
  set: { respect_ignore_files: false },
};
export const HIDDEN: Reason = { code: 'matches_in_hidden', how: 'in a hidden file', set: { include_hidden: true } };
export const BINARY: Reason = { code: 'matches_in_binary', how: 'in a binary file', set: { search_binary: true } };

/** The hint that the file at `path` is found once all of `reasons` are dealt with. The first gives the code. */
export function hintFor(request: ParsedRequest, reasons: Reason[], path: string): Hint {
  const { role, offset, iglob } = request.settings;
  // The probes ignore roles and offsets, so only without them is the retry sure to find something.
  const set = Object.assign(offset > 0 ? { offset: 0 } : {}, ...reasons.map((reason) => reason.set));
  const remove = Object.assign(role ? { role: undefined } : {}, ...reasons.map((reason) => reason.remove));
  // A scope holds both kinds of glob as one list.
  if (iglob && 'glob' in remove) remove.iglob = '*';
  const retry = retryOf(request, set, remove);
  const message = `It matches ${reasons.map(({ how }) => how).join(', ')}: see ${JSON.stringify(path.toWellFormed())}.`;
  return { code: (reasons[0] as Reason).code, message, ...(retry && { retry }) };
}
