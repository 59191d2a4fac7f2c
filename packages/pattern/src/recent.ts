/** Keeps what `make` gave for the last few keys: a search compiles its pattern once on each thread, not once a batch. */
export function recent<K, V>(keyOf: (input: K) => string, make: (input: K) => V): (input: K) => V {
  const kept = new Map<string, V>();
  return (input) => {
    const key = keyOf(input);
    const value = kept.get(key) ?? make(input);
    kept.set(key, value);
    if (kept.size > 16) kept.delete(kept.keys().next().value as string);
    return value;
  };
}
