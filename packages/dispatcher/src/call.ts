// The life of one request: its deadline, its cancellation, and what it has to tell the caller.
import { type Backend, byPath, type CallOptions, type Hint, type Problem, SearchError } from '@grepkit/core';
import { type Bounds, isDue, rest } from '@grepkit/files';

export interface Host extends Bounds {
  backends: readonly Backend[];
  deny: string[];
}

/** After the deadline, the time that backends and the pager get to hand over what was found. */
const GRACE_MS = 200;
const PROBLEMS_NAMED = 5;
const PROBLEM_VERBS = { unreadable: 'read', not_parsed: 'parsed' } as const;

export class Call {
  /** The backend that answered. */
  backend = '';
  timedOut = false;
  /** Cancelled, or past the deadline and its grace: all work must end now. */
  isOver = false;
  readonly hints: Hint[] = [];
  readonly problems = new Map<string, Problem>();
  readonly started = performance.now();
  private cancelled = false;
  private timer: NodeJS.Timeout | undefined;
  /** Told of the deadline, and of a cancel. */
  private readonly listeners = new Set<() => void>();
  private readonly waiters = new Set<() => void>();

  constructor(
    readonly host: Host,
    private readonly timeoutMs: number | undefined,
    readonly options: CallOptions = {},
  ) {
    if (timeoutMs !== undefined) this.timer = setTimeout(this.expire, timeoutMs);
    if (options.signal?.aborted) this.cancel();
    else options.signal?.addEventListener('abort', this.cancel);
  }

  readonly cancel = (): void => {
    this.cancelled = true;
    this.notify();
    this.stop();
  };

  private readonly expire = (): void => {
    this.timedOut = true;
    this.notify();
    this.timer = setTimeout(this.stop, GRACE_MS);
  };

  readonly stop = (): void => {
    this.isOver = true;
    for (const wake of this.waiters) wake();
  };

  private notify(): void {
    for (const listener of this.listeners) listener();
  }

  /** Calls `listener` at the deadline or on a cancel, until the returned function is called. */
  onAbort(listener: () => void): () => void {
    if (this.timedOut || this.cancelled) listener();
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Calls `listener` once the call is over, until the returned function is called. */
  onOver(listener: () => void): () => void {
    if (this.isOver) listener();
    this.waiters.add(listener);
    return () => this.waiters.delete(listener);
  }

  /** Resolves to nothing once the call is over, so a backend that hangs can't hold it. */
  wait<T>(work: T | Promise<T>): Promise<T | undefined> {
    return new Promise((resolve, reject) => {
      const release = this.onOver(() => resolve(undefined));
      Promise.resolve(work).then(resolve, reject).finally(release);
    });
  }

  /** Gives way to the event loop if it is time. Resolves to whether work may go on. */
  async pause(): Promise<boolean> {
    if (isDue()) await this.wait(rest());
    return !this.isOver;
  }

  /** Side work, such as a probe, whose findings and deadline are its own. It is cancelled with this call. */
  async aside<T>(budgetMs: number, work: (call: Call) => Promise<T>): Promise<T> {
    const call = new Call(this.host, Math.max(1, budgetMs), { onProgress: this.options.onProgress });
    const release = this.onOver(call.cancel);
    try {
      return await work(call);
    } finally {
      release();
      call.end();
    }
  }

  get remainingMs(): number {
    return this.started + (this.timeoutMs ?? 2 ** 30) - performance.now();
  }

  hint(hint: Hint): void {
    if (!this.hints.some(({ code, message }) => code === hint.code && message === hint.message)) this.hints.push(hint);
  }

  /** Nothing was missed: no deadline passed, and every file was read. */
  get isComplete(): boolean {
    return !this.timedOut && this.problems.size === 0;
  }

  throwIfCancelled(): void {
    if (this.cancelled) throw new SearchError('CANCELLED', 'The search was cancelled.');
  }

  /** Stops the clock, as the search itself is done, and turns what it missed into hints. */
  settle(): void {
    clearTimeout(this.timer);
    this.throwIfCancelled();
    for (const hint of problemHints([...this.problems.values()].sort(byPath))) this.hint(hint);
    if (!this.timedOut) return;
    const message = `Stopped at the ${this.timeoutMs} ms deadline${this.backend && ` (backend ${this.backend})`}, so results are missing. Narrow path or glob, or raise timeout_ms.`;
    this.hint({ code: 'timeout', message });
  }

  end(): void {
    clearTimeout(this.timer);
    this.options.signal?.removeEventListener('abort', this.cancel);
  }
}

function problemHints(problems: Problem[]): Hint[] {
  return Object.entries(PROBLEM_VERBS).flatMap(([code, verb]) => {
    const these = problems.filter((problem) => problem.code === code);
    if (these.length === 0) return [];
    const named = these
      .slice(0, PROBLEMS_NAMED)
      .map(({ path, reason }) => `${JSON.stringify(path.toWellFormed())} (${reason})`);
    const more = these.length > PROBLEMS_NAMED ? `, and ${these.length - PROBLEMS_NAMED} more` : '';
    return {
      code: code as Problem['code'],
      message: `${these.length} could not be ${verb}, so results may be missing: ${named.join(', ')}${more}.`,
    };
  });
}
