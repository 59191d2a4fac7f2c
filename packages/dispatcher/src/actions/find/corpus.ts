// The text files in scope, numbered from 0 across their groups, and what is known of each without reading it.
// Nothing here depends on how the files were grouped, or on any file that is out of scope.
import { addCounts, type Term } from '@grepkit/pattern/words';
import { type PathFacts, pathFactsOf } from './path-facts.js';
import type { CountedGroup } from './scan.js';

interface Part {
  group: CountedGroup;
  facts: PathFacts;
  /** The number of its first file. */
  offset: number;
}

/** Some files in scope, in order, and how often each has a word. */
export interface Holders {
  files: Uint32Array;
  counts: Uint32Array;
}

export class Corpus {
  /** Each file's length. It is 0 for a number that stands for no text file in scope. */
  readonly lengths: Float64Array;
  readonly fileCount: number = 0;
  readonly meanLength: number;
  private readonly scratch: Uint32Array;
  private readonly found: Uint32Array;

  private constructor(
    readonly parts: Part[],
    readonly size: number,
  ) {
    this.lengths = new Float64Array(size);
    this.scratch = new Uint32Array(size);
    this.found = new Uint32Array(size);
    let total = 0;
    for (const { group, offset } of parts) {
      for (let file = 0; file < group.isIn.length; file++) {
        const length = group.words.lengths[file] as number;
        if (!group.isIn[file] || length <= 0) continue;
        this.lengths[offset + file] = length;
        total += length;
        this.fileCount++;
      }
    }
    this.meanLength = total / this.fileCount;
  }

  static async of(groups: AsyncIterable<CountedGroup>): Promise<Corpus> {
    const parts: Part[] = [];
    let size = 0;
    for await (const group of groups) {
      parts.push({ group, facts: pathFactsOf(group.paths), offset: size });
      size += group.paths.length;
    }
    return new Corpus(parts, size);
  }

  /** How often each file has any of `terms`. The array is valid until the next call. */
  counts(terms: readonly Term[]): Uint32Array {
    this.scratch.fill(0);
    for (const { group, offset } of this.parts) {
      for (const term of terms) addCounts(group.words, term, this.scratch, offset);
    }
    return this.scratch;
  }

  holdersOf(terms: readonly Term[]): Holders {
    const { lengths, found } = this;
    const counts = this.counts(terms);
    let length = 0;
    // The counts are moved to the front of their own array.
    for (let file = 0; file < counts.length; file++) {
      if (counts[file] === 0 || lengths[file] === 0) continue;
      found[length] = file;
      counts[length++] = counts[file] as number;
    }
    return { files: found.slice(0, length), counts: counts.slice(0, length) };
  }

  /** Calls `visit` for each file in scope whose name has one of `terms`, with the bits of the name's words that it covers. */
  eachNamedFor(terms: readonly Term[], visit: (file: number, covered: number) => void): void {
    for (const { facts, offset } of this.parts) {
      for (const term of terms) {
        const list = facts.inNames.get(term) ?? [];
        for (let i = 0; i < list.length; i += 2) {
          const file = offset + (list[i] as number);
          if (this.lengths[file]) visit(file, list[i + 1] as number);
        }
      }
    }
  }
}
