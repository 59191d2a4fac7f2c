// Where a place in a part of a file is in the file itself.
import { lastUpTo, lineStartsOf, type Place, type Span } from '../tree/places.js';
import type { ReadPart } from './read-parts.js';

export class PartPlaces {
  readonly #fileLines: number[];
  readonly #ownLines: number[];

  constructor(
    readonly part: Omit<ReadPart, 'language'>,
    fileText: string,
  ) {
    this.#fileLines = lineStartsOf(fileText);
    this.#ownLines = part.fileIndexes ? lineStartsOf(part.text) : this.#fileLines;
  }

  /** The index in the file of a place in the part. */
  fileIndexOf([line, column]: Place): number {
    const { text, fileIndexes } = this.part;
    const index = Math.min((this.#ownLines[line] ?? text.length) + column, text.length);
    return fileIndexes?.[index] ?? index;
  }

  placeAt(fileIndex: number): Place {
    const line = lastUpTo(this.#fileLines, (start) => start, fileIndex);
    return [line, fileIndex - (this.#fileLines[line] as number)];
  }

  inFile(place: Place): Place {
    return this.placeAt(this.fileIndexOf(place));
  }

  /** Both lines count from 1. */
  lineInFile(line: number): number {
    return this.inFile([line - 1, 0])[0] + 1;
  }

  /** The piece of code that holds a place. Nothing in what was written around the pieces to make one program of them. */
  spanAt(place: Place): Span | undefined {
    const { spans = [[0, Infinity]] } = this.part;
    const index = this.fileIndexOf(place);
    const span = spans[lastUpTo(spans, ([start]) => start, index)];
    return span && index < span[1] ? span : undefined;
  }
}
