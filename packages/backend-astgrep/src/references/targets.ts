// Which symbols a request means, from its name and its place.
import { baseName, parentPath, type ReferencesQuery, SearchError } from '@grepkit/core';
import { type Declaration, NOWHERE, Op, Space } from '../bindings/binding-model.js';
import { type BoundFile, declared, instanceAt, type Meaning, type Resolver, type Site } from '../resolving/meanings.js';
import { lookUpMember } from '../resolving/names.js';
import { containerName, containerOf, isMember, isTopLevel, keyOf } from '../resolving/symbols.js';

const NEVER_ASKED_FOR = new Set<Declaration['kind']>(['alias', 'parameter', 'typeParameter']);

export function sitesNamed(file: BoundFile, name: string): Site[] {
  return [...file.bindings.declarationsOf(name).values()].flat().map((declaration) => ({ file, declaration }));
}

/** Whether it is a definition that a bare name would be taken to mean. A local variable needs a place. */
function isDefinition(site: Site): boolean {
  const { kind, at, returns } = site.declaration;
  if (NEVER_ASKED_FOR.has(kind) || at === NOWHERE) return false;
  if (kind === 'variable' || kind === 'constant') return isTopLevel(site) || containerOf(site) !== undefined;
  return returns !== undefined || containerOf(site)?.declaration.name !== '' || containerName(site) !== '';
}

/** A symbol may be qualified by its type, and before that by its module, as in `store.Cart.total`. */
function isIn(site: Site, containers: string[]): boolean {
  const { path, bindings } = site.file;
  const stem = baseName(path).replace(/\..*/, '');
  const own = containerName(site).split('.').filter(Boolean);
  const folders = parentPath(path).split('/');
  const modules = [[...folders, stem], folders, bindings.summary.packageName?.split('.') ?? []];
  const written = `.${containers.filter((name) => name !== 'crate' && name !== 'prototype').join('.')}`;
  // A class often has the name of its file, and then the name means the class.
  return [own, ...modules.map((module) => [...module, ...own])].some(
    (names) => `.${names.join('.')}`.endsWith(written) || written === '.',
  );
}

const sitesAmong = (meanings: Meaning[]): Site[] => meanings.filter((one) => one.is === 'declared');

/** A member that is only assigned may be declared by a parent, which is then its definition. */
function ownerOf(r: Resolver, site: Site): Site[] {
  const container = site.declaration.isAssigned ? containerOf(site) : undefined;
  if (!container) return [site];
  const receiver = instanceAt(container);
  const found = sitesAmong(
    lookUpMember(r, receiver, { name: site.declaration.name, space: Space.any, from: site.file, use: 0 }),
  );
  return found.length > 0 ? found : [site];
}

export interface Placed {
  /** The name that stands at the place. */
  name: string;
  /** None if it is declared outside the tree. Nothing if that can't be told. */
  sites: Site[] | undefined;
}

/** What is declared or used on a line. With no line, it is what the file declares or uses. */
export function symbolAt(
  r: Resolver,
  file: BoundFile,
  line: number | undefined,
  symbol: ReferencesQuery['symbol'],
): Placed | undefined {
  const { bindings } = file;
  const isHere = ({ at }: { at: number }): boolean =>
    at !== NOWHERE && (line === undefined || bindings.lineOf(at) === line);
  const all = symbol
    ? sitesNamed(file, symbol.name)
    : bindings.declarations().map((declaration) => ({ file, declaration }));
  const named = all.filter(({ declaration }) => declaration.name !== '' && declaration.kind !== 'alias');
  const fitting = named.filter((site) => !symbol || isIn(site, symbol.containers));
  const here = named
    .filter(({ declaration }) => isHere(declaration))
    .sort((a, b) => a.declaration.at - b.declaration.at);
  const preferred = here.filter((site) => isDefinition(site) && fitting.includes(site));
  const uses = (symbol ? bindings.usesOf(symbol.name) : bindings.usesOnLine(line ?? 0)).filter((id) =>
    isHere(bindings.term(id)),
  );
  const chosen = preferred.length > 0 || line === undefined ? preferred : here;
  const [first] = chosen;
  if (first)
    return { name: first.declaration.name, sites: (symbol ? chosen : [first]).flatMap((site) => ownerOf(r, site)) };

  const isNamed = (id: number): boolean => bindings.term(id).op !== Op.module;
  const use = uses.find((id) => bindings.term(id).role === 'call') ?? uses.findLast(isNamed);
  const alias = all.find(({ declaration }) => declaration.kind === 'alias' && isHere(declaration))?.declaration;
  const terms = symbol && uses.length > 0 ? uses : [use ?? alias?.value].filter((id) => id !== undefined);
  if (terms.length > 0) {
    const meanings = terms.flatMap((id) => r.meaningsOf(file, id));
    const sites = sitesAmong(meanings);
    const isKnown = sites.length > 0 || meanings.every(({ is }) => is === 'library' || is === 'module');
    return { name: symbol?.name ?? bindings.term(terms[0] as number).name, sites: isKnown ? sites : undefined };
  }
  // The line may be a decorator, or lie in the body.
  const covers = ({ declaration }: Site): boolean =>
    line !== undefined &&
    declaration.start !== NOWHERE &&
    bindings.lineOf(declaration.start) <= line &&
    line <= bindings.lineOf(declaration.end);
  const around = fitting.filter((site) => covers(site) && isDefinition(site)).at(-1);
  return around && { name: around.declaration.name, sites: [around] };
}

