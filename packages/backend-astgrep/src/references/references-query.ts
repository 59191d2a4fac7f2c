// Answers a references query, in the host. The text backends find the files that hold the name or an alias of it, and
// each use in those is judged from bindings. Every file that holds a definition is in the answer too.
import {
  baseName,
  comparePaths,
  escapeRegex,
  type FoundDefinition,
  type FoundFile,
  type ReferencesQuery,
  type SearchContext,
} from '@grepkit/core';
import { scopeFilter } from '@grepkit/files';
import { Op } from '../bindings/binding-model.js';
import { FileRun } from '../queries/file-run.js';
import type { FactSources } from '../queries/query-facts.js';
import type { BoundFile, Site } from '../resolving/meanings.js';
import { TermResolver } from '../resolving/resolver.js';
import { keyOf, qualifiedName } from '../resolving/symbols.js';
import { Aliases, wordPattern } from './aliases.js';
import { foundUses, type Use, useOf } from './found-uses.js';
import { heirsOf } from './heirs.js';
import { importsOf } from './importers.js';
import { SourceTree } from './source-tree.js';
import { definitionsIn, inheritedIn, noSymbolAt, symbolAt, withTwins } from './targets.js';
import { type Mentions, mentionsIn } from './unbound-files.js';
import { Judge } from './verdicts.js';

