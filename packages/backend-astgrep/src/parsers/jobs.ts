// What the host and a parser process say to each other. Everything here is JSON.
import type { Label, Spot } from '@grepkit/core';
import type { PackedItem } from '../outline/packed-item.js';
import type { NodeMatch } from '../structural/find-matches.js';
import type { Plan, Question } from '../structural/plan.js';

/** Grammar names, to the paths of their libraries. */
export type Libraries = Record<string, string>;

export interface Source {
  lang: string;
  /** An absolute path, read unless there is `text`. */
  file: string;
  text?: string;
  /** A `.h` file that is parsed as C++ if it looks like it. */
  maybeCpp?: boolean;
}

/** The arguments of a RegExp. */
export type Word = [source: string, flags: string];

export interface Jobs {
  plan: { input: { question: Question; langs: string[] }; output: Plan[] };
  match: { input: Source & { plans: Plan[] }; output: NodeMatch[] };
  /** With a `word`, there are no `items` if it is sure that no symbol's name holds it. */
  outline: { input: Source & { word?: Word }; output: { lang: string; items?: PackedItem[] } };
  label: { input: Source & { spots: Spot[] }; output: Label[] };
}

export type JobName = keyof Jobs;
export type Job = { [N in JobName]: { name: N; input: Jobs[N]['input'] } }[JobName];

/** With neither field, the file is binary or gone. */
export interface Reply<Output = unknown> {
  output?: Output;
  failure?: { code: 'unreadable' | 'not_parsed'; reason: string };
}
