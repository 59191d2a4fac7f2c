// The result of `references`: a page of matches, with the definitions that they are uses of.
import type { Role } from '../request/fields.js';
import type { LineRange } from './page.js';

export interface DefinitionPlace {
  path: string;
  /** Qualified, as in `Cart.total`. */
  name: string;
  kind: string;
  lineRange: LineRange;
  /** Where the answer covers several symbols, which of the page's certain matches are this one's. */
  uses?: { path: string; lines: number[] }[];
}

/** A line that defines or uses a member which must keep one name with the member that was asked about. */
export interface OverrideLine {
  line: number;
  column: number;
  text: string;
  ranges: [start: number, end: number][];
  clipped?: true;
  role?: Role;
  /** What the line defines, if its role is `definition`. */
  symbol?: { name: string; kind: string; lineRange: LineRange };
  /** False where the member only fits by its shape, or the use only may mean it. */
  certain?: boolean;
}

export interface WithOverrides {
  /** What overrides or implements the member, what it overrides, and their uses. `total` counts what was cut too. */
  overrides?: {
    files: { path: string; count: number; matches?: OverrideLine[] }[];
    total: { files: number; matches: number };
    truncated: boolean;
  };
}

/** How many lines were left out of a file's uses: by their role, or as belonging to an `override` or an `other` symbol. */
export type LeftOut = Partial<Record<Role | 'override' | 'other', number>>;
