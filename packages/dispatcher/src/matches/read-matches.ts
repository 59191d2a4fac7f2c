// The matches of a counted file: first those that its backend gave, and then the others from its text.
import { closeSync } from 'node:fs';
import { type Match, SearchError } from '@grepkit/core';
import { locate, mustGiveWay, openFile } from '@grepkit/files';
import { Scanner, type Wanted } from '@grepkit/pattern';
import { type Call, ENDED } from '../call.js';
import type { CountedFile } from '../routing/found.js';
import { chunksOf, hasText, noteFailure } from '../routing/found-text.js';

async function* givenMatches(call: Call, file: CountedFile, maxRanges: number): AsyncGenerator<Match[]> {
  if (typeof file.matches !== 'function') return yield file.matches;
  // The backend reads the file now, and a custom one may not go through our door.
  if (file.content === undefined && hasText(file)) closeSync(openFile(locate(file.scope, file.path)));
  const controller = new AbortController();
  const batches = file.matches(maxRanges, controller.signal)[Symbol.asyncIterator]();
  try {
    for (let step = await call.wait(batches.next()); step && !step.done; step = await call.wait(batches.next())) {
      yield step.value;
    }
  } finally {
    controller.abort(ENDED);
    batches.return?.().catch(() => {});
  }
}

/** The wanted matches, if there are some, and the backend gave them all. */
export function matchesInHand({ matches, count }: CountedFile, { skip, take }: Wanted): Match[] | undefined {
  const end = Math.min(count, skip + take);
  return Array.isArray(matches) && matches.length >= end && skip < end ? matches.slice(skip, skip + take) : undefined;
}

/** The wanted matches, uncut, in batches. There are fewer than `count` says if the file has changed since. */
export async function* readMatches(call: Call, file: CountedFile, wanted: Wanted): AsyncGenerator<Match[]> {
  let { skip, take } = wanted;
  try {
    for await (const batch of givenMatches(call, file, wanted.ranges)) {
      const part = batch.slice(skip, skip + take);
      skip = Math.max(0, skip - batch.length);
      take -= part.length;
      if (part.length > 0) yield part;
      if (take === 0) return;
    }
    const given = Array.isArray(file.matches) ? file.matches.length : Infinity;
    if (!file.lineQuery || given >= file.count) return;
    if (!hasText(file)) {
      const message = `The backend counted ${file.count} matches in ${JSON.stringify(file.path)}, and gave only ${given}.`;
      throw new SearchError('BACKEND_FAILED', message, 'A remote backend must give them all, or the content.');
    }

    // The file was counted as text already.
    const scanner = new Scanner({ ...file.lineQuery, search_binary: true }, { ...wanted, skip: given + skip, take });
    for (const chunk of chunksOf(file)) {
      scanner.add(chunk);
      const batch = scanner.take();
      if (batch.length > 0) yield batch;
      if (scanner.count >= given + skip + take || (mustGiveWay() && !(await call.pause()))) return;
    }
    scanner.end();
    const last = scanner.take();
    if (last.length > 0) yield last;
  } catch (error) {
    noteFailure(call, file, error);
  }
}
