// What the dispatcher holds of a found file. A backend may leave most of a `FoundFile` out; after vetting, each kind of
// query has one known shape.
import type { Content, FoundFile, Label, OutlineItem, Query, Scope } from '@grepkit/core';
import type { LineQuery } from '@grepkit/pattern';

export interface ListedFile {
  path: string;
  /** The scope as its backend got it, which says whether the file is on this disk, and where. */
  scope: Scope;
  content: Content | undefined;
}

export interface CountedFile extends ListedFile {
  count: number;
  /** The matches that came with it: none, the first few, or all. */
  matches: NonNullable<FoundFile['matches']>;
  /** What finds the other matches in its text. A structural search gives them all. */
  lineQuery: LineQuery | undefined;
  branch?: FoundFile['branch'];
}

export interface OutlinedFile extends ListedFile {
  lang: string;
  items: OutlineItem[];
}

export interface LabelledFile extends ListedFile {
  /** One for each spot that was asked about. */
  labels: Label[];
}

export type ReferringFile = CountedFile & NonNullable<FoundFile['references']>;

export interface FoundShapes {
  references: ReferringFile;
  list: ListedFile;
  grep: CountedFile;
  structural: CountedFile;
  outline: OutlinedFile;
  label: LabelledFile;
}

export type FoundFor<Q extends Query> = FoundShapes[Q['action']];
