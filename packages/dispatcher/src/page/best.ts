// Keeps the best few of very many files, without sorting them all.
import { byPath } from '@grepkit/core';

export interface Scored {
  path: string;
  score: number;
}

/** Best first, and ties in path order. */
export const byScore = (a: Scored, b: Scored): number => b.score - a.score || byPath(a, b);

export class Best<File extends Scored> {
  /** A file that scores less than this is not among the best, and need not be added. */
  floor = -Infinity;
  private readonly files: File[] = [];

  constructor(private readonly count: number) {}

  add(file: File): void {
    if (this.files.push(file) > 2 * this.count) this.floor = (this.sorted().at(-1) as File).score;
  }

  sorted(): File[] {
    this.files.sort(byScore).splice(this.count);
    return this.files;
  }
}
