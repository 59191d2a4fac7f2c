// What the host and a parser process say to each other. Everything here is JSON.

import type { Problem } from '@grepkit/core';
import type { CacheSettings } from '../facts/cache-settings.js';
import type { WordFilter } from '../facts/word-filter.js';
import type { CompiledRule, RuleConfig } from '../structural/compiled-rule.js';
import type { FileMatches } from '../structural/find-matches.js';
import type { Place } from '../tree/places.js';

/** TypeScript's checker, among the largest files written by hand, has 3 MB. */
const MAX_FILE_MB = 10;
export const TOO_LARGE = `over the ${MAX_FILE_MB} MB limit for parsing`;
export const isTooLarge = (bytes: number): boolean => bytes > MAX_FILE_MB * 2 ** 20;

export interface Source {
  lang: string;
  /** A language to parse the file as instead, if its text looks like that one. */
  borrower?: string;
  /** Of a file that holds several languages, only the parts in these are wanted. */
  parts?: string[];
  /** An absolute path, read unless there is `text`. */
  file: string;
  encoding?: string;
  text?: string;
}

/** The arguments of a RegExp. */
export type Word = [source: string, flags: string];

export interface Jobs {
  compile: { input: { config: RuleConfig; langs: string[] }; output: CompiledRule[] };
  match: { input: Source & { rules: CompiledRule[] }; output: FileMatches };
  /**
   * Reads a file's facts from the cache, or works them out and writes them there. `facts` is in base64, and comes if
   * `sendsBack` or if the cache took none. With a `word`, there are none if it is sure that no symbol's name holds it.
   * `words` comes for a file that could be parsed.
   */
  facts: {
    input: Source & { hasLabels: boolean; word?: Word; cache?: CacheSettings; sendsBack: boolean };
    output: { key: string; room: number; facts?: string; words?: WordFilter };
  };
  /** As `facts`, for a file's bindings. `key` is that of its facts. */
  bindings: {
    input: Source & { cache?: CacheSettings; sendsBack: boolean };
    output: Jobs['facts']['output'];
  };
  /** Facts that hold only at `places`, in base64. */
  labelsAt: { input: Source & { places: Place[] }; output: string };
}

export type JobName = keyof Jobs;
export type Job = { [N in JobName]: { name: N; input: Jobs[N]['input'] } }[JobName];

/** With no field, the file is binary or gone. */
export interface Reply<Output = unknown> {
  output?: Output;
  failure?: Omit<Problem, 'path'>;
  /** The failure is that the process ended, which says nothing about the request. */
  lostParser?: true;
}
