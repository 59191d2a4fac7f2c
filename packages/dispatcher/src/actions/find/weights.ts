// The signals that make up a file's score, and their weights. A score is the sum of each signal times its weight.
// "The share of the query" counts each word by its importance, and runs from 0 to 1.
// docs/performance.md says how the weights were fitted.

/** These are known for every file in scope, from its path and its counts. */
export const COUNT_WEIGHTS = {
  /** How often it has the query's words, on a logarithmic scale. */
  mentions: 1,
  /** How often it has them for its length, as in BM25. This counts only as far as the query is long. */
  density: 3.6,
  /** The share of the query that is names which it defines. A type counts most, and a variable least. */
  definesNames: 3.4,
  /** The share of its name that is in the query. A long query has many names by chance, so it counts less there. */
  nameMatched: 2.1,
  /** How many words its name has. The central files have the plain names. */
  nameLength: -0.2,
  /** The share of the query that is in its name, times the share of its name that is in the query. */
  inName: 2.5,
  /** The share of the query that is written as a name, and is its very name. */
  isNamed: 2.6,
  /** The share of the query that is in its folders' names, and not in its own. */
  inFolders: 6,
  /** It is in a folder such as `src`, as far as this project keeps its code in such folders. */
  inSourceFolder: 3.6,
  /** The logarithm of how many folders deep it lies. */
  depth: -1.6,

  // These weights state rules, and were not fitted.
  /** The query spells out its name with the extension, as a stack trace does. */
  isSpelled: 3,
  /** The logarithm of how far it is over 500 KB. A huge file has every word. */
  bulk: -1,
  /** It is of a kind that the query asks for. */
  isAskedKind: 8,
  /** It is of one of these kinds, and the query does not ask for that kind. */
  test: -4,
  prose: -4,
  example: -2.5,
  generated: -2.5,
  data: -2,
};

/**
 * These are known only for the best few files, which are read. A few lines can hold only a small share of a long query,
 * so they count for more there.
 */
export const TEXT_WEIGHTS = {
  /** The share of the query in its opening lines, where a file says what it is for. */
  opening: 0.7,
  /** The share of the query in its best line. */
  bestLine: 1.7,
  /** The share of the query in its best definition, with the comment above and the first lines below. */
  bestDefinition: 1.3,
  /** How often words that are neighbours in the query are neighbours in it. */
  phrases: 3.2,
  /** The share of the query that only overlaps with its name, as "expiration" does with `expire.c`. */
  nearName: 1.6,
};

/** For a query that is one name, this puts the files that define it, or are called so, before all others. */
export const SOLE_NAME_BONUS = 20;
