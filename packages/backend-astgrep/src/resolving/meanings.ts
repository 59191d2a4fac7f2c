// What a term can be found to mean, and the questions that the parts of the resolver put to each other.
// A term has a list of meanings, any one of which may be the true one.
import type { Declaration, Term, TermId } from '../bindings/binding-model.js';
import type { Bindings } from '../bindings/packed-bindings.js';

export interface BoundFile {
  path: string;
  bindings: Bindings;
  ecosystem: Ecosystem;
}

/** A declaration, with its file. */
export interface Site {
  file: BoundFile;
  declaration: Declaration;
}

/** What each type parameter stands for, by its name. The type of `this` is under `SELF`. */
export type TypeArguments = ReadonlyMap<string, Meaning[]>;
export const SELF = 'this';
const NO_TYPE_ARGUMENTS: TypeArguments = new Map();

/** A symbol itself: a function, a class or a variable. */
export interface Declared extends Site {
  is: 'declared';
  typeArguments: TypeArguments;
  /** The value that it was found to be a member of. */
  receiver?: Instance;
}

/** A value of the declared type. */
export interface Instance extends Site {
  is: 'instance';
  typeArguments: TypeArguments;
  isSelf?: boolean;
  /** It is of no subclass. */
  isExact?: boolean;
  /** It is `super`, so only the type's parents count. */
  isParent?: boolean;
}

export interface Module {
  is: 'module';
  /** A folder or a dotted name, as its ecosystem needs it. */
  name: string;
  paths: string[];
}

/** Something that is declared outside the tree. */
export interface Library {
  is: 'library';
  /** A `name` is exported by a module. A `value` is of the type `name`. A `member` belongs to a value. */
  form: 'module' | 'name' | 'value' | 'member';
  name: string;
  typeArguments: Meaning[][];
  owner?: Library;
  /** It is surely the language's own, and no type in the tree stands behind it. */
  isExact?: boolean;
}

/** A member that its receiver's type was not found to have. */
export interface Absent {
  is: 'absent';
  name: string;
  receiver: Instance;
  /** The type has a parent outside the tree. */
  mayBeInherited: boolean;
}

export interface Unknown {
  is: 'unknown';
  /** It is a bare name that nothing declares or imports. */
  isUnbound?: true;
}

export type Meaning = Declared | Instance | Module | Library | Absent | Unknown;

export const UNKNOWN: Unknown = { is: 'unknown' };
export const NOT_KNOWN: Meaning[] = [UNKNOWN];
export const UNBOUND: Unknown = { is: 'unknown', isUnbound: true };

export function library(form: Library['form'], name: string, more: Partial<Library> = {}): Library {
  return { is: 'library', form, name, typeArguments: [], ...more };
}

export const builtIn = (name: string, ...typeArguments: Meaning[][]): Library =>
  library('value', name, { typeArguments, isExact: true });

export const declared = (file: BoundFile, declaration: Declaration): Declared => ({
  is: 'declared',
  file,
  declaration,
  typeArguments: NO_TYPE_ARGUMENTS,
});

/** The files of the tree, by their result paths. A method may throw to say that it must be asked again later. */
export interface Tree {
  /** The name of the root folder. */
  rootName: string;
  /** Those of the files that have bindings. */
  files(paths: string[]): BoundFile[];
  isFile(path: string): boolean;
  isFolder(path: string): boolean;
  /** The paths of the files directly in a folder. */
  filesIn(folder: string): string[];
  text(path: string): string | undefined;
  /** The files whose name fits a glob, and that have a line matching `regex` if there is one. */
  search(glob: string, regex?: string): string[];
  /** Does `work` once for each key in a query. */
  once<T>(key: string, work: () => T): T;
}

export interface Resolver {
  tree: Tree;
  /** The symbols that a term names, or else what it comes to. Imports are followed, and variables are not. */
  meaningsOf(file: BoundFile, term: TermId): Meaning[];
  /** What a term comes to, with each variable replaced by what it holds. */
  valuesOf(file: BoundFile, term: TermId | undefined): Meaning[];
  /** `meanings`, with each variable replaced by what it holds. */
  heldBy(meanings: Meaning[]): Meaning[];
}

