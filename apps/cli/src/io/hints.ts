// Prints hints to standard error, in the command line's own terms.
import type { Hint } from '@grepkit/core';
import { visible } from '@grepkit/format';
import { kebabCase } from '../arguments/flag.js';

/** One field of a hint's `retry`, as the flag to add or drop. */
function asFlag([name, value]: [string, unknown]): string {
  const flag = kebabCase(name);
  if (name === 'action') return `as grepkit ${value}`;
  if (value === null) return `without --${flag}`;
  if (name === 'pattern' || name === 'query') return `with the ${name} ${JSON.stringify(value)}`;
  if (value === false && name === 'literal') return 'without -F';
  return typeof value === 'boolean' ? `with --${value ? '' : 'no-'}${flag}` : `with --${flag} ${value}`;
}

export function printHints(hints: Omit<Hint, 'code'>[]): void {
  for (const { message, retry } of hints) {
    const advice = retry ? ` Retry ${Object.entries(retry).map(asFlag).join(', ')}.` : '';
    console.error(visible(`grepkit: ${message}${advice}`));
  }
}
