// Counts a query's terms in some files, on the host's thread or on a worker.
import type { WordTable } from '@grepkit/core';
import { isGone, unreadable } from '@grepkit/files';
import { type Focus, TableBuilder, Tally } from '@grepkit/pattern/words';

export interface CountTask {
  /** Absolute. */
  files: string[];
  encoding: string | undefined;
  focus: Focus;
}

export interface Counted {
  words: WordTable;
  /** The position of each file that could not be read, and why. */
  failures: [position: number, reason: string][];
}

/** Each text is a file's chunks. It yields between two chunks whenever `mustPause` says so. */
export function* countWords(
  texts: Iterable<Buffer>[],
  focus: Focus,
  mustPause: () => boolean,
): Generator<undefined, Counted | undefined> {
  const builder = new TableBuilder();
  const failures: Counted['failures'] = [];
  for (const [position, chunks] of texts.entries()) {
    const tally = new Tally(focus);
    try {
      for (const chunk of chunks) {
        if (!tally.add(chunk)) break;
        if (mustPause()) yield;
      }
      builder.add(tally);
    } catch (error) {
      builder.add(undefined);
      if (!isGone(error)) failures.push([position, unreadable('', error).reason]);
    }
  }
  return { words: builder.build(), failures };
}
