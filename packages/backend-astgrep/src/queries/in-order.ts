// Ordered concurrency: many answers are under way at once, and they come out in the order that they were asked for.

/** Answers each item, with at most `window` in hand. Answers that are ready together are yielded together. */
export async function* inOrder<Item, Answer>(
  batches: AsyncIterable<Item[]> | Iterable<Item[]>,
  answer: (item: Item) => Answer | Promise<Answer>,
  window: number,
  signal: AbortSignal,
): AsyncGenerator<Answer[]> {
  const pending: (Answer | Promise<Answer>)[] = [];
  async function* drainTo(length: number): AsyncGenerator<Answer[]> {
    while (pending.length > length) {
      const ready = [(await pending.shift()) as Answer];
      while (pending.length > 0 && !(pending[0] instanceof Promise)) ready.push(pending.shift() as Answer);
      yield ready;
    }
  }
  for await (const batch of batches) {
    for (const item of batch) {
      if (signal.aborted) break;
      const result = answer(item);
      // It is awaited in its turn; until then a rejection must not count as unhandled.
      if (result instanceof Promise) result.catch(() => {});
      if (pending.push(result) > window) yield* drainTo(window);
    }
    if (signal.aborted) break;
  }
  yield* drainTo(0);
}
