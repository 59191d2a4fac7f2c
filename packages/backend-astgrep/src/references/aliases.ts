// The other names that a symbol goes by, and the files that hold them.
import { escapeRegex } from '@grepkit/core';
import { DEFAULT_EXPORT, type Declaration, Op, WHOLE_EXPORT } from '../bindings/binding-model.js';
import type { BoundFile } from '../resolving/meanings.js';
import type { SourceTree } from './source-tree.js';
import type { Judge } from './verdicts.js';

/** A regex for a whole name. */
export function wordPattern(name: string): string {
  return `${/^\w/.test(name) ? '\\b' : ''}${escapeRegex(name)}${/\w$/.test(name) ? '\\b' : ''}`;
}

const isNameless = (name: string): boolean => name === DEFAULT_EXPORT || name === WHOLE_EXPORT;

export class Aliases {
  /** The names that any file may use for the symbol, its own among them. */
  readonly shared: Set<string>;
  /** The aliases that each file declares for it. */
  readonly local = new Map<BoundFile, Set<Declaration>>();
  readonly files: Set<BoundFile>;
  /** Some module exports it with no name, so an import of a whole module may be an alias. */
  #isExportedWhole = false;
  readonly #searched = new Set<string>();

  constructor(
    private readonly tree: SourceTree,
    private readonly judge: Judge,
    readonly names: string[],
    files: BoundFile[],
  ) {
    this.shared = new Set(names);
    this.files = new Set(files);
  }

  namesIn(file: BoundFile): Set<string> {
    return new Set([...this.shared, ...[...(this.local.get(file) ?? [])].map(({ name }) => name)]);
  }

  /** Follows aliases until there are no new ones. Each round searches only for what the last one found. */
  async follow(): Promise<void> {
    const { tree } = this;
    for (let files = [...this.files]; files.length > 0; ) {
      const found = await tree.settle(files, (file) => this.#patternsOf(file));
      const patterns = [...new Set([...found.values()].flat())].filter((pattern) => !this.#searched.has(pattern));
      for (const pattern of patterns) this.#searched.add(pattern);
      files = (await tree.filesWith(patterns)).bound;
      for (const file of files) this.files.add(file);
    }
  }

  /** Notes a file's aliases, and returns patterns for the other files that may use them. */
  #patternsOf(file: BoundFile): string[] {
    const { bindings, ecosystem } = file;
    const own = this.local.get(file) ?? new Set();
    const names = this.namesIn(file);
    for (let known = -1; known < names.size; ) {
      known = names.size;
      for (const id of bindings.summary.renames) {
        const alias = bindings.declaration(id);
        const { op, name, subject } = bindings.term(alias.value ?? 0);
        const source = op === Op.declared ? bindings.declaration(subject).name : name;
        const isCandidate = op === Op.module ? this.#isExportedWhole : names.has(source);
        if (!isCandidate || own.has(alias)) continue;
        const verdict = this.judge.verdictOn(file, alias.value ?? 0);
        if (
          verdict === 'other' ||
          (verdict === 'perhaps' && (op === Op.module || isNameless(source)) && !this.#mayImport(file, alias))
        )
          continue;
        own.add(alias);
        names.add(alias.name);
      }
    }
    if (own.size > 0) this.local.set(file, own);
    const exported = [...own].filter(
      ({ scope, isPrivate }) =>
        !isPrivate && (scope === bindings.summary.exports || bindings.scope(scope).owner !== undefined),
    );
    const passesOn =
      this.#isExportedWhole &&
      bindings
        .declaredIn(bindings.summary.exports, DEFAULT_EXPORT)
        .some(({ value = 0 }) => this.judge.verdictOn(file, value) === 'certain');
    const patterns = exported.filter(({ name }) => !isNameless(name)).map(({ name }) => wordPattern(name));
    if (passesOn || exported.some(({ name }) => isNameless(name))) {
      patterns.push(ecosystem.importPattern(this.tree, file));
      this.#isExportedWhole = true;
      this.shared.add(DEFAULT_EXPORT);
    }
    for (const { name } of exported) if (!isNameless(name)) this.shared.add(name);
    return patterns;
  }

  /** Whether an import that could not be resolved is spelled as one of a module that exports the symbol would be. */
  #mayImport(file: BoundFile, { value = 0 }: Declaration): boolean {
    const term = file.bindings.term(value);
    const specifier = term.op === Op.module ? term.name : file.bindings.term(term.subject).name;
    return [...this.local.keys()].some(({ path }) => namesFile(specifier, path));
  }
}

/** Whether a specifier ends in the name of a file, or of the folder whose index the file is. */
export function namesFile(specifier: string, path: string): boolean {
  const stem = /([^/.]+)(?:\/(?:index|__init__|mod))?\.[^/]*$/.exec(path)?.[1];
  return (
    stem !== undefined &&
    specifier
      .split(/[/.: ]/)
      .slice(-2)
      .includes(stem)
  );
}
