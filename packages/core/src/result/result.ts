// What callers get back. Lines and columns start at 1; columns and ranges are in UTF-16 units.
import type { ErrorInfo } from '../errors.js';
import type { ACTIONS, Action } from '../request/actions.js';
import type { Role } from '../request/fields.js';
import type { Definition, ReadResult } from './excerpts.js';
import type { OutlineResult } from './outline.js';
import type { LineRange, Page } from './page.js';
import type { RankingResult } from './ranking.js';
import type { DefinitionPlace, WithOverrides } from './references.js';

/** A longer line is cut to a window of this many UTF-16 units. */
export const MAX_LINE = 500;
/** Enough ranges to fill a window. */
export const MAX_RANGES = MAX_LINE + 1;

/** Indexes into a text; the end is exclusive. */
export type Range = [start: number, end: number];

/** In `symbols` mode, the kind of the entry for the matches that lie outside every symbol. */
export const TOP_LEVEL = 'file';

export interface EnclosingSymbol {
  /** Qualified, as in `Cart.total`. */
  name: string;
  kind: string;
  lineRange: LineRange;
}

/** A matching line in grep, or a matching node in structural search. */
export interface Match {
  line: number;
  column: number;
  text: string;
  ranges: Range[];
  before?: string[];
  after?: string[];
  parts?: string[];
  clipped?: true;
  end_line?: number;
  captures?: Record<string, string>;
  /** What a rewrite would put in place of the text at `replaces`. It is never cut. */
  replacement?: string;
  /** The node, or more under a fix's `expandStart` and `expandEnd`. The end is exclusive. */
  replaces?: { line: number; column: number; end_line: number; end_column: number };
  /** On a page, the rest of a node's first and last lines, with `…` for what is left off them. */
  text_before?: string;
  text_after?: string;
  symbol?: EnclosingSymbol;
  role?: Role;
  /** In `references`: scopes, imports or a known type bind it to the symbol. If false, it only may be a use. */
  certain?: boolean;
}

export interface ResultFile {
  path: string;
  /** Matches in the whole file, not in the page. */
  count?: number;
  matches?: Match[];
  symbols?: (EnclosingSymbol & { count: number; certain?: boolean })[];
  /** In `references`, where there are no `matches`: at least one use is certain. A symbol's `certain` is the same. */
  certain?: boolean;
  /** `symbols` was cut to the page's budget. */
  clipped?: true;
}

type LayoutOf<A extends Action> = (typeof ACTIONS)[A]['layout'];
type ActionWith<Layout> = { [A in Action]: LayoutOf<A> extends Layout ? A : never }[Action];

export interface SearchResult extends Page {
  action: ActionWith<'matches' | 'paths'>;
  query?: string;
  files: ResultFile[];
  /** The whole text of the definitions among this page's matches. */
  definitions?: Definition[];
  /** A structural pattern was searched as text. */
  approximate?: true;
}

export interface ReferencesResult extends Omit<SearchResult, 'action' | 'definitions'>, WithOverrides {
  action: 'references';
  /** What the matches are uses of. */
  definitions: DefinitionPlace[];
}

export interface RipgrepLine {
  type: 'match' | 'context';
  data: { path: { text: string }; line_number: number; lines: { text: string } };
}

/** The result under `response_format: "ripgrep"`. */
export interface RipgrepResult extends Omit<Page, 'backend' | 'rest'> {
  query?: string;
  matches: RipgrepLine[];
  definitions?: Definition[];
}

export interface Failure {
  success: false;
  error: ErrorInfo;
}

/** The type of result for each layout. */
export interface ResultsByLayout {
  matches: SearchResult;
  uses: ReferencesResult;
  paths: SearchResult;
  outline: OutlineResult;
  excerpts: ReadResult;
  ranking: RankingResult;
}

export type ResultOf<A extends Action> = ResultsByLayout[LayoutOf<A>];

export type Result = ResultOf<Action> | RipgrepResult | Failure;
