// One query's view of the whole root, for the resolver. Files come from the text backends or through the door, under the
// root's own scope, so what the host denies is simply not there.
//
// The resolver is synchronous, which keeps a warm query fast. Where an answer must be waited for, a method starts the
// work and throws `Waiting`, and `settle` asks again when it is done.

import { once } from 'node:events';
import {
  baseName,
  type Content,
  childPath,
  comparePaths,
  type FoundFile,
  isOnDisk,
  parentPath,
  type Scope,
} from '@grepkit/core';
import { giveWay, locate, mustGiveWay, readFolder, scopeFilter } from '@grepkit/files';
import type { Bindings } from '../bindings/packed-bindings.js';
import { ecosystemOf } from '../ecosystems/list.js';
import { withEscapedEdges } from '../embedded/escaped-edges.js';
import type { BindingStore } from '../facts/fact-store.js';
import { languageOf } from '../languages/lookup.js';
import { isProgram } from '../languages/other-source.js';
import { isTooLarge, TOO_LARGE } from '../parsers/jobs.js';
import type { FileRun } from '../queries/file-run.js';
import type { BoundFile, Tree } from '../resolving/meanings.js';

/** After the deadline, the time in which what has been loaded is still judged. The dispatcher waits twice as long. */
const WIND_DOWN_MS = 100;

/** One search looks for this many patterns, which keeps its regex short. */
const PATTERNS_A_SEARCH = 100;

function isSource(path: string): boolean {
  const language = languageOf(path);
  return language ? !language.data && language.name !== 'css' : isProgram(path);
}

class Waiting {
  constructor(readonly work: Promise<unknown>) {}
}

interface Listing {
  files: Set<string>;
  folders: Set<string>;
}

export class SourceTree implements Tree {
  readonly rootName: string;
  readonly #files = new Map<string, BoundFile | Waiting | undefined>();
  /** Why a file in a language that has binding rules got no bindings. */
  readonly #failures = new Map<string, string>();
  readonly #contents = new Map<string, Content>();
  readonly #known = new Map<string, unknown>();
  /** The scope, for files that are asked for by name. An import may name a hidden one. */
  readonly #reach: Scope;
  readonly #aborted: Promise<void>;
  #abortedAt: number | undefined;

