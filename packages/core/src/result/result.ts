// What callers get back. Lines and columns start at 1; columns and ranges are in UTF-16 units.
import type { ErrorInfo } from '../errors.js';
import type { Role } from '../request/fields.js';
import type { OutlineResult } from './outline.js';

export interface Hint {
  code: string;
  message: string;
  /** Request fields to change. `null` removes one. */
  retry?: Record<string, unknown>;
}

/** Whether a hint says that results may be missing. */
export function isAboutAGap({ code }: Hint): boolean {
  return code === 'timeout' || code === 'unreadable' || code === 'not_parsed';
}

/** A longer line is cut to a window of this many UTF-16 units. */
export const MAX_LINE = 500;
/** Enough ranges to fill a window. */
export const MAX_RANGES = MAX_LINE + 1;

/** Indexes into a text; the end is exclusive. */
export type Range = [start: number, end: number];

/** Inclusive. */
export interface LineRange {
  start: number;
  end: number;
}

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
  symbol?: EnclosingSymbol;
  role?: Role;
}

export interface ResultFile {
  path: string;
  /** Matches in the whole file, not in the page. */
  count?: number;
  matches?: Match[];
  symbols?: (EnclosingSymbol & { count: number })[];
}

export interface Total {
  files: number;
  matches?: number;
  exact: boolean;
}

export interface Page {
  success: true;
  backend: string;
  total: Total;
  truncated: boolean;
  next_offset?: number;
  hints: Hint[];
}

export interface SearchResult extends Page {
  action: 'grep' | 'structural' | 'list';
  query?: string;
  files: ResultFile[];
  /** Where the results after this page are, largest first. */
  rest?: { path: string; count: number }[];
  /** What was searched, in words, when nothing was found. */
  searched?: string;
  /** A structural pattern was searched as text. */
  approximate?: true;
}

export interface RipgrepLine {
  type: 'match' | 'context';
  data: { path: { text: string }; line_number: number; lines: { text: string } };
}

/** The result under `response_format: "ripgrep"`. */
export interface RipgrepResult extends Omit<Page, 'backend'> {
  query?: string;
  matches: RipgrepLine[];
}

export interface Failure {
  success: false;
  error: ErrorInfo;
}

export type Result = SearchResult | OutlineResult | RipgrepResult | Failure;
