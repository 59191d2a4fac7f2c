// Java: a package is the folders that end in its name, under any source root, and a public type has a file of its name.
import { baseName, escapeRegex, parentPath } from '@grepkit/core';
import { Space } from '../bindings/binding-model.js';
import { type Ecosystem, type Fit, library, type Module, type Tree, UNKNOWN } from '../resolving/meanings.js';
import { stemOf } from './paths.js';

/** Each converts to those after it with no cast. */
const NUMBERS = ['byte', 'short', 'int', 'long', 'float', 'double'];
const BOXES: Record<string, string> = {
  byte: 'Byte',
  short: 'Short',
  int: 'Integer',
  long: 'Long',
  float: 'Float',
  double: 'Double',
  char: 'Character',
  boolean: 'Boolean',
};
const PRIMITIVES = Object.keys(BOXES);
const FINALS = new RegExp(
  `^(?:${[...Object.entries(BOXES).flat(), 'String', 'StringBuilder', 'Class', 'Optional', 'array'].join('|')})$`,
);
/** Types of java.lang that are too common to look for in each package. */
const BUILT_IN =
  /^(?:Object|Math|System|Thread|Runnable|Iterable|Comparable|CharSequence|Throwable|Override|Deprecated|SuppressWarnings|(?:Runtime|Illegal\w+|Unsupported\w+|NullPointer|Interrupted)?Exception)$/;

function widens(from: string, to: string): boolean {
  const start = from === 'char' ? NUMBERS.indexOf('short') : NUMBERS.indexOf(from);
  return start >= 0 && NUMBERS.indexOf(to) > start;
}

function fit(given: string | undefined, wanted: string): Fit {
  const isPrimitive = given !== undefined && PRIMITIVES.includes(given);
  if (wanted === 'Object') return isPrimitive ? 'converted' : 'subtype';
  if (given === undefined) return FINALS.test(wanted) ? 'no' : 'perhaps';
  if (widens(given, wanted)) return 'subtype';
  const unboxed = PRIMITIVES.find((primitive) => BOXES[primitive] === given);
  if ((isPrimitive && BOXES[given] === wanted) || (unboxed && (unboxed === wanted || widens(unboxed, wanted))))
    return 'converted';
  if (FINALS.test(wanted)) return 'no';
  return FINALS.test(given) &&
    !/^(?:CharSequence|Comparable|Serializable|Number|Appendable|Cloneable|\w*Type|AnnotatedElement)$/.test(wanted)
    ? 'no'
    : 'perhaps';
}

function filesNamed(tree: Tree, name: string): string[] {
  const byName = tree.once('java files', () => {
    const files = new Map<string, string[]>();
    for (const path of tree.search('*.java')) files.set(baseName(path), [...(files.get(baseName(path)) ?? []), path]);
    return files;
  });
  return byName.get(`${name}.java`) ?? [];
}

/** The files that declare a public type. A file is in the package that it says it is in, wherever it lies. */
function filesOfType(tree: Tree, packageName: string, name: string): string[] {
  const inFolder = `/${packageName.replaceAll('.', '/')}`;
  const all = filesNamed(tree, name);
  const likely = all.filter((path) => `/${parentPath(path)}`.endsWith(inFolder));
  return tree
    .files(likely.length > 0 ? likely : all)
    .flatMap(({ path, bindings }) => ((bindings.summary.packageName ?? '') === packageName ? path : []));
}

const packageNamed = (name: string): Module => ({ is: 'module', name, paths: [] });

export const java: Ecosystem = {
  resolve: (_, __, specifier) => packageNamed(specifier),
  filesOf: (tree, module, name) => filesOfType(tree, module.name, name),
  submodule(_, module, name, space) {
    if (space === Space.callable) return UNKNOWN;
    return /^\p{Lu}/u.test(name) ? library('name', name) : packageNamed(`${module.name}.${name}`);
  },
  neighbours(tree, { path, bindings }, { name, space }) {
    if (!(space & Space.type) || !/^\p{Lu}/u.test(name)) return [];
    const beside = tree.filesIn(parentPath(path)).filter((one) => one.endsWith('.java'));
    const own = beside.filter((one) => stemOf(one) === name);
    if (own.length > 0 || FINALS.test(name) || BUILT_IN.test(name)) return own;
    const elsewhere = filesOfType(tree, bindings.summary.packageName ?? '', name);
    // A type that is not public may be in any file of its package.
    return elsewhere.length > 0 ? elsewhere : beside;
  },
  unbound: (_, __, { name, space }) =>
    space & Space.type && /^\p{Ll}/u.test(name) ? packageNamed(name) : library('name', name),
  importPattern: (_, { path, bindings }) =>
    `\\b${escapeRegex(stemOf(path))}\\b|\\b${escapeRegex(bindings.summary.packageName ?? '')}\\.\\*`,
  unitOf: ({ path }) => path,
  mayReach: (file, _, { file: own, declaration }) => !declaration.isPrivate || file === own,
  bareMembers: 'in its methods',
  hasOverrides: true,
  hasOverloads: true,
  keepsImports: true,
  importsTypes: true,
  library: {
    containers:
      /^(?:array|\w*(?:List|Set|Queue|Deque)|Collection|Iterable|Iterator|Stream|Optional|Stack|Vector|Supplier|ThreadLocal|\w*Reference|\w*Future)$/,
    maps: /^(?:\w*(?<!Multi)Map|Entry)$/,
    callbacks: /^(?:Consumer|BiConsumer|Function|BiFunction|Predicate|BiPredicate|UnaryOperator|Comparator)$/,
    finals: FINALS,
    giveElement:
      /^(?:get|getFirst|getLast|getValue|getOrDefault|computeIfAbsent|next|peek\w*|poll\w*|pop|remove(?:First|Last)|orElse\w*|join)$/,
    giveElements: /^(?:values|stream|iterator|findFirst|findAny|toList|asList)$/,
    giveItems: /^keySet$/,
    giveSame: /^(?:filter|sorted|distinct|limit|skip|subList|reverse)$/,
    passItems: /^(?:forEach|map|flatMap|filter|anyMatch|allMatch|noneMatch|ifPresent|removeIf)$/,
    fit,
  },
};