  constructor(
    readonly run: FileRun,
    private readonly store: BindingStore,
  ) {
    this.rootName = baseName(run.scope.root);
    this.#reach = { ...run.scope, include_hidden: true };
    const { signal } = run.context;
    this.#aborted = (signal.aborted ? Promise.resolve() : once(signal, 'abort')).then(() => {
      this.#abortedAt = performance.now();
    });
  }

  /** Does `work` for each item, again as often as it has to wait. Past the deadline, an item that must wait gets nothing. */
  async settle<Item, Result>(items: Item[], work: (item: Item) => Result): Promise<Map<Item, Result>> {
    const results = new Map<Item, Result>();
    for (let left = items; left.length > 0; left = left.filter((item) => !results.has(item))) {
      const isLastPass = this.#abortedAt !== undefined;
      const waits: Promise<unknown>[] = [];
      for (const item of left) {
        if (performance.now() - (this.#abortedAt ?? Infinity) > WIND_DOWN_MS) return results;
        try {
          results.set(item, work(item));
        } catch (interruption) {
          if (!(interruption instanceof Waiting)) throw interruption;
          waits.push(interruption.work);
        }
        if (mustGiveWay()) await giveWay();
      }
      if (isLastPass) break;
      await Promise.race([Promise.all(waits), this.#aborted]);
    }
    return results;
  }

  async settled<Result>(work: () => Result): Promise<Result | undefined> {
    return (await this.settle([work], (one) => one())).get(work);
  }

  /** The source files that have a line matching any of `patterns`: those with bindings, and the paths of the others. */
  async filesWith(patterns: string[]): Promise<{ bound: BoundFile[]; unbound: string[] }> {
    const paths = new Set<string>();
    for (let i = 0; i < patterns.length; i += PATTERNS_A_SEARCH)
      for (const path of await this.#find(patterns.slice(i, i + PATTERNS_A_SEARCH).join('|')))
        if (isSource(path)) paths.add(path);
    const loaded = await this.settle([...paths], (path) => this.files([path]));
    const unbound = [...paths].filter((path) => loaded.get(path)?.length === 0);
    for (const path of unbound) {
      // Its mentions of the name can still be listed, but not the aliases that it declares or uses.
      const failure = this.#failures.get(path);
      if (failure) this.run.skip(path, failure);
    }
    return { bound: [...loaded.values()].flat(), unbound };
  }

  /** The files in `scope` that have a line matching `regex`, or all of them. */
  async #find(regex?: string, scope: Scope = this.run.scope): Promise<string[]> {
    const paths: string[] = [];
    for await (const batch of this.run.context.files(scope, regex && withEscapedEdges(regex))) {
      for (const { path, content } of batch) {
        paths.push(path);
        if (content !== undefined) this.#contents.set(path, content);
      }
    }
    return paths;
  }

  /** A file as its backend gave it. */
  found(path: string): FoundFile {
    return { path, content: this.#contents.get(path) };
  }

  once<T>(key: string, work: () => T): T {
    if (!this.#known.has(key)) this.#known.set(key, work());
    return this.#known.get(key) as T;
  }

  search(glob: string, regex?: string): string[] {
    return this.#awaited(`search ${glob} ${regex}`, () => this.#find(regex, { ...this.run.scope, type_globs: [glob] }));
  }

  files(paths: string[]): BoundFile[] {
    const states = paths.map((path) => {
      if (!this.#files.has(path)) this.#files.set(path, this.#load(path));
      return this.#files.get(path);
    });
    const waits = states.filter((state) => state instanceof Waiting);
    if (waits.length > 0)
      throw waits.length === 1 ? waits[0] : this.#waitFor(Promise.all(waits.map(({ work }) => work)));
    return states.filter((state) => state !== undefined) as BoundFile[];
  }

  isFile(path: string): boolean {
    return this.#listing(parentPath(path)).files.has(baseName(path)) && this.#admits(path, false);
  }

  isFolder(path: string): boolean {
    return path === '' || (this.#listing(parentPath(path)).folders.has(baseName(path)) && this.#admits(path, true));
  }

  filesIn(folder: string): string[] {
    return this.once(`files ${folder}`, () =>
      [...this.#listing(folder).files]
        .map((name) => childPath(folder, name))
        .filter((path) => this.#admits(path, false))
        .sort(comparePaths),
    );
  }

  text(path: string): string | undefined {
    if (!this.isFile(path)) return undefined;
    try {
      return this.run.textOf(this.found(path));
    } catch {
      // A manifest that can't be read leaves imports unresolved, and so their uses are kept.
      return undefined;
    }
  }

  #admits(path: string, isFolder: boolean): boolean {
    return scopeFilter(this.#reach).admits(path, isFolder);
  }

  #awaited<T>(key: string, work: () => Promise<T>): T {
    const state = this.once<T | Waiting>(key, () =>
      this.#waitFor(
        work().then((result) => {
          // A search that the deadline cut short must not pass for a whole one.
          if (!this.run.context.signal.aborted) this.#known.set(key, result);
        }),
      ),
    );
    if (state instanceof Waiting) throw state;
    return state;
  }

  #waitFor(work: Promise<unknown>): Waiting {
    // `settle` hears of a failure, unless the deadline comes first.
    work.catch(() => {});
    return new Waiting(work);
  }

  #listing(folder: string): Listing {
    const { scope } = this.run;
    if (!isOnDisk(scope))
      return this.#awaited('listings', () => this.#listAll()).get(folder) ?? { files: new Set(), folders: new Set() };
    return this.once(`listing ${folder}`, () => {
      const listing: Listing = { files: new Set(), folders: new Set() };
      try {
        const isOpen =
          scope.targets.some(({ path }) => path === folder || parentPath(path) === folder) ||
          this.#admits(folder, true);
        for (const entry of isOpen ? readFolder(locate(scope, folder).replace(/(?<=.)\/$/, '')) : []) {
          if (entry.isFile()) listing.files.add(entry.name);
          else if (entry.isDirectory()) listing.folders.add(entry.name);
        }
      } catch {
        // Most folders that are looked for don't exist.
      }
      return listing;
    });
  }

  /** A remote backend can't be asked about one folder. */
  async #listAll(): Promise<Map<string, Listing>> {
    const listings = new Map<string, Listing>();
    for (const path of await this.#find()) {
      for (let at = path; at !== ''; at = parentPath(at)) {
        const listing = listings.get(parentPath(at)) ?? { files: new Set(), folders: new Set() };
        listings.set(parentPath(at), listing);
        (at === path ? listing.files : listing.folders).add(baseName(at));
      }
    }
    return listings;
  }

  #load(path: string): BoundFile | Waiting | undefined {
    const language = languageOf(path);
    const ecosystem = language && ecosystemOf(language);
    if (!language || !ecosystem || !(language.loadParts || this.run.hasGrammar(language))) return undefined;
    const source = this.run.source(this.found(path), language);
    const { bindings, stamp, size } = this.store.lookUp(source);
    const bound = (bindings: Bindings | undefined): BoundFile | undefined => {
      const failure = isTooLarge(size) ? TOO_LARGE : bindings?.summary.failure;
      if (failure && language.loadBindings) this.#failures.set(path, failure);
      return bindings && !failure ? { path, bindings, ecosystem } : undefined;
    };
    if (bindings || isTooLarge(size)) return bound(bindings);
    if (this.run.context.signal.aborted) return new Waiting(this.#aborted);
    // A file that gets no bindings is searched by its labels, and a failure is reported then.
    const parsing = this.run.jobs.parse(
      path,
      'bindings',
      { ...source, cache: this.store.cache, sendsBack: true },
      true,
    );
    return this.#waitFor(
      parsing.then((output) => {
        const parsed =
          output?.facts === undefined
            ? undefined
            : this.store.keep(source, stamp, output.key, Buffer.from(output.facts, 'base64'));
        if (output || !this.run.context.signal.aborted) this.#files.set(path, bound(parsed));
      }),
    );
  }
}
