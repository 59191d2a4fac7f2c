// A file such as a Vue component or a notebook is read in parts, each of them in one language.
import type { Span } from '../tree/places.js';

export interface Part {
  /** The language's name as the file gives it, which may be one that has no grammar. */
  lang: string;
  /** The file's own text, unless the code had to be decoded from it. */
  text: string;
  /** Hides from the parser what is not this part. Every offset must stay as it is. */
  mask?(text: string): string;
  /** Where in the file the part is, in order. A part with no spans is all that the others leave. */
  spans?: Span[];
  /** For decoded code, the index in the file of each unit of `text`, and then of its end. */
  fileIndexes?: number[];
}

/** A text that can't be parsed, however often it is tried. */
export class Unparseable extends Error {}
