// Interfaces that a type fits by having their members, without naming them. Only names are compared, and in Go the
// number of parameters too, so a fit is never certain.
import { Space } from '../bindings/binding-model.js';
import { lineageOf } from './lineage.js';
import { type Instance, instanceAt, type Meaning, type Resolver, type Site } from './meanings.js';
import { membersOf } from './members.js';

/** The members that an interface asks for, with those of its parents in the tree. */
export function requiredBy(r: Resolver, type: Site): Site[] {
  return lineageOf(r, instanceAt(type)).flatMap((one) => {
    if (one.is !== 'instance') return [];
    const { shape = [], members = 0 } = one.declaration;
    return shape
      .flatMap((name) => one.file.bindings.declaredIn(members, name).slice(0, 1))
      .map((declaration) => ({ file: one.file, declaration }));
  });
}

/** Whether `type` has the member `wanted`, or may have it from a parent outside the tree. */
export function mayHave(r: Resolver, type: Instance, { declaration: wanted }: Site): boolean {
  const fits = (one: Meaning): boolean => {
    if (one.is === 'absent') return one.mayBeInherited;
    if (one.is !== 'declared' || type.file.ecosystem.isDynamic) return true;
    return one.declaration.parameters?.length === wanted.parameters?.length;
  };
  return membersOf(r, type, { name: wanted.name, space: Space.any, from: type.file }).some(fits);
}
