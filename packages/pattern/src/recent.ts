const KEPT = 16;

/** Keeps what `make` gave for the last few inputs: a search compiles once on each thread, not once a batch. */
export function recent<Input, Value>(
  make: (input: Input) => Value,
  keyOf: (input: Input) => string = JSON.stringify,
  dispose?: (value: Value) => void,
): (input: Input) => Value {
  const kept = new Map<string, Value>();
  return (input) => {
    const key = keyOf(input);
    if (!kept.has(key)) kept.set(key, make(input));
    if (kept.size > KEPT) {
      const [oldest, value] = kept.entries().next().value as [string, Value];
      kept.delete(oldest);
      dispose?.(value);
    }
    return kept.get(key) as Value;
  };
}
