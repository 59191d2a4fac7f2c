// Makes a hint's `retry`. Merged over the request it must be enough by itself, whatever aliases and host defaults there are.
import type { CheckedFields, FieldName, Hint, ParsedRequest } from '@grepkit/core';
import type { Removals } from './reason.js';

/** Nothing if a host's default is in the way, and no value undoes it. */
export function retryOf(
  { aliases, hostDefaults }: ParsedRequest,
  set: CheckedFields,
  remove: Removals = {},
): Hint['retry'] {
  const retry: Record<string, unknown> = { ...set };
  for (const [name, undoing] of Object.entries(remove)) {
    // A field that is merely taken out would fall back to the host's default.
    retry[name] = hostDefaults.has(name as FieldName) ? undoing : null;
    if (retry[name] === undefined) return undefined;
  }
  for (const name of Object.keys(retry)) for (const alias of aliases[name as FieldName] ?? []) retry[alias] = null;
  return retry;
}
