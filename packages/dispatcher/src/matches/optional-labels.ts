// Labels for an answer that can do without them. A file that can't be parsed then spoils nothing.
import { isSearchError, type Label, type Spot } from '@grepkit/core';
import type { Call } from '../call.js';
import type { ListedFile } from '../routing/found.js';
import { labelsOf } from './labels.js';

/** One label a spot, or none. With `installs`, a named file's grammar is installed if it is missing. */
export async function labelsIfAny(call: Call, file: ListedFile, spots: Spot[], installs = false): Promise<Label[]> {
  if (spots.length === 0) return [];
  try {
    const labels = await call.sideCall(call.remainingMs, (side) => labelsOf(side, [[file, spots]], !installs));
    return labels.get(file.path) ?? [];
  } catch (error) {
    if (!isSearchError(error)) throw error;
    return [];
  }
}
