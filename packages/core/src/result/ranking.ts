// The result of ranking files for a query. It has no total, as nearly every file holds some word of a long query.
import type { LineRange, Page } from './page.js';

/** A definition, or a line that lies in none. */
export interface Place {
  lineRange: LineRange;
  name?: string;
  kind?: string;
  /** The signature, or the line itself. A long one is cut, with `…` where it was. */
  text: string;
  /** The line of the definition or its comment that matched best, if it has a word that the signature lacks. */
  best_line?: { line: number; text: string };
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
  /** The ranking rests on under half of the query's words. The hint `words_not_found` names the others. */
  most_words_missing?: true;
}
