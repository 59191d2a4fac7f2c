// The extra searches that are made to advise on an answer. They share one budget of time, and those that could not be
// finished are owned up to.
import { isSearchError } from '@grepkit/core';
import type { Call } from '../call.js';

const MIN_BUDGET_MS = 500;
/** Left for a probe to wind down in. */
const MARGIN_MS = 30;

export class ProbeBudget {
  readonly #end: number;
  readonly #late: string[] = [];
  readonly #failures: string[] = [];

  constructor(readonly call: Call) {
    const now = performance.now();
    this.#end = now + Math.min(call.remainingMs, Math.max(MIN_BUDGET_MS, 2 * (now - call.started))) - MARGIN_MS;
  }

  /** Resolves to whether `work` was finished. `what` completes "… to check". */
  async run(what: string, work: (side: Call) => Promise<unknown>): Promise<boolean> {
    const msLeft = this.#end - performance.now();
    try {
      if (msLeft > 0 && (await this.call.sideCall(msLeft, (side) => work(side).then(() => !side.timedOut))))
        return true;
      this.#late.push(what);
    } catch (error) {
      if (!isSearchError(error)) throw error;
      this.#failures.push(`Could not check ${what}: ${error.message}`);
    }
    return false;
  }

  finish(): void {
    const late = this.#late.length > 0 ? [`There was no time to check ${this.#late.join('; ')}.`] : [];
    const message = [...this.#failures, ...late].join(' ');
    if (message) this.call.hint({ code: 'not_checked', message });
  }
}
