// One query's pass over its files: which of them it wants, which language each is in, and what to say of those it skips.

import type { FoundFile, Scope, SearchContext } from '@grepkit/core';
import { contentChunks, decodeContent, locate, readChunks, readText } from '@grepkit/files';
import { installOnFirstUse } from '../grammars/install.js';
import { lacksGrammar } from '../grammars/locate.js';
import { borrowerOf, extensionOf, grammarsFor, hostsOf, languageOf } from '../languages/lookup.js';
import { isProgram } from '../languages/other-source.js';
import type { Source } from '../parsers/jobs.js';
import type { Pool } from '../parsers/pool.js';
import type { Language } from '../rules/language.js';
import { QueryJobs } from './query-jobs.js';

function namedFiles(scope: Scope): string[] {
  return scope.targets.filter((target) => target.kind === 'file').map((target) => target.path);
}

export class FileRun {
  readonly jobs: QueryJobs;
  readonly #loaded = new Map<Language, boolean>();

  /** `only` is what the `lang` field selects, and `named` the files that the request names. */
  constructor(
    readonly pool: Pool,
    readonly scope: Scope,
    readonly context: SearchContext,
    readonly only?: Language[],
    readonly named: string[] = namedFiles(scope),
  ) {
    this.jobs = new QueryJobs(pool, context);
  }

  /** The language to parse a file as, if it is wanted. Source code in an unknown language is reported. */
  languageOf(file: FoundFile): Language | undefined {
    const { path } = file;
    const language = languageOf(path);
    if (!this.only) {
      if (language) return language;
      if (isProgram(path)) return this.skipForKind(path);
      return this.#isScript(file) ? this.skip(path, 'a script with no extension; name it and give lang') : undefined;
    }
    if (language && (this.only.includes(language) || this.#partsOf(language))) return language;
    const [first] = this.only;
    if (first === borrowerOf(path)) return first;
    // `lang` says what a named file is when its name doesn't, as with a script.
    return !language && this.named.includes(path) ? first : undefined;
  }

  /** The languages that `lang` selects within a file, where it doesn't select the whole file. */
  #partsOf(host: Language): string[] | undefined {
    if (!this.only || this.only.includes(host)) return undefined;
    const parts = host.holds.filter((held) => this.only?.some(({ name }) => name === held));
    return parts.length > 0 ? parts : undefined;
  }

  /** A file's text in chunks, from its backend if that gave the content, and else from the disk. */
  chunksOf({ path, content }: FoundFile): Iterable<Buffer> {
    const { scope } = this;
    return content === undefined
      ? readChunks(locate(scope, path), scope.encoding)
      : contentChunks(content, scope.encoding);
  }

  /** As `chunksOf`, but whole. Nothing if the file on the disk is binary or gone. */
  textOf({ path, content }: FoundFile): string | undefined {
    const { scope } = this;
    return content === undefined
      ? readText(locate(scope, path), scope.encoding)
      : decodeContent(content, scope.encoding);
  }

  #isScript(file: FoundFile): boolean {
    if (extensionOf(file.path).startsWith('.')) return false;
    try {
      const [head] = this.chunksOf(file);
      return head?.toString('latin1', 0, 2) === '#!';
    } catch {
      // Nothing says that a file which can't be read is source.
      return false;
    }
  }

  /** The languages of the files that the request names. Only these are worth a download. */
  namedLanguages(): Language[] {
    return [...new Set(this.named.flatMap((path) => this.#borrowerByText(path) ?? languageOf(path) ?? []))];
  }

  #borrowerByText(path: string): Language | undefined {
    const borrower = borrowerOf(path);
    try {
      return borrower?.borrows?.isOurs(this.textOf({ path }) ?? '') ? borrower : undefined;
    } catch {
      // The parser meets the same error, and reports it.
      return undefined;
    }
  }

  /** The files in scope that have a line matching `regex`, or all. Other languages' files are not searched for it. */
  files(regex?: string): AsyncIterable<FoundFile[]> {
    const { scope, only } = this;
    if (!only || scope.type_globs.length > 0 || this.named.length > 0) return this.context.files(scope, regex);
    const names = [...only, ...hostsOf(only)].flatMap(({ files, borrows }) =>
      borrows ? [...files, borrows.extension] : files,
    );
    const type_globs = names.flatMap((name) => (name.startsWith('.') ? [`*${name}`, `*${name.toUpperCase()}`] : name));
    return this.context.files({ ...scope, type_globs }, regex);
  }

  /** Throws `UNSUPPORTED` unless the grammar is there in the end. */
  install(language: Language): Promise<void> {
    return installOnFirstUse(language, this.scope, this.context);
  }

  /** Looked up once a query, so a grammar installed meanwhile works without a restart. */
  hasGrammar(language: Language): boolean {
    if (!this.#loaded.has(language)) this.#loaded.set(language, this.pool.load(language));
    return this.#loaded.get(language) === true;
  }

  /** Whether there are rules for the language's symbols, and a grammar if they need one. Otherwise source code is reported. */
  canOutline(path: string, language: Language): boolean {
    if (language.loadSections || language.loadParts || (language.loadRules && this.hasGrammar(language))) return true;
    if (language.loadRules) this.skip(path, lacksGrammar(language));
    else if (!language.data) this.skip(path, `no outline rules for ${language.name}`);
    return false;
  }

  skip(path: string, reason: string): undefined {
    this.context.report({ code: 'not_parsed', path, reason });
  }

  skipForKind(path: string): undefined {
    this.skip(path, `no grammar for ${extensionOf(path)} files`);
  }

  /** Reports a file whose answer is kept but may lack something, if there is a `line` to blame. */
  doubt(path: string, line: number | undefined): void {
    if (line !== undefined) this.skip(path, `a syntax error covers line ${line}`);
  }

  source({ path, content }: FoundFile, language: Language): Source {
    const { encoding } = this.scope;
    const borrower = this.only ? undefined : borrowerOf(path);
    if (borrower) this.hasGrammar(borrower);
    if (language.loadParts) for (const held of grammarsFor([language])) this.hasGrammar(held);
    const text = content === undefined ? undefined : decodeContent(content, encoding);
    const parts = this.#partsOf(language);
    return { lang: language.name, borrower: borrower?.name, parts, file: locate(this.scope, path), encoding, text };
  }
}
