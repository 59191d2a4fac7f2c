// Type parameters: what they stand for in one place, and putting that in for them.
import { type Meaning, SELF, type TypeArguments } from './meanings.js';

/** A type that holds itself, as in `Node<Node<T>>`, would otherwise grow without end. */
const MAX_DEPTH = 6;

export function merged(outer: TypeArguments, inner: TypeArguments): TypeArguments {
  return outer.size === 0 ? inner : inner.size === 0 ? outer : new Map([...outer, ...inner]);
}

export function named(names: string[] = [], values: Meaning[][]): TypeArguments {
  return new Map(values.slice(0, names.length).map((value, i) => [names[i] as string, value]));
}

export function substitute(meanings: Meaning[], given: TypeArguments, depth = 0): Meaning[] {
  if (given.size === 0 || depth > MAX_DEPTH) return meanings;
  const within = (inner: Meaning[]): Meaning[] => substitute(inner, given, depth + 1);
  return meanings.flatMap((meaning): Meaning | Meaning[] => {
    if (meaning.is === 'library') return { ...meaning, typeArguments: meaning.typeArguments.map(within) };
    if (meaning.is !== 'instance' && meaning.is !== 'declared') return meaning;
    const { kind, name } = meaning.declaration;
    const standsFor = meaning.is === 'instance' && meaning.isSelf ? SELF : kind === 'typeParameter' ? name : '';
    const value = given.get(standsFor);
    if (value) return meaning.is === 'instance' ? value : classesOf(value);
    const own = new Map([...meaning.typeArguments].map(([key, inner]) => [key, within(inner)]));
    // A function, or a type with no name, is written among the type parameters around it, and may use them.
    return { ...meaning, typeArguments: meaning.is === 'declared' || name === '' ? merged(given, own) : own };
  });
}

export function classesOf(instances: Meaning[]): Meaning[] {
  return instances.map((one) => {
    if (one.is !== 'instance') return { is: 'unknown' };
    return { is: 'declared', file: one.file, declaration: one.declaration, typeArguments: one.typeArguments };
  });
}

/** Works out type parameters from a type that uses them and a value of that type. The first answer for each stands. */
export function infer(wanted: Meaning[], given: Meaning[], found: Map<string, Meaning[]>, depth = 0): void {
  const [value] = given;
  for (const type of value && depth < MAX_DEPTH ? wanted : []) {
    if (type.is === 'library' && value?.is === 'library' && type.typeArguments.length === value.typeArguments.length) {
      for (const [i, inner] of type.typeArguments.entries())
        infer(inner, value.typeArguments[i] ?? [], found, depth + 1);
    }
    if (type.is !== 'instance' && type.is !== 'declared') continue;
    const { kind, name } = type.declaration;
    if (kind === 'typeParameter' && !found.has(name) && value?.is !== 'unknown') {
      if (type.is === 'instance')
        found.set(
          name,
          given.map((one) => (one.is === 'instance' ? { ...one, isExact: false } : one)),
        );
      else if (value?.is === 'declared') found.set(name, [{ ...value, is: 'instance' }]);
    } else if (value?.is === 'instance' && value.declaration === type.declaration) {
      for (const [key, inner] of type.typeArguments) infer(inner, value.typeArguments.get(key) ?? [], found, depth + 1);
    }
  }
}
