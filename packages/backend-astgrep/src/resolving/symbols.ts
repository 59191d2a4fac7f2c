// Which declarations are one symbol, and what a symbol is called.

import { type BindingScope, type Declaration, Op, Space, type TermId } from '../bindings/binding-model.js';
import type { Bindings } from '../bindings/packed-bindings.js';
import type { BoundFile, Site } from './meanings.js';

export const scopeOf = ({ file, declaration }: Site): BindingScope => file.bindings.scope(declaration.scope);
export const isMember = (site: Site): boolean => scopeOf(site).kind === 'members';

export function isTopLevel({ file, declaration }: Site): boolean {
  return declaration.scope === 0 || declaration.scope === file.bindings.summary.exports;
}

/** The type or the namespace in whose body it is declared. */
export function containerOf(site: Site): Site | undefined {
  const { owner } = scopeOf(site);
  return owner === undefined ? undefined : { file: site.file, declaration: site.file.bindings.declaration(owner) };
}

/** The name that a type or an object is written with. */
function writtenName(file: BoundFile, id: TermId): string {
  const { op, name, subject } = file.bindings.term(id);
  if (op === Op.declared) return file.bindings.declaration(subject).name;
  return op === Op.instance || op === Op.concrete || op === Op.self ? writtenName(file, subject) : name;
}

/** The number of the declaration that a term is, or is an instance of. */
function heldBy(bindings: Bindings, id: TermId): number | undefined {
  const { op, subject } = bindings.term(id);
  if (op === Op.declared) return subject;
  return op === Op.instance || op === Op.concrete ? heldBy(bindings, subject) : undefined;
}

/** For each file, the first named declaration that holds each other one. A file may have thousands of objects. */
const holders = new WeakMap<Bindings, Map<number | undefined, Declaration>>();

/** An object or a type with no name goes by that of the declaration which holds it. */
function holderOf({ file, declaration }: Site): Site | undefined {
  const { bindings } = file;
  if (!holders.has(bindings)) {
    const named = bindings.declarations().filter(({ name, kind }) => name !== '' && kind !== 'alias');
    holders.set(bindings, new Map(named.reverse().map((one) => [heldBy(bindings, one.value ?? 0), one])));
  }
  const holder = holders.get(bindings)?.get(declaration.id);
  return holder && { file, declaration: holder };
}

/** The names of what it is declared in, as in `Outer.Inner`. */
export function containerName(site: Site): string {
  const { extends: extended } = scopeOf(site);
  if (extended !== undefined) return writtenName(site.file, extended);
  const container = containerOf(site);
  const named = container?.declaration.name === '' ? holderOf(container) : container;
  return named ? qualifiedName(named) : '';
}

export function qualifiedName(site: Site): string {
  return [containerName(site), site.declaration.name].filter(Boolean).join('.');
}

function homeOf(site: Site): string {
  const { file, declaration } = site;
  const { bindings, ecosystem } = file;
  if (isTopLevel(site)) return ecosystem.unitOf(file);
  const container = containerOf(site);
  if (container?.declaration.name) return keyOf(container);
  const scope = scopeOf(site);
  const isPlainExtension = scope.extends && scope.implements === undefined && !declaration.isAssigned;
  // Methods that are added to a type, less its type arguments, are the same in each twin of their block or file.
  if (!scope.extends || !isPlainExtension || bindings.term(scope.extends).list.length > 0)
    return `${file.path} ${declaration.scope}`;
  let home = scope.parent;
  while (bindings.scope(home).kind === 'block') home = bindings.scope(home).parent;
  return `${ecosystem.unitOf(file)} ${home} ${writtenName(file, scope.extends)}`;
}

/** Overloads that share a body, merged interfaces and twins under build flags all have one key. */
export function keyOf(site: Site): string {
  const { name, space, at, from, arity, isStatic } = site.declaration;
  const { mergesSpaces, separatesStatics, hasOverloads, assignsToDeclare } = site.file.ecosystem;
  const standsAlone = name === '' || (hasOverloads && arity) || (from !== undefined && !assignsToDeclare);
  const kind = mergesSpaces ? (separatesStatics && isStatic ? Space.value : 0) : space;
  return `${homeOf(site)}\0${name} ${kind} ${standsAlone ? `${at} ${site.declaration.id}` : ''}`;
}

export function isSameSymbol(a: Site, b: Site): boolean {
  // Files with the same text share their declarations.
  if (a.declaration === b.declaration && a.file === b.file) return true;
  return a.declaration.name === b.declaration.name && keyOf(a) === keyOf(b);
}