/** What a word in a line may be the name of, where there are no bindings to say. */
const CALLED_NAME = /[\p{L}_$][\p{L}\p{N}_$]*(?=\s*\()/u;

function definitionOf(site: Site): FoundDefinition {
  const { bindings } = site.file;
  const { kind, start, end } = site.declaration;
  const shown = kind === 'typeAlias' || kind === 'typeParameter' ? 'struct' : kind === 'parameter' ? 'variable' : kind;
  const lineRange = { start: bindings.lineOf(start), end: bindings.lineOf(Math.max(start, end - 1)) };
  return { name: qualifiedName(site), kind: shown, lineRange, key: keyOf(site) };
}

class ReferenceSearch {
  readonly #r: TermResolver;
  readonly #found = new Map<string, Mentions>();

  constructor(
    private readonly query: ReferencesQuery,
    private readonly tree: SourceTree,
    private readonly sources: FactSources,
  ) {
    this.#r = new TermResolver(tree);
  }

  async answer(): Promise<FoundFile[]> {
    const { query, tree } = this;
    const { symbol, at } = query;
    const [atFile] = at ? ((await tree.settled(() => tree.files([at.path]))) ?? []) : [];
    if (at && !symbol && at.line === undefined) await this.#findImporters(at.path, atFile);
    else await this.#findUses(atFile);
    return [...this.#found.keys()].sort(comparePaths).map((path) => {
      const { uses, definitions } = this.#found.get(path) as Mentions;
      return foundUses(tree.run, query, tree.found(path), this.#isWanted(path) ? uses : [], definitions);
    });
  }

  #isWanted(path: string): boolean {
    return scopeFilter(this.query.within).admits(path);
  }

  #entryFor(path: string): Mentions {
    if (!this.#found.has(path)) this.#found.set(path, { uses: [], definitions: [] });
    return this.#found.get(path) as Mentions;
  }

  async #judgeEach(files: BoundFile[], usesIn: (file: BoundFile) => Use[]): Promise<void> {
    const wanted = files.filter(({ path }) => this.#isWanted(path));
    for (const [{ path }, uses] of await this.tree.settle(wanted, usesIn)) this.#entryFor(path).uses = uses;
  }

  async #findImporters(path: string, target: BoundFile | undefined): Promise<void> {
    const stem = baseName(path).replace(/(?<=.)\.[^.]*$/, '');
    const pattern = target && (await this.tree.settled(() => target.ecosystem.importPattern(this.tree, target)));
    const { bound, unbound } = await this.tree.filesWith([pattern ?? wordPattern(stem)]);
    await this.#judgeEach(bound, (file) => importsOf(this.#r, file, path, target));
    // In other languages, an import is taken to mean the file if it holds its name, less an extension that is not the file's.
    const others = unbound.filter((one) => one !== path && this.#isWanted(one));
    const named = `${wordPattern(stem)}(?:\\.\\w+)?`;
    const isOwn = new RegExp(`^(?:${escapeRegex(stem)}|${escapeRegex(baseName(path))})$`);
    for (const [one, { uses }] of await mentionsIn(this.tree, this.sources, others, named, isOwn))
      this.#entryFor(one).uses = uses.filter(({ role }) => role === 'import' || !role);
  }

  /** The name that is asked about, where only a place is given and its file has no bindings. */
  #nameOnLine(): string | undefined {
    const { at } = this.query;
    const line = at?.line === undefined ? undefined : this.tree.text(at.path)?.split('\n')[at.line - 1];
    return CALLED_NAME.exec(line ?? '')?.[0];
  }

  async #findUses(atFile: BoundFile | undefined): Promise<void> {
    const { tree, query } = this;
    const { at } = query;
    const placed = atFile && (await tree.settled(() => symbolAt(this.#r, atFile, at?.line, query.symbol)));
    const written =
      query.symbol?.name ?? placed?.name ?? (atFile ? undefined : await tree.settled(() => this.#nameOnLine()));
    if (tree.run.context.signal.aborted) return;
    if (written === undefined) throw noSymbolAt(at?.path ?? '', at?.line);
    const symbol = { name: written, containers: query.symbol?.containers ?? [] };

    let names = [written];
    let { bound, unbound } = await tree.filesWith([wordPattern(written)]);
    // A place in a file with no bindings chooses a definition in such a file.
    let sites =
      placed?.sites ?? (at && !atFile ? [] : ((await tree.settled(() => definitionsIn(this.#r, bound, symbol))) ?? []));
    const type = symbol.containers.at(-1);
    if (sites.length === 0 && type && !placed?.sites) {
      const holders = (await tree.filesWith([wordPattern(type)])).bound;
      sites = (await tree.settled(() => inheritedIn(this.#r, holders, type, written))) ?? [];
    }
    if (sites.some(({ declaration }) => declaration.name !== written && declaration.name !== '')) {
      names = [...new Set([written, ...sites.map(({ declaration }) => declaration.name).filter(Boolean)])];
      ({ bound, unbound } = await tree.filesWith(names.map(wordPattern)));
    }
    const targets = withTwins(sites, bound);
    for (const target of targets) this.#entryFor(target.file.path).definitions.push(definitionOf(target));

    const hasOthers = await this.#addMentions(
      unbound,
      names,
      placed?.sites === undefined && (targets.length === 0 || !type),
    );
    const judge = new Judge(this.#r, targets, !hasOthers && !type && !placed?.sites);
    const aliases = new Aliases(tree, judge, names, bound);
    await aliases.follow();
    const judgeAll = (): Promise<void> =>
      this.#judgeEach([...aliases.files], (file) => this.#usesIn(file, judge, aliases));
    await judgeAll();
    if (await this.#addHeirs(judge)) await judgeAll();
  }

  /** Heirs can only bring back uses that were left out, so they are looked for only if some were. */
  async #addHeirs(judge: Judge): Promise<boolean> {
    if (![...this.#found.values()].some(({ uses }) => uses.some(({ verdict }) => verdict === 'other'))) return false;
    const heirs = await heirsOf(this.#r, this.tree, judge.targets);
    const changes = await this.tree.settle(judge.targets, (one) => judge.addHeirs(one, heirs.get(keyOf(one)) ?? []));
    return [...changes.values()].includes(true);
  }

  /** Adds what the files with no bindings hold. Returns whether a definition is among that. */
  async #addMentions(paths: string[], names: string[], mayDefine: boolean): Promise<boolean> {
    const { at, symbol } = this.query;
    const wanted = mayDefine ? paths : paths.filter((path) => this.#isWanted(path));
    const mentions = await mentionsIn(this.tree, this.sources, wanted, names.map(wordPattern).join('|'));
    const type = symbol?.containers.at(-1);
    const isChosen = ({ lineRange }: FoundDefinition): boolean =>
      at?.line === undefined || (lineRange.start <= at.line && at.line <= lineRange.end);
    const chosen = mentions.get(at?.path ?? '')?.definitions.filter(isChosen) ?? [];
    const fits = (one: FoundDefinition): boolean =>
      chosen.length > 0 ? chosen.includes(one) : !type || one.name.split(/\.|::/).at(-2) === type;
    let hasDefinition = false;
    for (const [path, { uses, definitions }] of mentions) {
      const fitting = mayDefine ? definitions.filter(fits) : [];
      hasDefinition ||= fitting.length > 0;
      Object.assign(this.#entryFor(path), { uses, definitions: fitting });
    }
    return hasDefinition;
  }

  #usesIn(file: BoundFile, judge: Judge, aliases: Aliases): Use[] {
    const { bindings } = file;
    const defined = new Set(
      judge.targets.filter((target) => target.file === file).map(({ declaration }) => declaration.at),
    );
    const localNames = new Set([...(aliases.local.get(file) ?? [])].map(({ name }) => name));
    return [...aliases.namesIn(file)].flatMap((name) =>
      bindings.usesOf(name).flatMap((id) => {
        const term = bindings.term(id);
        if (defined.has(term.at) || (term.op === Op.module && judge.targets.length > 0)) return [];
        const verdict = judge.verdictOn(file, id);
        // Another name counts only where it is known to be an alias.
        const isAlias = verdict === 'certain' || (verdict === 'perhaps' && term.op === Op.name && localNames.has(name));
        return aliases.names.includes(name) || isAlias ? useOf(file, term, verdict) : [];
      }),
    );
  }
}

export async function findReferences(
  query: ReferencesQuery,
  context: SearchContext,
  sources: FactSources,
): Promise<FoundFile[]> {
  const run = new FileRun(sources.store.pool, query.scope, context);
  const tree = new SourceTree(run, await sources.store.openBindings(query.scope));
  return run.jobs.untilAborted(() => new ReferenceSearch(query, tree, sources).answer());
}
