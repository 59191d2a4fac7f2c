// What there is to say about a language. Every language's definition is loaded at each start, so it holds only small
// data, and its larger parts are imported by a parser process when a file first needs them.

import type { BindingRules } from '../bindings/binder.js';
import type { Part } from '../embedded/part.js';
import type { PackedItem } from '../outline/packed-item.js';
import type { Bodies } from '../tree/skeleton.js';
import type { FragmentRules } from './fragment-rules.js';
import type { LanguageRules } from './symbol-rules.js';

/** The exact release of an `@ast-grep/lang-*` package. */
export interface Pin {
  version: string;
  /** The tarball's hash, as `npm view PACKAGE@VERSION dist.integrity` prints it. */
  integrity: string;
}

/** An extension of another language that this one uses too, so that only a file's text tells them apart. */
export interface BorrowedFiles {
  extension: string;
  isOurs(text: string): boolean;
  /** Whether the other language's grammar will do for such a text when ours is not installed. */
  suitsBoth(text: string): boolean;
}

export interface Language {
  name: string;
  aliases: string[];
  /** Extensions with their dot, and whole file names. */
  files: string[];
  borrows?: BorrowedFiles;
  /** The name of a language that selects this one too, when it is given as `lang`. */
  partOf?: string;
  /** The names of the other languages that its files may hold. Each of them, given as `lang`, selects those parts. */
  holds: string[];
  /** Prose or data. It is not source code, and structural search covers it only when asked to. */
  data: boolean;

  /** `napi` and `bundled` grammars come with the install. A `download` needs a `pin`. With `none`, it `holds` others. */
  grammar: 'napi' | 'bundled' | 'download' | 'none';
  pin?: Pin;
  /** What follows `tree_sitter_` in the library's symbol, where that is not `name`. */
  grammarName?: string;
  /** A character that the grammar takes as part of a name. ast-grep puts it in place of a metavariable's `$`. */
  sigil: string;
  /** Keywords match in any case. */
  ignoresCase?: true;
  /** Nearly any text parses, so a pattern that does may still be broken. */
  parsesAnything?: true;
  /** Rewrites valid code that the grammar can't read. Every offset must stay as it is. */
  repair?(text: string): string;
  /** How to find the function bodies that need no parsing. */
  bodies?: Bodies;
  fragments: FragmentRules;

  /** Imports the rules for symbols and roles. */
  loadRules?(): Promise<{ rules: LanguageRules }>;
  /** Imports the rules for binding names. The language needs an ecosystem too. */
  loadBindings?(): Promise<{ rules: BindingRules }>;
  /** Imports, in place of rules, a way to outline the text with no grammar. */
  loadSections?(): Promise<{ sectionsOf(text: string): PackedItem[] }>;
  /** Imports the way to split a file into the languages that it `holds`. */
  loadParts?(): Promise<{ partsOf(text: string): Part[] }>;
  /** False where only structural search knows the language. */
  outline: boolean;
}

type Definition = Pick<Language, 'name' | 'files' | 'grammar'> & Partial<Omit<Language, 'outline'>>;

export function defineLanguage(definition: Definition): Language {
  const outline = (definition.loadRules ?? definition.loadSections ?? definition.loadParts) !== undefined;
  return { aliases: [], holds: [], data: false, sigil: 'µ', fragments: { contexts: [] }, outline, ...definition };
}

/** Whether the language is data whose symbols are its keys. Those are many, and say little about a project. */
export function hasKeys({ data, loadRules }: Language): boolean {
  return data && loadRules !== undefined;
}
