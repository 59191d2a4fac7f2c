// One query's pass over its files: which language each is in, and their answers in path order.
import type { FoundFile, Scope, SearchContext } from '@grepkit/core';
import { decodeContent, locate, readText } from '@grepkit/files';
import { installCommand } from './grammars/install.js';
import { extensionOf, FOREIGN_FILES, type Language, languageNamed, languageOf, looksLikeCpp } from './languages.js';
import type { JobName, Jobs, Source } from './parsers/jobs.js';
import type { Pool } from './parsers/pool.js';

/** Files in hand for each parser: enough to keep the others busy while one is on a large file. */
const WINDOW = 128;

/** A file's answer, at once if it needs no parser. */
export type Answer = FoundFile | undefined | Promise<FoundFile | undefined>;

function namedFiles(scope: Scope): string[] {
  return scope.targets.filter((target) => target.kind === 'file').map((target) => target.path);
}

function isCppHeader(file: string): boolean {
  try {
    return looksLikeCpp(readText(file) ?? '');
  } catch {
    // The parser meets the same error, and reports it.
    return false;
  }
}

export class FileRun {
  readonly #stop = new AbortController();
  readonly #loaded = new Map<Language, boolean>();

  /** `only` is what the `lang` field selects, and `named` the files that the request names. */
  constructor(
    readonly pool: Pool,
    readonly scope: Scope,
    readonly context: SearchContext,
    readonly only?: Language[],
    readonly named: string[] = namedFiles(scope),
  ) {}

  /** The language to parse a file as, if it is wanted. Source code in an unknown language is reported. */
  languageOf(path: string): Language | undefined {
    const language = languageOf(path);
    if (!this.only) {
      const extension = extensionOf(path);
      if (!language && FOREIGN_FILES.includes(extension)) this.skip(path, `no grammar for ${extension} files`);
      return language;
    }
    if (language && this.only.includes(language)) return language;
    const [first] = this.only;
    if (first?.name === 'cpp' && path.endsWith('.h')) return first;
    // `lang` says what a named file is when its name doesn't, as with a script.
    return !language && this.named.includes(path) ? first : undefined;
  }

  /** The languages of the files that the request names. Only these are worth a download. */
  namedLanguages(): Language[] {
    const languages = this.named.flatMap((path) => {
      const isCpp = path.endsWith('.h') && isCppHeader(locate(this.scope, path));
      return isCpp ? languageNamed('cpp') : (languageOf(path) ?? []);
    });
    return [...new Set(languages)];
  }

  /** The files in scope that have a line matching `regex`, or all. Other languages' files are not searched for it. */
  files(regex?: string): AsyncIterable<FoundFile[]> {
    const { scope, only } = this;
    if (!only || scope.type_globs.length > 0 || this.named.length > 0) return this.context.files(scope, regex);
    const names = only.flatMap((language) => (language.name === 'cpp' ? [...language.files, '.h'] : language.files));
    const type_globs = names.flatMap((name) => (name.startsWith('.') ? [`*${name}`, `*${name.toUpperCase()}`] : name));
    return this.context.files({ ...scope, type_globs }, regex);
  }

  /** Looked up once a query, so a grammar installed meanwhile works without a restart. */
  hasGrammar(language: Language): boolean {
    if (!this.#loaded.has(language)) this.#loaded.set(language, this.pool.load(language));
    return this.#loaded.get(language) === true;
  }

  skip(path: string, reason: string): undefined {
    this.context.report({ code: 'not_parsed', path, reason });
  }

  skipForGrammar(path: string, language: Language): undefined {
    this.skip(path, `no ${language.name} grammar (run: ${installCommand(language)})`);
  }

  source({ path, content }: FoundFile, language: Language): Source {
    const maybeCpp = !this.only && path.endsWith('.h');
    if (maybeCpp) this.hasGrammar(languageNamed('cpp'));
    const text = content === undefined ? undefined : decodeContent(content);
    return { lang: language.name, file: locate(this.scope, path), text, maybeCpp };
  }

  /** Runs a job on a file. A failure is reported, and gives nothing. */
  async parse<N extends JobName>(
    path: string,
    name: N,
    input: Jobs[N]['input'],
  ): Promise<Jobs[N]['output'] | undefined> {
    const { output, failure } = await this.pool.run(name, input, this.#stop.signal);
    if (failure && (this.context.signal.aborted || !this.#stop.signal.aborted))
      this.context.report({ ...failure, path });
    return output;
  }

  /** Answers many files at a time, and yields them in the order given. */
  async *each<File extends FoundFile>(
    batches: AsyncIterable<File[]> | Iterable<File[]>,
    answer: (file: File) => Answer,
  ): AsyncGenerator<FoundFile[]> {
    const { signal } = this.context;
    const stop = (): void => this.#stop.abort();
    signal.addEventListener('abort', stop);
    const pending: Answer[] = [];
    const progress = { done: 0, total: 0, message: 'Parsing files' };
    const drain = async function* (this: FileRun, keep: number): AsyncGenerator<FoundFile[]> {
      while (pending.length > keep) {
        const ready = [await pending.shift()];
        while (pending.length > 0 && !(pending[0] instanceof Promise)) ready.push(pending.shift() as FoundFile);
        progress.done += ready.length;
        this.context.progress({ ...progress });
        const found = ready.filter((file) => file !== undefined);
        if (found.length > 0) yield found;
      }
    }.bind(this);
    try {
      for await (const batch of batches) {
        progress.total += batch.length;
        for (const file of batch) {
          if (signal.aborted) break;
          const result = answer(file);
          // It is awaited in its turn; until then a rejection must not count as unhandled.
          if (result instanceof Promise) result.catch(() => {});
          if (pending.push(result) > WINDOW * this.pool.size) yield* drain(WINDOW * this.pool.size);
        }
        if (signal.aborted) break;
      }
      yield* drain(0);
    } finally {
      signal.removeEventListener('abort', stop);
      stop();
    }
  }
}
