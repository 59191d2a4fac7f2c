// Keeps what was worked out for the last few patterns, so that a search compiles once on each thread, not once a batch.
import type { Pattern } from '@grepkit/core';
import { LRUCache } from 'lru-cache';

const KEPT = 16;

export function recent<V>(make: (pattern: Pattern) => V): (pattern: Pattern) => V {
  const kept = new LRUCache<string, { value: V }, Pattern>({
    max: KEPT,
    memoMethod: (_key, _stale, { context }) => ({ value: make(context) }),
  });
  return (pattern) => kept.memo(JSON.stringify(pattern), { context: pattern }).value;
}
