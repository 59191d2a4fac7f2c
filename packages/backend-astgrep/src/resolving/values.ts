// What comes of calling, constructing, indexing or awaiting a value.
import { SIGNATURES, Space, type TermId } from '../bindings/binding-model.js';
import { infer, merged, named, substitute } from './generics.js';
import { elementOf, itemOf, parameterOfLibrary, resultOfLibrary } from './library-types.js';
import { lineageOf } from './lineage.js';
import {
  type BoundFile,
  type Declared,
  type Instance,
  library,
  type Meaning,
  NOT_KNOWN,
  type Resolver,
  UNKNOWN,
} from './meanings.js';
import { membersOf } from './members.js';

const FUNCTIONS = new Set(['function', 'method', 'constructor', 'enumMember']);
const FUTURES = /^(?:Promise|PromiseLike|Awaitable|Future|Task|Coroutine|container)$/;

/** A value of the type that `type` names. */
export function instanceOf(r: Resolver, file: BoundFile, type: Meaning, given: Meaning[][]): Meaning[] {
  if (type.is === 'library') {
    const { pointers, finals } = file.ecosystem.library;
    if (pointers?.test(type.name)) return given[0] ?? NOT_KNOWN;
    if (type.form === 'value') return [type];
    return type.form === 'member'
      ? NOT_KNOWN
      : [library('value', type.name, { typeArguments: given, isExact: finals?.test(type.name) })];
  }
  if (type.is === 'instance') return [type];
  if (type.is !== 'declared') return NOT_KNOWN;
  const { kind, typeParameters, value } = type.declaration;
  const typeArguments = named(typeParameters, given);
  if (kind === 'typeAlias') return substitute(r.valuesOf(type.file, value), typeArguments);
  return [{ is: 'instance', file: type.file, declaration: type.declaration, typeArguments }];
}

/** What a value gives through a member that stands for an operation, or through the type that its own is defined as. */
function through(r: Resolver, value: Instance, member: string): Meaning[] {
  const { file, declaration, typeArguments } = value;
  if (declaration.value !== undefined && declaration.kind === 'struct')
    return substitute(r.valuesOf(file, declaration.value), typeArguments).filter((one) => one.is !== 'instance');
  const found = membersOf(r, value, { name: member, space: Space.any, from: file });
  return r.heldBy(found.filter(({ is }) => is === 'declared'));
}

const orUnknown = (meanings: Meaning[]): Meaning[] => (meanings.length > 0 ? meanings : NOT_KNOWN);

function signaturesOf(r: Resolver, value: Instance): Meaning[] {
  return through(r, value, value.file.ecosystem.assignsToDeclare ? '__call__' : SIGNATURES.call);
}

function returnedBy(r: Resolver, file: BoundFile, callee: Declared, given: TermId[]): Meaning[] {
  const { returns, parameters = [], typeParameters } = callee.declaration;
  const inferred = new Map<string, Meaning[]>();
  const values = r.valuesOf(callee.file, returns);
  // Python lists no type parameters, so there any function may have some.
  const isGeneric = typeParameters?.length || (file.ecosystem.assignsToDeclare && values.some(usesTypeParameter));
  for (const [i, argument] of isGeneric ? given.slice(0, parameters.length).entries() : [])
    infer(r.valuesOf(callee.file, parameters[i]), r.valuesOf(file, argument), inferred);
  return substitute(values, merged(inferred, callee.typeArguments));
}

function usesTypeParameter(type: Meaning): boolean {
  if (type.is === 'library') return type.typeArguments.flat().some(usesTypeParameter);
  return type.is === 'instance' && (type.declaration.kind === 'typeParameter' || type.typeArguments.size > 0);
}

export function resultOf(r: Resolver, file: BoundFile, callee: Meaning, given: TermId[]): Meaning[] {
  const rules = file.ecosystem.library;
  if (callee.is === 'library') {
    const first = (): Meaning[] => r.valuesOf(file, given[0]);
    return resultOfLibrary(rules, callee, first, () => first().flatMap((one) => resultOf(r, file, one, [])));
  }
  if (callee.is === 'absent') return rules.keepType?.test(callee.name) ? [callee.receiver] : NOT_KNOWN;
  if (callee.is === 'instance') {
    if (callee.isSelf && !file.ecosystem.isDynamic) return [callee];
    return orUnknown(
      signaturesOf(r, callee).flatMap((one) => (one.is === 'declared' ? returnedBy(r, file, one, given) : UNKNOWN)),
    );
  }
  if (callee.is !== 'declared') return NOT_KNOWN;
  if (FUNCTIONS.has(callee.declaration.kind)) return returnedBy(r, file, callee, given);
  return instanceOf(r, file, callee, []);
}

export function constructed(r: Resolver, file: BoundFile, type: Meaning, given: Meaning[][]): Meaning[] {
  if (type.is === 'instance')
    return orUnknown(through(r, type, SIGNATURES.construct).flatMap((one) => resultOf(r, file, one, [])));
  // A `Proxy` stands in for a value of any type.
  if (type.is === 'library' && type.name === 'Proxy') return NOT_KNOWN;
  return instanceOf(r, file, type, given).map((one) =>
    one.is === 'instance' || one.is === 'library' ? { ...one, isExact: true } : one,
  );
}

/** What indexing a value gives, or with `isLoop` what looping over it does. */
export function contentOf(r: Resolver, file: BoundFile, value: Meaning, isLoop: boolean): Meaning[] {
  const rules = file.ecosystem.library;
  if (value.is === 'library') return value.form === 'value' ? (isLoop ? itemOf : elementOf)(rules, value) : NOT_KNOWN;
  // In Python, `Box[int]` is still the class.
  if (value.is === 'declared') return value.declaration.kind === 'class' && !isLoop ? [value] : NOT_KNOWN;
  if (value.is !== 'instance') return NOT_KNOWN;
  const own = through(r, value, SIGNATURES.index);
  if (own.length > 0 && value.declaration.value === undefined) return isLoop ? NOT_KNOWN : own;
  const containers = own.length > 0 ? own : lineageOf(r, value).filter(({ is }) => is === 'library');
  return orUnknown(containers.flatMap((one) => contentOf(r, file, one, isLoop)));
}

export function partOf(r: Resolver, file: BoundFile, value: Meaning, position: string): Meaning[] {
  if (value.is === 'library' && value.name === 'tuple') return value.typeArguments[Number(position)] ?? NOT_KNOWN;
  if (value.is !== 'instance' || file.ecosystem.isDynamic) return contentOf(r, file, value, false);
  return orUnknown(
    r.heldBy(
      membersOf(r, value, { name: position, space: Space.value, from: file }).filter(({ is }) => is === 'declared'),
    ),
  );
}

export function awaitedOf(value: Meaning): Meaning[] {
  const isFuture = value.is === 'library' && FUTURES.test(value.name);
  return isFuture ? (value.typeArguments.at(-1) ?? NOT_KNOWN).flatMap(awaitedOf) : [value];
}

export function parameterOf(r: Resolver, file: BoundFile, callee: Meaning, position: number): Meaning[] {
  if (callee.is === 'library') return parameterOfLibrary(file.ecosystem.library, callee, position);
  const signatures = callee.is === 'instance' ? signaturesOf(r, callee) : [callee];
  return orUnknown(
    signatures.flatMap((one) => {
      if (one.is !== 'declared') return UNKNOWN;
      return substitute(r.valuesOf(one.file, one.declaration.parameters?.[position]), one.typeArguments);
    }),
  );
}
