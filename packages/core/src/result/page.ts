// What every action's result has.
import type { Hint } from './hints.js';

/** Counts from 1, and is inclusive. */
export interface LineRange {
  start: number;
  end: number;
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
  /** Where the results after this page are, largest first. */
  rest?: { path: string; count: number }[];
  /** What was searched, in words, when nothing was found. */
  searched?: string;
  hints: Hint[];
}
