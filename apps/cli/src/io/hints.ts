// Prints hints to standard error, in the command line's own terms.
import type { Hint } from '@grepkit/core';
import { visible } from '@grepkit/format';
import { hintInFlags } from './flag-wording.js';

export function printHints(hints: Omit<Hint, 'code'>[]): void {
  for (const { message, retry } of hints) console.error(visible(`grepkit: ${hintInFlags({ message, retry })}`));
}
