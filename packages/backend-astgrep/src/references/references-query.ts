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
import { keyOf } from '../resolving/symbols.js';
import { Aliases, wordPattern } from './aliases.js';
import { definitionOf, type Findings, foundUses, type Use, useAt, useOf } from './found-uses.js';
import { heirsOf } from './heirs.js';
import { implementersOf, isImplementedUnnamed } from './implementers.js';
import { importsOf } from './importers.js';
import { addOverrides, wantsDefinitions } from './override-uses.js';
import { SourceTree } from './source-tree.js';
import { definitionsIn, inheritedIn, noSymbolAt, symbolAt, withTwins } from './targets.js';
import { linesInText } from './text-mentions.js';
import { mentionsIn } from './unbound-files.js';
import { Judge } from './verdicts.js';

/** What a word in a line may be the name of, where there are no bindings to say. */
const CALLED_NAME = /[\p{L}_$][\p{L}\p{N}_$]*(?=\s*\()/u;

class ReferenceSearch {
  readonly #r: TermResolver;
  readonly #found = new Map<string, Findings>();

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
    return [...this.#found]
      .map(([path, all]): [string, Findings] => [
        path,
        this.#isWanted(path) ? all : { ...all, uses: [], overrides: [] },
      ])
      .sort(([a], [b]) => comparePaths(a, b))
      .map(([path, findings]) => foundUses(tree.run, query, tree.found(path), findings));
  }

  #isWanted(path: string): boolean {
    return scopeFilter(this.query.within).admits(path);
  }

  #entryFor(path: string): Findings {
    if (!this.#found.has(path)) this.#found.set(path, { uses: [], overrides: [], definitions: [] });
    return this.#found.get(path) as Findings;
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
    const { roles } = query;
    if (roles?.includes('extends')) await this.#addImplementers(targets);
    if (query.is_probe) return;
    const findingsIn = (path: string): Findings => this.#entryFor(path);
    await addOverrides({ r: this.#r, tree, targets, files: bound, roles, found: this.#found, findingsIn });
    if (roles) return;
    const paths = [...bound.map(({ path }) => path), ...unbound].filter((path) => this.#isWanted(path));
    for (const [path, lines] of await linesInText(tree, this.sources, paths.sort(comparePaths), bound, written))
      findingsIn(path).in_text = { name: written, lines };
  }

  async #addImplementers(targets: Site[]): Promise<void> {
    for (const target of targets.filter(isImplementedUnnamed))
      for (const type of await implementersOf(this.#r, this.tree, target))
        this.#entryFor(type.file.path).uses.push(useAt(type, 'extends', 'perhaps'));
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
    const definedIn = (path: string): FoundDefinition[] =>
      mentions.get(path)?.definitions.map(({ definition }) => definition) ?? [];
    const typeOf = ({ name }: FoundDefinition): string | undefined => name.split(/\.|::/).at(-2);
    const chosen = definedIn(at?.path ?? '').filter(isChosen);
    const fits = (one: FoundDefinition): boolean =>
      mayDefine && (chosen.length > 0 ? chosen.includes(one) : !type || typeOf(one) === type);
    const fitting = [...mentions.keys()].flatMap(definedIn).filter(fits);
    // Parents are not known here, so any other type's method of that name may be an override.
    const isMethod = (one: FoundDefinition): boolean => one.kind === 'method';
    const listsOverrides = wantsDefinitions(this.query.roles) && fitting.some(isMethod);
    for (const [path, { uses, definitions }] of mentions) {
      const overrides = definitions
        .filter(({ definition }) => listsOverrides && isMethod(definition) && !fits(definition))
        .map(
          ({ definition: { key: _, ...symbol }, spot }): Use => ({
            ...spot,
            symbol,
            role: 'definition',
            verdict: 'perhaps',
          }),
        );
      Object.assign(this.#entryFor(path), { uses, overrides, definitions: definedIn(path).filter(fits) });
    }
    return fitting.length > 0;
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
        if (!aliases.names.includes(name) && !isAlias) return [];
        const use = useOf(file, term, verdict);
        use.term = id;
        if (verdict === 'certain' && (judge.hasSeveral || this.query.wants_owners))
          use.owners = judge.keysMeantBy(file, id);
        return use;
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
