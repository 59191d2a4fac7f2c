// Labels the matches of one page. Labels are extras there, so a file that goes without them leaves the total exact.
import { isSearchError, type ResultFile, type Spot } from '@grepkit/core';
import type { Call } from '../call.js';
import type { FilledPage } from '../page/pager.js';
import type { CountedFile } from '../routing/found.js';
import { firstSpot, labelsOf, withLabel } from './labels.js';

/** How much source a page that did not ask for labels may have parsed for them. Labels that are at hand cost nothing. */
const UNASKED_BYTES = 512 * 1024;

export async function labelPage(
  call: Call,
  { files, sources }: FilledPage<CountedFile, ResultFile>,
  isAsked: boolean,
): Promise<void> {
  const missed = (message: string): void => call.hint({ code: 'not_labelled', message });
  const wanted = sources.map((source, i): [CountedFile, Spot[]] => [source, files[i]?.matches?.map(firstSpot) ?? []]);
  const unaskedBytes = call.options.isRehearsal ? 0 : UNASKED_BYTES;
  try {
    await call.sideCall(call.remainingMs, async (side) => {
      const labels = await labelsOf(side, wanted, true, isAsked ? undefined : unaskedBytes);
      side.hints.forEach(call.hint);
      sources.forEach(({ path }, i) => {
        const file = files[i] as ResultFile;
        file.matches = file.matches?.map((match, at) => withLabel(match, labels.get(path)?.[at]));
      });
      // A file that the search itself could not parse is named by its own hint.
      const problems = [...side.problems.values()].filter(({ path }) => !call.problems.has(path));
      const [problem] = problems;
      if (side.timedOut) missed('The deadline passed before every match was labelled.');
      if (isAsked && problem) {
        const example = `${JSON.stringify(problem.path)} (${problem.reason})`;
        missed(`${problems.length} of these files could not be parsed, such as ${example}.`);
      }
    });
  } catch (error) {
    if (!isSearchError(error)) throw error;
    if (isAsked) missed(`${error.message} ${error.hint ?? ''}`.trim());
  }
}
