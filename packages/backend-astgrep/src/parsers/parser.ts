// One parser process, as the host sees it. It answers jobs in the order that they were sent.
import { type ChildProcess, fork } from 'node:child_process';
import type { Socket } from 'node:net';
import { constants, setPriority } from 'node:os';
import type { Libraries } from '../grammars/locate.js';
import { PARSER_ENTRY } from '../parser-entry.js';
import type { Job, Reply } from './jobs.js';

/** Under the default deadline, and several times what the largest allowed file takes. */
const JOB_LIMIT_MS = 15_000;
/** A parse can't be interrupted, and waiting this long for one costs about as much as a new process. */
const GRACE_MS = 100;
/** These come from a user or from the system, never from a fault in the parser. */
const OUTSIDE_SIGNALS = new Set(['SIGKILL', 'SIGTERM', 'SIGINT', 'SIGHUP']);

export type Priority = 'search' | 'background';

export interface Task {
  job: Job;
  signal: AbortSignal;
  /** When a process first ended under this task, by `performance.now()`. */
  lostAt?: number;
  resolve(reply: Reply): void;
  reject(error: Error): void;
}

export interface ParserEvents {
  /** There is room for another task. */
  free(): void;
  /** The process is gone, and `unanswered` need another. `startFailure` is set if it could not come up. */
  exit(parser: Parser, unanswered: Task[], startFailure?: string): void;
}

export class Parser {
  readonly tasks: Task[] = [];
  /** Resolves when the process is up, or gone. */
  readonly started: Promise<void>;
  readonly exited: Promise<void>;
  readonly #child: ChildProcess;
  #up = false;
  #stderr = '';
  #killedBecause: string | undefined;
  #jobStart = 0;
  /** When the process was last known to be alive. */
  #seenAt = performance.now();
  /** The task that it was killed over. Its reply may have been on the way, and the next task is then not to blame. */
  #culprit: Task | undefined;
  #watchdog: NodeJS.Timeout | undefined;

  constructor(
    readonly libraries: Libraries,
    private readonly priority: Priority,
    events: ParserEvents,
  ) {
    // The host's preloads and certificates would only slow the start.
    const { NODE_OPTIONS: _options, NODE_EXTRA_CA_CERTS: _certificates, ...env } = process.env;
    const child = fork(PARSER_ENTRY, [JSON.stringify(libraries)], {
      env,
      // The host's working folder may have been deleted, and on Windows libraries would be looked for in it.
      cwd: new URL('.', PARSER_ENTRY),
      execArgv: ['--expose-gc', '--single-threaded-gc'],
      // The last pipe must never be read: see lifeline.ts.
      stdio: ['ignore', 'ignore', 'pipe', 'ipc', 'pipe'],
    });
    this.#child = child;
    if (priority === 'background') this.#stepBack();
    child.stderr?.on('data', (chunk) => {
      this.#stderr = (this.#stderr + chunk).slice(0, 2000);
    });
    this.exited = new Promise<void>((resolve) => {
      child.once('close', () => resolve());
      child.on('error', (error) => {
        this.#stderr ||= error.message;
        if (child.pid === undefined) resolve();
      });
    }).then(() => this.#onExit(events));
    this.started = Promise.race([this.exited, new Promise<void>((resolve) => child.once('message', () => resolve()))]);
    child.on('message', (reply: Reply) => {
      if (this.#up) this.tasks.shift()?.resolve(reply);
      this.#up = true;
      this.#seenAt = performance.now();
      this.#jobStart = performance.now();
      events.free();
      if (this.tasks.length === 0) this.#holdHost(false);
    });
  }

  get alive(): boolean {
    return this.#killedBecause === undefined;
  }

  send(task: Task): void {
    if (this.tasks.push(task) === 1) {
      this.#jobStart = performance.now();
      this.#holdHost(true);
    }
    // A failed send means that the process is gone, which its exit reports.
    this.#child.send?.(task.job, () => {});
  }

  kill(because: string): void {
    this.#killedBecause ??= because;
    this.#holdHost(true);
    this.#child.kill('SIGKILL');
  }

  #stepBack(): void {
    this.#holdHost(false);
    try {
      if (this.#child.pid) setPriority(this.#child.pid, constants.priority.PRIORITY_LOW);
    } catch {
      // The process has ended already, or a sandbox forbids this.
    }
  }

  /** An idle parser, or one in the background, must not keep the host from exiting. */
  #holdHost(hold: boolean): void {
    if (!hold && !this.alive) return;
    for (const handle of [this.#child, this.#child.channel, ...((this.#child.stdio ?? []) as (Socket | null)[])]) {
      if (hold && (this.priority === 'search' || !this.alive)) handle?.ref();
      else handle?.unref();
    }
    clearInterval(this.#watchdog);
    if (hold) this.#watchdog = setInterval(() => setImmediate(() => this.#checkTime()), GRACE_MS).unref();
  }

  #checkTime(): void {
    const elapsed = performance.now() - this.#jobStart;
    const task = this.tasks[0];
    if (task?.signal.aborted && this.#up && elapsed > GRACE_MS) this.kill('parsing passed the deadline');
    else if (task && elapsed > JOB_LIMIT_MS) this.kill(`parsing took over ${JOB_LIMIT_MS / 1000} s`);
    if (!this.alive) this.#culprit ??= task;
  }

  #onExit(events: ParserEvents): void {
    clearInterval(this.#watchdog);
    const { signalCode, exitCode } = this.#child;
    const ending = signalCode ?? `exit code ${exitCode}`;
    const isUnexpected = this.alive;
    const wasKilled = OUTSIDE_SIGNALS.has(signalCode ?? '');
    const failedToStart = isUnexpected && !this.#up && !wasKilled;
    this.#killedBecause ??= `the parser ${wasKilled ? 'was killed' : 'crashed'} (${ending})`;
    const [task] = this.tasks;
    // The process may have been killed for reasons of its own, or before it got the task, so the task has a second try.
    // Several processes may die at once, so that try counts only in one that has been seen alive since.
    if (task && isUnexpected) task.lostAt ??= performance.now();
    const isToBlame = isUnexpected ? this.#seenAt > (task?.lostAt ?? Infinity) : task === this.#culprit;
    if (isToBlame && (this.#up || (isUnexpected && wasKilled))) {
      this.tasks.shift()?.resolve({ failure: { code: 'not_parsed', reason: this.#killedBecause }, lostParser: true });
    }
    const cause =
      this.#stderr.match(/^.*(?:Error|panicked).*(?:\n.+)?/m)?.[0].replace('\n', ' ') ??
      (this.#stderr.trim() || ending);
    events.exit(this, this.tasks.splice(0), failedToStart ? cause : undefined);
  }
}
