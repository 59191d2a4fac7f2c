// Which of several functions of one name a call means. One is dropped only where it surely does not fit, or where
// another surely fits better.
import { MANY_ARGUMENTS, type Term } from '../bindings/binding-model.js';
import { substitute } from './generics.js';
import { includesType, lineageOf } from './lineage.js';
import {
  type BoundFile,
  type Declared,
  declared,
  type Fit,
  type Instance,
  type Meaning,
  type Resolver,
  type Site,
} from './meanings.js';
import { containerOf } from './symbols.js';

const BY_WEAKNESS: Fit[] = ['same', 'subtype', 'converted', 'perhaps', 'no'];
const weakest = (fits: Fit[]): Fit => BY_WEAKNESS.findLast((fit) => fits.includes(fit)) ?? 'same';
const isSure = (fit: Fit): boolean => fit === 'same' || fit === 'subtype';
const isVariadic = ({ declaration }: Site): boolean => declaration.arity?.[1] === MANY_ARGUMENTS;

export function takesArguments({ declaration }: Site, { hasArguments, list }: Term): boolean {
  const [least, most] = declaration.arity ?? [0, MANY_ARGUMENTS];
  return !hasArguments || (least <= list.length && list.length <= most);
}

function fitOfOne(r: Resolver, file: BoundFile, given: Meaning, wanted: Meaning): Fit {
  const { fit, finals } = file.ecosystem.library;
  if (wanted.is === 'instance' && wanted.declaration.kind === 'typeParameter') return 'perhaps';
  if (given.is === 'library' && given.form === 'value') {
    if (wanted.is !== 'library') return wanted.is === 'instance' ? 'no' : 'perhaps';
    if (given.name !== wanted.name) return fit?.(given.name, wanted.name) ?? 'perhaps';
    const [element, wantedElement] = [given.typeArguments[0], wanted.typeArguments[0]];
    return element && wantedElement && finals?.test(given.name) ? fitOf(r, file, element, wantedElement) : 'same';
  }
  if (given.is === 'declared') return wanted.is === 'library' && finals?.test(wanted.name) ? 'no' : 'perhaps';
  if (given.is !== 'instance' || given.declaration.kind === 'typeParameter') return 'perhaps';
  const lineage = lineageOf(r, given);
  if (wanted.is === 'instance') {
    if (given.declaration === wanted.declaration) return 'same';
    return includesType(lineage, wanted) ? 'subtype' : lineage.some(({ is }) => is === 'unknown') ? 'perhaps' : 'no';
  }
  if (wanted.is !== 'library') return 'perhaps';
  if (lineage.some((one) => one.is === 'library' && one.name === wanted.name)) return 'subtype';
  const own = fit?.(undefined, wanted.name) ?? 'perhaps';
  const isClosed = given.declaration.kind !== 'enum' && lineage.every(({ is }) => is === 'instance');
  return own === 'perhaps' && isClosed ? 'no' : own;
}

function fitOf(r: Resolver, file: BoundFile, given: Meaning[], [wanted, other]: Meaning[]): Fit {
  if (!wanted || other || given.length === 0) return 'perhaps';
  const fits = given.map((one) => fitOfOne(r, file, one, wanted));
  return fits.includes('no') && fits.some((fit) => fit !== 'no') ? 'perhaps' : weakest(fits);
}

function parameterTypes(r: Resolver, { file, declaration, typeArguments }: Declared): Meaning[][] {
  return (declaration.parameters ?? []).map((type) => substitute(r.valuesOf(file, type), typeArguments));
}

function fitOfCall(r: Resolver, file: BoundFile, given: Meaning[][], callee: Declared): Fit {
  const wanted = parameterTypes(r, callee);
  // A receiver that is passed as an argument comes before the parameters.
  const passed = isVariadic(callee) ? given : given.slice(given.length - wanted.length);
  const fits = passed.map((one, i) => {
    const fit = fitOf(r, file, one, wanted[Math.min(i, wanted.length - 1)] ?? []);
    // The last argument may be an array of all the rest.
    const mayBeAll = isVariadic(callee) && i === wanted.length - 1 && i === given.length - 1;
    return mayBeAll && one.some((value) => value.is === 'library' && value.name === 'array') ? 'perhaps' : fit;
  });
  return weakest(fits);
}

/** Whether two methods take the same types, so that one overrides the other. */
export function hasSameParameters(r: Resolver, a: Declared, b: Declared): boolean {
  const spelling = (method: Declared): string =>
    parameterTypes(r, method)
      .map(([type]) => nameOf(type))
      .join() + isVariadic(method);
  const nameOf = (type: Meaning | undefined): string => {
    if (type?.is === 'library') return type.name === 'array' ? `${nameOf(type.typeArguments[0]?.[0])}[]` : type.name;
    return type?.is === 'instance' && type.declaration.kind !== 'typeParameter' ? type.declaration.name : 'Object';
  };
  return a.declaration.parameters?.length === b.declaration.parameters?.length && spelling(a) === spelling(b);
}

/** Whether `method` takes what `inherited` does, with the type arguments that `lineage` gives the type of `inherited`. */
export function takesSameAs(r: Resolver, method: Site, inherited: Site, lineage: Meaning[]): boolean {
  const type = containerOf(inherited);
  if (!type || type.declaration === containerOf(method)?.declaration) return false;
  const asParent = lineage.find(
    (one): one is Instance => one.is === 'instance' && one.declaration === type.declaration,
  );
  return hasSameParameters(r, declared(method.file, method.declaration), {
    ...declared(inherited.file, inherited.declaration),
    ...(asParent && { typeArguments: asParent.typeArguments }),
  });
}

export function chooseOverloads(r: Resolver, file: BoundFile, use: Term, meanings: Meaning[]): Meaning[] {
  const callees = meanings.filter(
    (one): one is Declared => one.is === 'declared' && one.declaration.arity !== undefined,
  );
  if (!use.hasArguments || callees.length === 0) return meanings;
  const others = meanings.filter((one) => !callees.includes(one as Declared));
  const counted = callees.filter((callee) => takesArguments(callee, use));
  if (counted.length < 2) return counted.length + others.length > 0 ? [...counted, ...others] : [{ is: 'unknown' }];
  const given = use.list.map((argument) => r.valuesOf(file, argument));
  const fits = new Map(counted.map((callee) => [callee, fitOfCall(r, file, given, callee)]));
  const viable = counted.filter((callee) => fits.get(callee) !== 'no');
  const beats = (better: Declared, worse: Declared): boolean => {
    const [fit, worseFit] = [fits.get(better) as Fit, fits.get(worse) as Fit];
    if (fit === 'perhaps' || (isVariadic(better) && !isVariadic(worse))) return false;
    if (isVariadic(worse) && !isVariadic(better)) return true;
    if (fit === 'converted') return false;
    if (worseFit === 'converted' || (fit === 'same' && worseFit !== 'same')) return true;
    return fitOfCall(r, file, parameterTypes(r, better), worse) === 'subtype' && isSure(fit);
  };
  const best = viable.filter((callee) => !viable.some((other) => other !== callee && beats(other, callee)));
  return [...(best.length > 0 ? best : counted), ...others];
}