export function noSymbolAt(path: string, line: number | undefined): SearchError {
  return new SearchError(
    'INVALID_REQUEST',
    `at: no name is declared or used at ${JSON.stringify(`${path}:${line}`)}.`,
    'Give symbol too, or the line on which the name stands.',
  );
}

/** The definitions in `files` that have the name. */
export function definitionsIn(
  r: Resolver,
  files: BoundFile[],
  { name, containers }: NonNullable<ReferencesQuery['symbol']>,
): Site[] {
  const all = files.flatMap((file) => sitesNamed(file, name).filter(isDefinition));
  const fitting = containers.length === 0 ? all : all.filter((site) => isIn(site, containers));
  const members =
    containers.length === 0 ? [] : fitting.filter((site) => containerName(site).endsWith(containers.at(-1) as string));
  if (fitting.length > 0) return (members.length > 0 ? members : fitting).flatMap((site) => ownerOf(r, site));
  // The name may be only an alias of a symbol that has another.
  const aliases =
    containers.length > 0
      ? []
      : files.flatMap((file) =>
          sitesNamed(file, name).filter((site) => site.declaration.kind === 'alias' && !isMember(site)),
        );
  return aliases.flatMap(({ file, declaration }) => sitesAmong(r.meaningsOf(file, declaration.value ?? 0)));
}

/** The members of that name which the types called `type` have from their parents. */
export function inheritedIn(r: Resolver, files: BoundFile[], type: string, name: string): Site[] {
  return files.flatMap((file) =>
    sitesNamed(file, type)
      .filter(isDefinition)
      .flatMap(({ declaration }) => {
        const owner = declared(file, declaration);
        const owners = r
          .heldBy([owner])
          .flatMap((one): Meaning[] => (one.is === 'declared' ? [one, { ...one, is: 'instance' }] : [one]));
        return sitesAmong(
          owners.flatMap((one) => lookUpMember(r, one, { name, space: Space.any, from: file, use: 0 })),
        );
      }),
  );
}

/** `sites` and their twins in `files`, with one for each symbol in each file. A function's last is the one with its body. */
export function withTwins(sites: Site[], files: BoundFile[]): Site[] {
  const keys = new Set(sites.map(keyOf));
  const names = [...new Set(sites.map(({ declaration }) => declaration.name))];
  const twins = [...new Set([...files, ...sites.map(({ file }) => file)])].flatMap((file) =>
    names.flatMap((name) => sitesNamed(file, name)),
  );
  const kept = new Map<string, Site>();
  for (const site of twins.filter((one) => one.declaration.kind !== 'alias' && keys.has(keyOf(one)))) {
    const key = `${site.file.path} ${keyOf(site)}`;
    const earlier = kept.get(key)?.declaration;
    const isBetter = earlier?.isAssigned
      ? !site.declaration.isAssigned
      : /^(?:function|method)$/.test(site.declaration.kind);
    if (!earlier || isBetter) kept.set(key, site);
  }
  return [...kept.values()];
}
