// What a warm backend knows of a tree's files without reading them. Ranking looks at every file in scope, and with an
// inventory it needs neither a walk nor a scan.

/** How often each term occurs in each of some files. `@grepkit/pattern/words` makes and reads it. */
export interface WordTable {
  lengths: Float64Array;
  /** In ascending order. A term's postings run from its entry in `starts` to the next entry. */
  terms: Int32Array;
  starts: Uint32Array;
  postings: Uint8Array;
}

export interface FileGroup {
  /** It is never altered. Giving the same list again lets the dispatcher reuse what it has worked out from the paths. */
  paths: readonly string[];
  /** The positions of the files that are gone, or now belong to another group. */
  leftOut: readonly number[];
  /** Without it, the files are read. */
  words?: WordTable;
}
