// The members of a type: those in its body, those added to it elsewhere, and those of its parents.
import type { Declaration } from '../bindings/binding-model.js';
import { infer, merged } from './generics.js';
import { extendedBy, lineageOf, partsOf } from './lineage.js';
import {
  type BoundFile,
  type Declared,
  declared,
  type Instance,
  type Meaning,
  type Resolver,
  SELF,
} from './meanings.js';
import { hasSameParameters } from './overloads.js';
import { scopeOf } from './symbols.js';

export interface MemberQuestion {
  name: string;
  space: number;
  /** The file that asks, which may itself add members. */
  from: BoundFile;
}

interface Search extends MemberQuestion {
  isStatic: boolean;
}

function addedMembers(r: Resolver, type: Instance, file: BoundFile, { name, space, isStatic }: Search): Declared[] {
  if (file.bindings.summary.extensions.length === 0) return [];
  return [...file.bindings.declarationsOf(name)].flatMap(([scope, declarations]) => {
    const owner = file.bindings.scope(scope).extends ? extendedBy(r, file, scope, type) : undefined;
    if (!owner || (file.ecosystem.separatesStatics && isStatic !== (owner.is === 'declared'))) return [];
    // The block has its own names for the type's parameters.
    const typeArguments = new Map<string, Meaning[]>();
    infer([owner], [type], typeArguments);
    return declarations.filter((one) => one.space & space).map((one) => ({ ...declared(file, one), typeArguments }));
  });
}

function ownMembers(r: Resolver, type: Instance, search: Search): Declared[] {
  const { file, typeArguments } = type;
  const { name, space, isStatic, from } = search;
  const fits = (part: Declaration, one: Declaration): boolean =>
    (one.space & space) !== 0 &&
    (!file.ecosystem.separatesStatics || isStatic === (one.isStatic === true || part.kind === 'module'));
  const inBody = partsOf(type).flatMap((part) =>
    (part.members === undefined ? [] : file.bindings.declaredIn(part.members, name))
      .filter((one) => fits(part, one))
      .map((one) => ({ ...declared(file, one), typeArguments })),
  );
  if (inBody.length > 0) return inBody;
  const addedIn = (files: (BoundFile | undefined)[]): Declared[] =>
    [...new Set(files)].flatMap((one) => (one ? addedMembers(r, type, one, search) : []));
  const isInherent = (member: Declared): boolean => scopeOf(member).implements === undefined;
  let added = addedIn([file, from]);
  if (!added.some(isInherent) && type.declaration.name !== '' && type.declaration.kind !== 'typeParameter') {
    const others = file.ecosystem.extenders?.(r.tree, file, name) ?? [];
    added = addedIn([file, from, ...r.tree.files(others)]);
  }
  return added.some(isInherent) ? added.filter(isInherent) : added;
}

/** A trait's own method, for a type that the trait's file, or the asking one, says implements it. */
function providedMembers(r: Resolver, type: Instance, search: Search): Declared[] {
  const paths = type.file.ecosystem.extenders?.(r.tree, type.file, search.name) ?? [];
  return [...new Set([search.from, ...r.tree.files(paths)])].flatMap((file) =>
    file.bindings.summary.extensions.flatMap((scope) => {
      const implemented = file.bindings.scope(scope).implements;
      if (implemented === undefined || !extendedBy(r, file, scope, type)) return [];
      return r.valuesOf(file, implemented).flatMap((one) => (one.is === 'instance' ? ownMembers(r, one, search) : []));
    }),
  );
}

/** With `isStatic`, the members of the type itself and not of its instances. There is always some meaning. */
export function membersOf(r: Resolver, receiver: Instance, question: MemberQuestion, isStatic = false): Meaning[] {
  const search = { ...question, isStatic };
  const { hasOverloads } = receiver.file.ecosystem;
  let found = receiver.isParent ? [] : ownMembers(r, receiver, search);
  const isSettled = (): boolean =>
    found.some(({ declaration }) => !declaration.isAssigned && !(hasOverloads && declaration.arity));
  const ancestors = isSettled() ? [] : lineageOf(r, receiver).slice(1);
  let isInDoubt = false;
  for (const ancestor of ancestors) {
    isInDoubt ||= ancestor.is === 'unknown' && found.length === 0;
    if (ancestor.is !== 'instance') continue;
    const inherited = ownMembers(r, ancestor, search);
    // What is only assigned here may be declared by a parent, and is then the parent's.
    if (!hasOverloads) found = inherited.length > 0 ? inherited : found;
    else found.push(...inherited.filter((one) => !found.some((near) => hasSameParameters(r, near, one))));
    if (isSettled()) break;
  }
  if (found.length === 0) found = providedMembers(r, receiver, search);
  if (found.length === 0) {
    if (isInDoubt) return [{ is: 'unknown' }];
    return [
      { is: 'absent', name: question.name, receiver, mayBeInherited: ancestors.some(({ is }) => is === 'library') },
    ];
  }
  const hasDeclared = found.some(
    ({ declaration }) => !declaration.isAssigned && (declaration.isTyped || declaration.returns !== undefined),
  );
  const self = new Map([[SELF, [{ ...receiver, isParent: false, isExact: receiver.isExact && !receiver.isParent }]]]);
  const members = found
    .filter(({ declaration }) => !hasDeclared || !declaration.isAssigned)
    .map((member) => ({ ...member, receiver, typeArguments: merged(member.typeArguments, self) }));
  return isInDoubt ? [...members, { is: 'unknown' }] : members;
}
