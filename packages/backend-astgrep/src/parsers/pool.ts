// Parsing happens in child processes: a native parser can crash, can't be interrupted, and takes its grammars only once.
import { availableParallelism } from 'node:os';
import { SearchError } from '@grepkit/core';
import { findLibrary, grammarFolder, type Libraries, REINSTALL } from '../grammars/locate.js';
import { LANGUAGES } from '../languages/list.js';
import type { Language } from '../rules/language.js';
import type { CompiledRule, RuleConfig } from '../structural/compiled-rule.js';
import type { Job, JobName, Jobs, Reply } from './jobs.js';
import { Parser, type Priority, type Task } from './parser.js';

/** Past this many, the host can't take results in as fast as they come. */
const MAX_PARSERS = 12;
/** Each takes about 100 MB. */
const MAX_BACKGROUND_PARSERS = 3;
/** Jobs that a process holds, so that it never waits for the host between two small files. */
const DEPTH = 8;

export class Pool {
  readonly size: number;
  #parsers: Parser[] = [];
  #queue: Task[] = [];
  /** Replaced, never changed: a process that holds an older object lacks a grammar. */
  libraries: Libraries = {};

  /** Background parsers leave half of the cores alone, run at the lowest priority, and never keep the host alive. */
  constructor(readonly priority: Priority = 'search') {
    const cores = availableParallelism();
    this.size =
      priority === 'search' ? Math.min(cores, MAX_PARSERS) : Math.min(Math.ceil(cores / 2), MAX_BACKGROUND_PARSERS);
  }

  /** Whether the language's grammar has been loaded. */
  has({ name, grammar }: Language): boolean {
    return grammar === 'napi' || grammar === 'none' || name in this.libraries;
  }

  /** Makes a language's grammar available to later jobs. False if it is not installed. */
  load(language: Language): boolean {
    if (this.has(language)) return true;
    const library = findLibrary(language);
    if (library) this.libraries = { ...this.libraries, [language.name]: library };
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

  /** The rule, compiled for each of `langs`. There are none once `signal` aborts. */
  async compile(config: RuleConfig, langs: string[], signal: AbortSignal): Promise<CompiledRule[]> {
    const { output = [], failure } = await this.run('compile', { config, langs }, signal);
    if (!failure || signal.aborted) return output;
    const remedy = 'Try again. If it keeps happening, check that the machine has memory to spare.';
    throw new SearchError('BACKEND_FAILED', `The search did not run: ${failure.reason}`, remedy);
  }

  async close(): Promise<void> {
    const waiting = [...this.#queue.splice(0), ...this.#parsers.flatMap((parser) => parser.tasks.splice(0))];
    for (const task of waiting) task.reject(new SearchError('CANCELLED', 'The backend was closed'));
    for (const parser of this.#parsers) parser.kill('the backend was closed');
    await Promise.all(this.#parsers.map((parser) => parser.exited));
  }

  #spawn(): Parser {
    for (const language of LANGUAGES) if (language.grammar === 'bundled') this.load(language);
    const parser = new Parser(this.libraries, this.priority, {
      free: () => this.#dispatch(),
      exit: (gone, unanswered, startFailure) => this.#onExit(gone, unanswered, startFailure),
    });
    this.#parsers.push(parser);
    return parser;
  }

  #onExit(parser: Parser, unanswered: Task[], startFailure?: string): void {
    this.#parsers = this.#parsers.filter((other) => other !== parser);
    this.#queue.unshift(...unanswered);
    if (startFailure !== undefined) {
      // One broken library stops the process, so forget them all: the languages that don't need it can still work.
      this.libraries = {};
      const folder = grammarFolder();
      const usedCache = folder && Object.values(parser.libraries).some((library) => library.startsWith(folder));
      const remedy = usedCache
        ? `Delete ${folder}, in case a grammar there is damaged. If that fails: ${REINSTALL}`
        : REINSTALL;
      const error = new SearchError('BACKEND_FAILED', `The parser did not start: ${startFailure}`, remedy);
      for (const task of this.#queue.splice(0)) task.reject(error);
    }
    this.#dispatch();
  }

  #leastBusy(): Parser | undefined {
    let best: Parser | undefined;
    for (const parser of this.#parsers) {
      if (!parser.alive) continue;
      if (parser.libraries === this.libraries) best = best && best.tasks.length <= parser.tasks.length ? best : parser;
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
