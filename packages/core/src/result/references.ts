// The result of `references`: a page of matches, with the definitions that they are uses of.
import type { Role } from '../request/fields.js';
import type { LineRange } from './page.js';

export interface DefinitionPlace {
  path: string;
  /** Qualified, as in `Cart.total`. */
  name: string;
  kind: string;
  lineRange: LineRange;
}

/** How many lines were left out of a file's uses: by their role, or as belonging to an `other` symbol. */
export type LeftOut = Partial<Record<Role | 'other', number>>;
