import type { Pattern } from '@grepkit/core';

const KEPT = 16;

/** Keeps what `make` gave for the last few patterns: a search compiles once on each thread, not once a batch. */
export function recent<V>(make: (pattern: Pattern) => V): (pattern: Pattern) => V {
  const kept = new Map<string, V>();
  return (pattern) => {
    const key = JSON.stringify(pattern);
    if (!kept.has(key)) kept.set(key, make(pattern));
    if (kept.size > KEPT) kept.delete(kept.keys().next().value as string);
    return kept.get(key) as V;
  };
}
