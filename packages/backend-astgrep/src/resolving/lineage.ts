// The types whose members a value has: its own, and then its parents'.
import type { Declaration } from '../bindings/binding-model.js';
import { substitute } from './generics.js';
import { type BoundFile, type Instance, instanceAt, type Meaning, type Resolver, type Site } from './meanings.js';
import { containerOf, isSameSymbol, scopeOf } from './symbols.js';

/** No real type has more ancestors. Past this many, the others count as unknown. */
const MAX_TYPES = 2000;

/** The declarations that make up a type. TypeScript merges interfaces of one name, and a class with them. */
export function partsOf({ file, declaration }: Site): Declaration[] {
  if (declaration.name === '' || !file.ecosystem.mergesSpaces) return [declaration];
  const parts = file.bindings.declaredIn(declaration.scope, declaration.name);
  return parts.filter((part) => part === declaration || part.members !== undefined);
}

/** The type or the object that a scope adds members to, if it is `type`. */
export function extendedBy(r: Resolver, file: BoundFile, scope: number, type: Site): Meaning | undefined {
  const owners = r.valuesOf(file, file.bindings.scope(scope).extends);
  return owners.find((owner) => (owner.is === 'instance' || owner.is === 'declared') && isSameSymbol(owner, type));
}

function parentsOf(r: Resolver, type: Instance): Meaning[] {
  const { file, typeArguments } = type;
  const written = partsOf(type).flatMap(({ parents = [] }) => parents);
  for (const scope of file.bindings.summary.extensions) {
    const implemented = file.bindings.scope(scope).implements;
    if (implemented !== undefined && extendedBy(r, file, scope, type)) written.push(implemented);
  }
  return substitute(
    written.flatMap((parent) => r.valuesOf(file, parent)),
    typeArguments,
  );
}

/** Nearest first. A parent that is not in the tree stands there as what is known of it. */
export function lineageOf(r: Resolver, type: Instance): Meaning[] {
  const lineage: Meaning[] = [];
  const seen = new Set<Declaration>();
  // Classes are searched depth first. Embedded types and traits are searched level by level.
  const isDepthFirst = type.file.ecosystem.hasOverrides;
  const isChildOf = (child: Meaning, { declaration }: Instance): boolean =>
    child.is === 'instance' &&
    !seen.has(child.declaration) &&
    parentsOf(r, child).some((parent) => parent.is === 'instance' && parent.declaration === declaration);
  for (const open: Meaning[] = [type]; open.length > 0; ) {
    const next = open.shift() as Meaning;
    if (lineage.length === MAX_TYPES) return [...lineage, { is: 'unknown' }];
    if (next.is === 'instance') {
      // A parent that several share comes after all of them.
      if (seen.has(next.declaration) || (isDepthFirst && open.some((one) => isChildOf(one, next)))) continue;
      seen.add(next.declaration);
      open.splice(isDepthFirst ? 0 : open.length, 0, ...parentsOf(r, next));
    }
    lineage.push(next);
  }
  return lineage;
}

/** The lineage of the type that a member is declared in or added to, and of the interface that its block implements. */
export function lineageOfMember(r: Resolver, member: Site): Meaning[] {
  const { extends: extended, implements: implemented } = scopeOf(member);
  const container = containerOf(member);
  const written = [extended, implemented].flatMap((type) => (type === undefined ? [] : r.valuesOf(member.file, type)));
  const types = container ? [instanceAt(container)] : written;
  return types.flatMap((type) => (type.is === 'instance' ? lineageOf(r, type) : type));
}

export function includesType(lineage: Meaning[], type: Site): boolean {
  return lineage.some((one) => one.is === 'instance' && isSameSymbol(one, type));
}
