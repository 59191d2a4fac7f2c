// Labels the matches of one page. Labels are extras there, so a file that goes without them leaves the total exact.
import { isSearchError, type ResultFile, type Spot } from '@grepkit/core';
import type { Call } from '../call.js';
import type { FilledPage } from '../page/pager.js';
import type { CountedFile } from '../routing/found.js';
import { sizeOf } from '../routing/found-text.js';
import { firstSpot, labelsOf } from './labels.js';

/** What a page that did not ask for labels may spend on them. */
const UNASKED_BYTES = 512 * 1024;

export async function labelPage(
  call: Call,
  { files, sources }: FilledPage<CountedFile, ResultFile>,
  isAsked: boolean,
): Promise<void> {
  const missed = (message: string): void => call.hint({ code: 'not_labelled', message });
  let bytesLeft = UNASKED_BYTES;
  const wanted = sources.flatMap((source, i): [CountedFile, Spot[]][] => {
    const size = isAsked ? 0 : sizeOf(source);
    if (size > bytesLeft) return [];
    bytesLeft -= size;
    return [[source, files[i]?.matches?.map(firstSpot) ?? []]];
  });
  try {
    await call.sideCall(call.remainingMs, async (side) => {
      const labels = await labelsOf(side, wanted, true);
      sources.forEach(({ path }, i) => {
        const file = files[i] as ResultFile;
        file.matches = file.matches?.map((match, at) => ({ ...match, ...labels.get(path)?.[at] }));
      });
      const [problem] = side.problems.values();
      if (side.timedOut) missed('The deadline passed before every match was labelled.');
      if (isAsked && problem) {
        const example = `${JSON.stringify(problem.path)} (${problem.reason})`;
        missed(`${side.problems.size} of these files could not be parsed, such as ${example}.`);
      }
    });
    const skipped = sources.length - wanted.length;
    if (skipped > 0) missed(`${skipped} of these files have no symbols shown; symbols: true labels them all.`);
  } catch (error) {
    if (!isSearchError(error)) throw error;
    if (isAsked) missed(`${error.message} ${error.hint ?? ''}`.trim());
  }
}
