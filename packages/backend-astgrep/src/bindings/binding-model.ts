// What a file says about its names, in one form for every language. It holds only what the file's own text shows, so it
// stays true whatever happens to other files. Positions are offsets into the text, in UTF-16 units.
import type { SymbolKind } from '@grepkit/core';

/** A term is an expression or a type, reduced to what decides which symbol a name means. This is its row in a table. */
export type TermId = number;

export const Op = {
  unknown: 0,
  /** `name`, looked up from the scope `subject`. */
  name: 1,
  /** The member `name` of `subject`. */
  member: 2,
  /** The module whose specifier is `name`. */
  module: 3,
  /** The declaration whose number is `subject`. */
  declared: 4,
  /** What `subject` returns, given the arguments in `list`. */
  call: 5,
  /** A value made by the constructor `subject`, with the type arguments in `list`. It is of no subclass. */
  construct: 6,
  /** A value of the type `subject`, with the type arguments in `list`. */
  instance: 7,
  /** `this` or `self` inside the type whose instance is `subject`. */
  self: 8,
  /** `super` inside the type whose instance is `subject`. */
  parent: 9,
  /** A value of the language's own type `name`, such as a list of `list[0]`. */
  builtIn: 10,
  /** Any one of `list`. With an empty list it is null, which has no members. */
  either: 11,
  /** What indexing `subject` or unwrapping it gives. */
  element: 12,
  /** What a loop over `subject` gives. */
  iterated: 13,
  /** The part of the tuple `subject` whose position is `name`. */
  part: 14,
  awaited: 15,
  /** The type of the parameter of `subject` whose position is `name`. */
  parameter: 16,
  /** `subject`, which is known to be no interface, as a pointer in Go is. */
  concrete: 17,
  /** The function `subject`, with the type arguments in `list`. */
  specialized: 18,
  /** The class of the instance `subject`. */
  classOf: 19,
  /** A key in a literal of the type `subject`: its field `name`, or the value `list[0]` if it is a map. */
  key: 20,
} as const;
export type Op = (typeof Op)[keyof typeof Op];

/** The first two rows of every table. */
export const UNKNOWN_TERM: TermId = 0;
export const NULL_TERM: TermId = 1;

/** Bits for the kinds of thing that a name may mean. Things of different kinds may share a name in one scope. */
export const Space = { value: 1, type: 2, callable: 4, macro: 8, any: 15 } as const;

export const USE_ROLES = ['reference', 'call', 'import', 'extends'] as const;
export type UseRole = (typeof USE_ROLES)[number];
export const NOWHERE = -1;

export interface Term {
  op: Op;
  name: string;
  subject: number;
  list: TermId[];
  /** It is a name that is called, and `list` holds the arguments. */
  hasArguments: boolean;
  /** Where the name is written, or `NOWHERE`. A term that has a place is a use of its name. */
  at: number;
  role: UseRole;
  space: number;
  /** The code around it could not be read, so its scope or its receiver may be wrong. */
  isDoubtful: boolean;
}

export interface Declaration {
  /** Its number in the file. */
  id: number;
  /** Empty for a function or a type that has none. */
  name: string;
  /** An `alias` is an import or an export: another name for `value`. */
  kind: SymbolKind | 'alias' | 'parameter' | 'typeParameter' | 'typeAlias';
  scope: number;
  space: number;
  /** Where its name is, and where all of it starts and ends. */
  at: number;
  start: number;
  end: number;
  /** It takes effect only from here on, and then replaces earlier ones of its name. */
  from?: number;
  /** Past here it may not have run, as it is in a branch or a loop. */
  until?: number;
  /** The start of the outermost loop around it, from where a later round can see it. */
  loop?: number;
  value?: TermId;
  /** `value` is a written type, and so holds whatever is assigned. */
  isTyped?: boolean;
  /** The scope of its members. */
  members?: number;
  /** Instances of the types that it extends or is bounded by. */
  parents?: TermId[];
  typeParameters?: string[];
  /** The types of its parameters, less the receiver. */
  parameters?: TermId[];
  /** The fewest and the most arguments, where the language holds calls to that. */
  arity?: [least: number, most: number];
  returns?: TermId;
  isStatic?: boolean;
  /** No other file can name it. */
  isPrivate?: boolean;
  /** A member that is only assigned to, as in `self.size = 0`, so a parent may be what declares it. */
  isAssigned?: boolean;
  /** For a type that others fit by their shape alone, the members that they must have. */
  shape?: string[];
}

export interface BindingScope {
  /** `NOWHERE` for the outermost. */
  parent: number;
  /** Names around a `module` can't be seen from inside it. */
  kind: 'module' | 'function' | 'block' | 'members';
  /** The declaration whose members it holds. */
  owner?: number;
  /** The type or object, declared elsewhere, that it adds members to. */
  extends?: TermId;
  /** The interface that those members implement. */
  implements?: TermId;
  /** Modules or types whose members are all imported here. */
  wildcards?: TermId[];
}

export interface FileSummary {
  /** The scope that other files see. The file's own is always 0. */
  exports: number;
  /** The package that the file says it is in. */
  packageName?: string;
  /** Its top-level names may be global, as in a script for a browser. */
  hasGlobals?: boolean;
  /** The scopes that have `extends`. */
  extensions: number[];
  /** The aliases that give a symbol a new name, or a module any name. */
  renames: number[];
  /** Why the file has no bindings. */
  failure?: string;
}

export interface BindingParts {
  summary: FileSummary;
  terms: Term[];
  declarations: Declaration[];
  scopes: BindingScope[];
  lineStarts: number[];
}

/** Exports whose importers each choose a name: a JavaScript module's default, and all of a CommonJS module. */
export const DEFAULT_EXPORT = 'default';
export const WHOLE_EXPORT = 'export=';
/** The specifier by which a CommonJS module means itself, as in `exports.run()`. */
export const OWN_MODULE = '';
/** The members of a type that make its values callable, constructible and indexable. No real name is like these. */
export const SIGNATURES = { call: '()', construct: 'new()', index: '[]' } as const;
/** The most arguments of a function that takes any number. */
export const MANY_ARGUMENTS = 1e9;
