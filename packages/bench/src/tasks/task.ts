// What a benchmark task is: an answer, and the calls that reach it with ripgrep and with grepkit.
//
// One call is one tool request or one command line. Commands that don't need each other's output share a line, as they
// would for a capable agent. The ripgrep side also has sed, ls, cat and git, and uses only what it has seen so far.
import type { CorpusName } from '../corpora.js';

/** A command line for bash, or a request to the MCP server. */
export type Call = string | [tool: string, request: Record<string, unknown>];

export interface Task {
  name: string;
  corpus: CorpusName;
  /** The answer. A side stops at the first call after which its output holds all of these, and fails if none does. */
  facts: string[];
  rg: string[];
  grepkit: Call[];
}

/** A command line that prints some ranges, each given as `path:first-last`. */
export function sed(...ranges: string[]): string {
  return ranges.map((range) => range.replace(/^(.+):(\d+)-(\d+)$/, 'sed -n $2,$3p $1')).join('; ');
}

/** Text as one word for bash. */
export const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
