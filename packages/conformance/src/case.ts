// What a case is made of, and shorthands for writing one. Most cases search for the word `wren`.
import type { ErrorCode } from '@grepkit/core';
import type { Tree } from './tree.js';

/** A request as `run` takes it. */
export type CaseRequest = Record<string, unknown>;

export interface Expected {
  /** Each match as `path:line`. */
  lines?: string[];
  paths?: string[];
  /** Each match must have these fields. */
  matches?: Record<string, unknown>[];
  /** The result must have these fields, to any depth. */
  result?: Record<string, unknown>;
  /** The code of a hint that the result must have. */
  hint?: string;
  error?: ErrorCode;
}

/** A request and its answer, or files to write before the next one. */
export type Step = [request: CaseRequest, expected: Expected] | { write: Tree };

export interface Case {
  name: string;
  files: Tree;
  steps: Step[];
  /** A folder of `files` to use as the root. */
  root?: string;
  deny?: string[];
  /** It is about this disk, such as its links or ignore files, so a remote backend is excused. */
  local?: true;
  /** It has names or kinds of file that Windows lacks, so it is skipped there. */
  posix?: true;
}

/** Files that each hold the word `wren`. */
export function wrens(...paths: string[]): Tree {
  return Object.fromEntries(paths.map((path) => [path, 'wren\n']));
}

/** A search for `wren`. It asks for no explanation, so that the backend is asked nothing else. */
export function wren(fields: CaseRequest = {}): CaseRequest {
  return { pattern: 'wren', explain: false, ...fields };
}
