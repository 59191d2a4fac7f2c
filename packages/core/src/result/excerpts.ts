// Runs of whole lines from a file: what `read` gives, and the definitions that come with a page of matches.
import type { LineRange, Page } from './page.js';

export interface Excerpt {
  /** The lines that `text` holds. */
  lineRange: LineRange;
  /** The definition that was read, qualified as in `Cart.total`. */
  name?: string;
  kind?: string;
  /** The lines, joined by `\n`. */
  text: string;
  /** Lines were left off, or a long one was cut. */
  clipped?: true;
  /** The numbers of the lines that were cut for their length. */
  clipped_lines?: number[];
  /** The numbers of the lines that a frame or a `path:line` pointed to. */
  asked_lines?: number[];
}

export interface Definition extends Excerpt {
  path: string;
  name: string;
  kind: string;
}

export interface ReadResult extends Page {
  action: 'read';
  /** In the order asked. */
  files: { path: string; excerpts: Excerpt[] }[];
}
