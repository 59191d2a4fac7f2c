// The result of ranking files for a query. It has no total, as nearly every file holds some word of a long query.
import type { LineRange, Page } from './page.js';

/** A definition, or a line that lies in none. */
export interface Place {
  lineRange: LineRange;
  name?: string;
  kind?: string;
  /** The signature, or the line itself. A long one is cut, with `…` where it was. */
  text: string;
}

export interface RankedFile {
  path: string;
  /** One to three, best first. */
  places: Place[];
}

export interface RankingResult extends Omit<Page, 'total' | 'rest'> {
  action: 'find';
  query: string;
  /** Best first. */
  files: RankedFile[];
}
