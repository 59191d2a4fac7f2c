// The setting that chooses how changes are found.
import { SearchError } from '@grepkit/core';

/** `auto` uses Linux's events on local file systems, `events` uses them on any, and `stamps` never does. */
export type Freshness = 'auto' | 'events' | 'stamps';

/** The given setting, else `GREPKIT_FRESHNESS`, else `auto`. */
export function checkedFreshness(given: string = process.env.GREPKIT_FRESHNESS || 'auto'): Freshness {
  if (given === 'auto' || given === 'events' || given === 'stamps') return given;
  throw new SearchError(
    'INVALID_REQUEST',
    'freshness (GREPKIT_FRESHNESS) must be auto, events or stamps.',
    'Correct it or leave it out.',
  );
}
