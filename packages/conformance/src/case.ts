import type { ErrorCode } from '@grepkit/core';
import type { Tree } from './tree.js';

export interface Expected {
  /** Each match as `path:line`. */
  lines?: string[];
  paths?: string[];
  /** Each match must have these fields. */
  matches?: Record<string, unknown>[];
  /** The result must have these fields, to any depth. */
  result?: Record<string, unknown>;
  hint?: string;
  error?: ErrorCode;
}

/** A request and its answer, or files to write before the next one. */
export type Step = [request: Record<string, unknown>, expected: Expected] | { write: Tree };

export interface Case {
  name: string;
  files: Tree;
  steps: Step[];
  /** A folder of `files` to use as the root. */
  root?: string;
  deny?: string[];
  /** It is about this disk, such as its links or ignore files, so a remote backend is excused. */
  local?: true;
}

/** Files that each hold the word `wren`. */
export function wrens(...paths: string[]): Tree {
  return Object.fromEntries(paths.map((path) => [path, 'wren\n']));
}

export function wren(fields: Record<string, unknown> = {}): Record<string, unknown> {
  return { pattern: 'wren', explain: false, ...fields };
}