/** How well an argument fits a parameter. A language prefers an overload that needs no conversion. */
export type Fit = 'same' | 'subtype' | 'converted' | 'perhaps' | 'no';

/** What is known of a language's own library. Each pattern is tested on the name of a type or of a method. */
export interface LibraryRules {
  /** Types that hold values of their first type argument, and those that hold values of their second under keys. */
  containers: RegExp;
  maps: RegExp;
  /** Types that have the members of their first type argument. */
  pointers?: RegExp;
  /** Types of functions whose type arguments start with their parameters. */
  callbacks?: RegExp;
  /** Types that nothing can extend or implement. */
  finals?: RegExp;
  /** Whether a loop gives pairs of a key and an element. */
  loopsInPairs?: 'over maps' | 'always';
  /** Methods of containers that give an element, a container of the elements, or one of what a loop would give. */
  giveElement: RegExp;
  giveElements?: RegExp;
  giveItems?: RegExp;
  /** Methods of containers that give one like it, or one of what their callback returns, or one of pairs. */
  giveSame?: RegExp;
  giveMapped?: RegExp;
  givePairs?: RegExp;
  /** Methods of containers that pass each item to a callback. */
  passItems?: RegExp;
  /** Functions that do to their first argument what the method of that name would. */
  functions?: RegExp;
  /** Functions that give a new value of a type that has their name. */
  constructors?: RegExp;
  /** Members of any type that give a value of that type. */
  keepType?: RegExp;
  /** How a value of one library type fits a parameter of another. Nothing stands for a type of the tree. */
  fit?(given: string | undefined, wanted: string): Fit;
}

/** How a family of languages finds modules, and the few ways in which its rules for names differ from others'. */
export interface Ecosystem {
  /** The module that a specifier names, as seen from a file. */
  resolve(tree: Tree, from: BoundFile, specifier: string): Meaning;
  /** The files of a module that may declare `name`. Default: all of them. */
  filesOf?(tree: Tree, module: Module, name: string): string[];
  /** What a module's member is when none of its files declares it. */
  submodule?(tree: Tree, module: Module, name: string, space: number): Meaning | undefined;
  /** Other files whose top-level names can be used in `file` with no import. */
  neighbours?(tree: Tree, file: BoundFile, use: Term): string[];
  /** Other files that may add the member `name` to a type of `file`. */
  extenders?(tree: Tree, file: BoundFile, name: string): string[];
  /** What a name means that nothing declares or imports. */
  unbound(tree: Tree, file: BoundFile, use: Term): Meaning;
  /** A regex that some line matches in each file that imports the one at `path`. */
  importPattern(tree: Tree, file: BoundFile): string;
  /** The part of a specifier that stands at its term's place. Default: all of it. */
  writtenPart?(specifier: string): string;
  /** Declarations of one name in files of one unit are one symbol. */
  unitOf(file: BoundFile): string;
  /** False if the language rules out that a use whose receiver is unknown means this symbol. */
  mayReach?(file: BoundFile, use: Term, target: Site): boolean;
  /** Where a type's members can be used by their bare names. */
  bareMembers?: 'in its body' | 'in its methods';
  /** Modules and functions are values, and a value may have members that its type doesn't declare. */
  isDynamic?: true;
  /** Assigning to a name declares it, for the whole of its function. */
  assignsToDeclare?: true;
  /** A subclass's method is called in place of its parent's. */
  hasOverrides?: true;
  /** Methods of one name with other parameters are other symbols. */
  hasOverloads?: true;
  /** A class's static members are not those of its instances. */
  separatesStatics?: true;
  /** A type and a value of one name are one symbol. */
  mergesSpaces?: true;
  /** What a file imports is never seen by other files. */
  keepsImports?: true;
  /** A file is imported by the name of a type in it. */
  importsTypes?: true;
  library: LibraryRules;
}

export const instanceAt = ({ file, declaration }: Site): Instance => ({
  ...declared(file, declaration),
  is: 'instance',
});
