// The life of one request: its deadline, its cancellation, and what it has to tell the caller.
import { setMaxListeners } from 'node:events';
import {
  type Backend,
  byPath,
  type Hint,
  type HostRules,
  type PageOptions,
  type Problem,
  type Scope,
  SearchError,
} from '@grepkit/core';
import { type Bounds, giveWay, mustGiveWay } from '@grepkit/files';
import { problemHints } from './explain/problem-hints.js';

export interface Host extends Omit<Bounds, 'local'>, HostRules {
  backends: readonly Backend[];
}

export interface OwnOptions extends PageOptions {
  /** Nobody waits for its answer. It has nothing parsed for its labels, and a real call cancels it. */
  isRehearsal?: boolean;
}

/** After the deadline, the time that backends and the pager get to hand over what was found. */
const GRACE_MS = 200;
/** Some hints come once for each file, and a request may name thousands. */
const MAX_HINTS_ALIKE = 20;
/** Aborting with a reason of our own spares building an error and its stack. */
export const ENDED = 'The search has ended.';

export class Call {
  /** The name of the backend that answered, and the scope as that backend got it. */
  backend = '';
  scope: Scope | undefined;

  timedOut = false;
  /** Cancelled, or past the deadline and its grace: all work must end now. */
  isOver = false;
  readonly hints: Hint[] = [];
  readonly problems = new Map<string, Problem>();
  /** When this call's clock started. */
  readonly started = performance.now();
  /** When the caller's request arrived: every earlier write must be seen. A side call shares that of its main call. */
  readonly began: number;

  private cancelled = false;
  /** `AbortSignal.timeout` won't do: this clock can be stopped, and keeps the process alive while a backend hangs. */
  private timer: NodeJS.Timeout | undefined;
  private isAborted = false;
  /** One for each query that is under way. Node takes long to make a signal, so the call's own is made only if asked for. */
  private readonly controllers = new Set<AbortController>();
  private ownSignal: AbortSignal | undefined;
  private readonly waiters = new Set<() => void>();

  constructor(
    readonly host: Host,
    private readonly timeoutMs: number | undefined,
    readonly options: OwnOptions = {},
    /** For a side call, the call that it serves. */
    private readonly main?: Call,
  ) {
    this.began = main?.began ?? this.started;
    if (timeoutMs !== undefined) this.timer = setTimeout(this.expire, timeoutMs);
    if (options.signal?.aborted) this.cancel();
    else options.signal?.addEventListener('abort', this.cancel);
  }

  /** Aborts at the deadline, and on a cancel. */
  get signal(): AbortSignal {
    this.ownSignal ??= this.attach(new AbortController());
    return this.ownSignal;
  }

  /** Has the deadline or a cancel abort `controller`, until it is detached. */
  attach(controller: AbortController): AbortSignal {
    if (this.isAborted) controller.abort(ENDED);
    this.controllers.add(controller);
    setMaxListeners(0, controller.signal);
    return controller.signal;
  }

  detach(controller: AbortController): void {
    this.controllers.delete(controller);
  }

  private abort(): void {
    this.isAborted = true;
    for (const controller of this.controllers) controller.abort(ENDED);
  }

  readonly cancel = (): void => {
    this.cancelled = true;
    this.abort();
    this.stop();
  };

  private readonly expire = (): void => {
    this.timedOut = true;
    this.abort();
    this.timer = setTimeout(this.stop, this.main ? 0 : GRACE_MS);
  };

  private readonly stop = (): void => {
    this.isOver = true;
    for (const wake of this.waiters) wake();
  };

  /** Calls `listener` once the call is over, until the returned function is called. */
  private onOver(listener: () => void): () => void {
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
    if (mustGiveWay()) await this.wait(giveWay());
    return !this.isOver;
  }

  /**
   * Does extra work, such as a probe, in a call of its own, so that its problems and its deadline don't spoil this
   * call's answer. It is cancelled with this call, and gets no grace.
   */
  async sideCall<T>(budgetMs: number, work: (call: Call) => Promise<T>): Promise<T> {
    const call = new Call(this.host, Math.max(1, budgetMs), { onProgress: this.options.onProgress }, this);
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

  readonly hint = (hint: Hint): void => {
    const alike = this.hints.filter(({ code }) => code === hint.code);
    if (alike.length > MAX_HINTS_ALIKE || alike.some(({ message }) => message === hint.message)) return;
    this.hints.push(
      alike.length < MAX_HINTS_ALIKE
        ? hint
        : { code: hint.code, message: 'The same holds for more, which are not listed.' },
    );
  };

  readonly report = (problem: Problem): void => {
    this.problems.set(problem.path, problem);
  };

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
    if (this.problems.size > 0) problemHints([...this.problems.values()].sort(byPath)).forEach(this.hint);
    if (!this.timedOut) return;
    const message = `Stopped at the ${this.timeoutMs} ms deadline${this.backend && ` (backend ${this.backend})`}, so results are missing. Narrow path or glob, or raise timeout_ms.`;
    this.hint({ code: 'timeout', message });
  }

  end(): void {
    clearTimeout(this.timer);
    this.options.signal?.removeEventListener('abort', this.cancel);
  }
}
