// Backends only find. Paging, clipping, budgets and hints are the dispatcher's.

import type { Hint } from '../result/hints.js';
import type { OutlineItem } from '../result/outline.js';
import type { LeftOut } from '../result/references.js';
import type { Match } from '../result/result.js';
import type { FileGroup } from './inventory.js';
import type { Content, Scope, Target, TextQuery } from './query.js';
import type { FoundDefinition, Label, SyntaxQuery } from './syntax-query.js';

export type Query = TextQuery | SyntaxQuery;

/** A file that a backend found. Only `path` is needed: the dispatcher works out whatever is left out. */
export interface FoundFile {
  path: string;
  /** How many lines or nodes match. Without it and `matches`, the file is a candidate, which the dispatcher searches. */
  count?: number;
  /** For a file that is not on this disk. */
  content?: Content;
  /** The matches in line order, uncut: a list of the first or all of them, or all in batches on demand. */
  matches?: Match[] | ((maxRangesInLine: number, signal: AbortSignal) => AsyncIterable<Match[]>);
  /** If the pattern is an alternation, and just one branch can match in this file, its place from 0. */
  branch?: number;
  /** The answer to an outline query. */
  outline?: { lang: string; items: OutlineItem[] };
  /** The answer to a label query. */
  labels?: Label[];
  /** With `count` and `matches`, the answer to a references query. */
  references?: FoundReferences;
}

export interface FoundReferences {
  definitions: FoundDefinition[];
  left_out: LeftOut;
  /** Whether any of the matches is certain. */
  certain: boolean;
  /** Where several symbols fit, the keys of those that each certain line uses. */
  owners?: Record<number, string[]>;
  /** The lines that define or use an override of the symbol, or what it overrides. */
  overrides?: Required<Pick<FoundFile, 'count' | 'matches'>>;
  /** How many lines hold the name in a comment or a string. */
  in_text?: { name: string; lines: number };
}

/** A file or folder that could not be searched. It makes the total inexact. */
export interface Problem {
  code: 'unreadable' | 'not_parsed' | 'not_utf8';
  path: string;
  reason: string;
}

export interface Progress {
  done: number;
  total?: number;
  message: string;
}

export interface SearchContext {
  /** Aborts on a cancel or the deadline. A backend may then yield what it has already found, and must end. */
  signal: AbortSignal;
  /** When the caller's request began, by `performance.now()`. Every write that finished before then must be seen. */
  began: number;
  report(problem: Problem): void;
  hint(hint: Hint): void;
  progress(progress: Progress): void;
  /** The files of `scope`, from the text backends, in path order: all, or those with a line that matches `regex`. */
  files(scope: Scope, regex?: string): AsyncIterable<FoundFile[]>;
}

export interface BackendStatus {
  ok: boolean;
  /** One line: a version and figures, or the cause of a failure. */
  detail: string;
  remedy?: string;
}

/** Comes with `ready` where all that will be searched is on this disk, so that a backend may read it ahead of time. */
export interface WarmUp {
  /** Whether the host denies a file, given its path from the root. Nothing of such a file may be kept. */
  isDenied(path: string): boolean;
}

/** What a walk of a scope meets and does not search. */
export interface PassedOver {
  /** The outermost ignored files and folders. */
  ignored: Target[];
  /** Each symlink, with its own path as `real`, once for each `kind` as which it would not be ignored. */
  links: Target[];
}

export interface Backend {
  name: string;
  /** Its files are not on this disk, so it gives `content` or `matches`, and paths are never looked up here. */
  remote?: boolean;
  /** It obeys a scope's `follow_symlinks`. Any other backend is passed over for such a query. */
  follows_symlinks?: boolean;
  /** The reason not to answer this query, or nothing to accept it. */
  refuse(query: Query): string | undefined | Promise<string | undefined>;
  /** Yields files in path order, singly or in batches. The caller may stop early. */
  search(query: Query, context: SearchContext): AsyncIterable<FoundFile | FoundFile[]>;
  /** Starts warming up for `root`, and resolves when that is done. */
  ready?(root: string, warmUp?: WarmUp): Promise<void>;
  /** What `scope` passes over, if that is known without a walk. It speeds up explaining an empty result. */
  passedOver?(scope: Scope, context: Pick<SearchContext, 'began'>): Promise<PassedOver | undefined>;
  /** What a list query that it has accepted would find, each file in one group, if that is known without a walk. */
  inventory?(scope: Scope, context: Pick<SearchContext, 'began' | 'report'>): Promise<FileGroup[] | undefined>;
  status?(): Promise<BackendStatus>;
  close?(): Promise<void>;
}
