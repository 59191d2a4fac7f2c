// What the host and a parser process say to each other. Everything here is JSON.
import type { Label, Problem, Spot } from '@grepkit/core';
import type { Doubt, PackedItem } from '../outline/packed-item.js';
import type { CompiledRule, RuleConfig } from '../structural/compiled-rule.js';
import type { FileMatches } from '../structural/find-matches.js';

export interface Source {
  lang: string;
  /** A language to parse the file as instead, if its text looks like that one. */
  borrower?: string;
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
  /** With a `word`, there are no `items` if it is sure that no symbol's name holds it. */
  outline: { input: Source & { word?: Word }; output: { lang: string; items?: PackedItem[]; doubts?: Doubt[] } };
  label: { input: Source & { spots: Spot[] }; output: Label[] };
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
