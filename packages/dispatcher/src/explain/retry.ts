// Makes a hint's `retry`. Merged over the request it must be enough by itself, whatever aliases and host defaults there are.
import type { Action, CheckedFields, FieldName, Hint, ParsedRequest, RequestFields } from '@grepkit/core';

/**
 * Each field of `remove` is taken out, and has the value that would undo a host's default for it.
 * Nothing if a host's default is in the way, and no value undoes it.
 */
export function retryOf(
  { aliases, hostDefaults }: ParsedRequest,
  set: CheckedFields,
  remove: RequestFields = {},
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

/** These say how any answer is delivered, so they carry over to a call of another kind. */
const CARRIED_OVER: string[] = ['max_bytes', 'timeout_ms', 'response_format'];

/** The `retry` for a call of its own: it takes out the request's other fields, which might narrow it or be ignored. */
export function freshCall({ given, aliases }: ParsedRequest, action: Action, set: CheckedFields): Hint['retry'] {
  const stale = [...Object.keys(given), ...Object.values(aliases).flat()].filter(
    (name) => !CARRIED_OVER.includes(name),
  );
  return { action, ...Object.fromEntries(stale.map((name) => [name, null])), ...set };
}
