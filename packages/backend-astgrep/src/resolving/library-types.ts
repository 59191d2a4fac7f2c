// What comes out of a language's own containers, which no file in the tree declares.
import { builtIn, type Library, type LibraryRules, library, type Meaning, NOT_KNOWN, UNKNOWN } from './meanings.js';

/** The name of any container that a method gives, whose real type doesn't matter. */
const SOME_CONTAINER = 'container';

const containerOf = (items: Meaning[]): Meaning[] => [builtIn(SOME_CONTAINER, items)];
const pairOf = (key: Meaning[], value: Meaning[]): Meaning[] => [builtIn('tuple', key, value)];

export function elementOf(rules: LibraryRules, { name, typeArguments }: Library): Meaning[] {
  if (name === 'tuple') return typeArguments.flat();
  if (rules.maps.test(name)) return typeArguments[1] ?? NOT_KNOWN;
  return name === SOME_CONTAINER || rules.containers.test(name) ? (typeArguments[0] ?? NOT_KNOWN) : NOT_KNOWN;
}

/** What a loop over a container gives. */
export function itemOf(rules: LibraryRules, container: Library): Meaning[] {
  const isMap = rules.maps.test(container.name);
  const keys = isMap ? (container.typeArguments[0] ?? NOT_KNOWN) : NOT_KNOWN;
  if (rules.loopsInPairs === 'always' || (isMap && rules.loopsInPairs))
    return pairOf(keys, elementOf(rules, container));
  return isMap ? keys : elementOf(rules, container);
}

/** `returned` gives what the call's callback returns. */
function resultOfMethod(rules: LibraryRules, owner: Library, name: string, returned: () => Meaning[]): Meaning[] {
  if (rules.keepType?.test(name)) return [owner];
  const [element] = elementOf(rules, owner);
  if (element === UNKNOWN && !rules.giveMapped?.test(name)) return NOT_KNOWN;
  if (rules.giveElement.test(name)) return elementOf(rules, owner);
  if (rules.giveElements?.test(name)) return containerOf(elementOf(rules, owner));
  if (rules.giveItems?.test(name)) return containerOf(itemOf(rules, owner));
  if (rules.giveSame?.test(name)) return [owner];
  if (rules.giveMapped?.test(name) && (owner.name === SOME_CONTAINER || rules.containers.test(owner.name)))
    return containerOf(returned());
  const keys = rules.maps.test(owner.name) ? (owner.typeArguments[0] ?? NOT_KNOWN) : NOT_KNOWN;
  return rules.givePairs?.test(name) ? containerOf(pairOf(keys, elementOf(rules, owner))) : NOT_KNOWN;
}

export function resultOfLibrary(
  rules: LibraryRules,
  callee: Library,
  first: () => Meaning[],
  returned: () => Meaning[],
): Meaning[] {
  const { form, name, owner } = callee;
  if (form === 'member' && owner) return resultOfMethod(rules, owner, name, returned);
  if (form !== 'name') return NOT_KNOWN;
  if (rules.functions?.test(name))
    return first().flatMap((one) => (one.is === 'library' ? resultOfMethod(rules, one, name, returned) : UNKNOWN));
  if (owner?.form === 'name' && /^(?:new|clone|with_capacity)$/.test(name)) {
    if (rules.pointers?.test(owner.name)) return first();
    return [
      library('value', owner.name, {
        typeArguments: name === 'new' && /(?:Cell|Mutex|Lock)$/.test(owner.name) ? [first()] : [],
      }),
    ];
  }
  return rules.constructors?.test(name) ? [library('value', name, { isExact: true })] : NOT_KNOWN;
}

/** The type of a parameter of a library's function, or of a type of function. */
export function parameterOfLibrary(rules: LibraryRules, callee: Library, position: number): Meaning[] {
  const { form, name, owner, typeArguments } = callee;
  if (form === 'member' && owner && position === 0 && rules.passItems?.test(name) && !rules.maps.test(owner.name))
    return [builtIn('callback', itemOf(rules, owner))];
  const isCallback = form === 'value' && (name === 'callback' || rules.callbacks?.test(name));
  return (isCallback && typeArguments[position]) || NOT_KNOWN;
}
