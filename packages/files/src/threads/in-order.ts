// Ordered concurrency: many answers are under way at once, and they come out in the order that they were asked for.

export class InOrder<Answer> {
  /** An answer takes its promise's place as soon as it is there. */
  readonly #slots: { answer: Answer | Promise<Answer> }[] = [];

  get length(): number {
    return this.#slots.length;
  }

  add(answer: Answer | Promise<Answer>): void {
    const slot = { answer };
    this.#slots.push(slot);
    if (!(answer instanceof Promise)) return;
    // A failure is thrown when its turn comes.
    answer.then((value) => (slot.answer = value)).catch(() => {});
  }

  /** The answers at the front that are ready. If more than `keep` are held, it first waits for the oldest. */
  async take(keep: number): Promise<Answer[]> {
    const slots = this.#slots;
    if (slots.length > keep) await slots[0]?.answer;
    const waiting = slots.findIndex(({ answer }) => answer instanceof Promise);
    return slots.splice(0, waiting < 0 ? slots.length : waiting).map(({ answer }) => answer as Answer);
  }
}
