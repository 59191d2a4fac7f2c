// Parsing happens in child processes: a native parser can crash, can't be interrupted, and takes its grammars only once.
import { availableParallelism } from 'node:os';
import { SearchError } from '@grepkit/core';
import { findLibrary } from '../grammars/locate.js';
import { LANGUAGES, type Language } from '../languages.js';
import type { Job, JobName, Jobs, Libraries, Reply } from './jobs.js';
import { Parser, type Task } from './parser.js';

/** Past this many, the host can't take results in as fast as they come. */
const MAX_PARSERS = 12;
/** Jobs that a process holds, so that it never waits for the host between two small files. */
const DEPTH = 8;

export class Pool {
  readonly size = Math.min(availableParallelism(), MAX_PARSERS);
  #parsers: Parser[] = [];
  #queue: Task[] = [];
  /** Replaced, never changed: a process that holds an older object lacks a grammar. */
  #libraries: Libraries = {};

  /** Makes a language's grammar available to later jobs. False if it is not installed. */
  load({ name, grammar }: Language): boolean {
    if (grammar === 'napi' || this.#libraries[name]) return true;
    const library = findLibrary(name);
    if (library) this.#libraries = { ...this.#libraries, [name]: library };
    return library !== undefined;
  }

  /** Starts processes ahead of their jobs. A long queue starts the rest. */
  async start(count = Math.min(this.size, 4)): Promise<void> {
    while (this.#parsers.length < count) this.#spawn();
    await Promise.all(this.#parsers.map((parser) => parser.started));
  }

  /** Once `signal` aborts, a job that has not started gives an empty reply. */
  run<N extends JobName>(name: N, input: Jobs[N]['input'], signal: AbortSignal): Promise<Reply<Jobs[N]['output']>> {
    return new Promise<Reply>((resolve, reject) => {
      this.#queue.push({ job: { name, input } as Job, signal, resolve, reject });
      this.#dispatch();
    }) as Promise<Reply<Jobs[N]['output']>>;
  }

  async close(): Promise<void> {
    const waiting = [...this.#queue.splice(0), ...this.#parsers.flatMap((parser) => parser.tasks.splice(0))];
    for (const task of waiting) task.reject(new SearchError('CANCELLED', 'The backend was closed'));
    for (const parser of this.#parsers) parser.kill('the backend was closed');
    await Promise.all(this.#parsers.map((parser) => parser.exited));
  }

  #spawn(): Parser {
    for (const language of LANGUAGES) if (language.grammar === 'bundled') this.load(language);
    const parser = new Parser(this.#libraries, {
      free: () => this.#dispatch(),
      exit: (gone, unstarted, startFailure) => this.#onExit(gone, unstarted, startFailure),
    });
    this.#parsers.push(parser);
    return parser;
  }

  #onExit(parser: Parser, unstarted: Task[], startFailure?: string): void {
    this.#parsers = this.#parsers.filter((other) => other !== parser);
    this.#queue.unshift(...unstarted);
    if (startFailure !== undefined) {
      // One broken library stops the process, so forget them all: the languages that don't need it can still work.
      this.#libraries = {};
      const remedy = 'Reinstall grepkit, or delete its cached grammars.';
      const error = new SearchError('BACKEND_FAILED', `The parser did not start: ${startFailure}`, remedy);
      for (const task of this.#queue.splice(0)) task.reject(error);
    }
    this.#dispatch();
  }

  #leastBusy(): Parser | undefined {
    let best: Parser | undefined;
    for (const parser of this.#parsers) {
      if (!parser.alive) continue;
      if (parser.libraries === this.#libraries) best = best && best.tasks.length <= parser.tasks.length ? best : parser;
      else if (parser.tasks.length === 0) parser.kill('a grammar was added');
    }
    if (best?.tasks.length !== 0 && this.#parsers.length < this.size) return this.#spawn();
    return best && best.tasks.length < DEPTH ? best : undefined;
  }

  #dispatch(): void {
    for (let task = this.#queue[0]; task; task = this.#queue[0]) {
      if (task.signal.aborted) task.resolve({});
      else {
        const parser = this.#leastBusy();
        if (!parser) return;
        parser.send(task);
      }
      this.#queue.shift();
    }
  }
}
