// Finds a language by its name, or by the name of a file.
import { baseName, SearchError } from '@grepkit/core';
import type { Language } from '../rules/language.js';
import { LANGUAGES } from './list.js';

const BY_FILE = new Map(LANGUAGES.flatMap((language) => language.files.map((file) => [file, language] as const)));
const BORROWERS = new Map(LANGUAGES.flatMap((each) => (each.borrows ? [[each.borrows.extension, each] as const] : [])));

/** With its dot. A name that has no dot is given whole. */
export function extensionOf(path: string): string {
  const name = baseName(path);
  return name.slice(Math.max(0, name.lastIndexOf('.')));
}

export function languageOf(path: string): Language | undefined {
  const extension = extensionOf(path);
  return BY_FILE.get(extension) ?? BY_FILE.get(extension.toLowerCase());
}

/** A second language that the file may be in, as a `.h` file may be in C++. */
export function borrowerOf(path: string): Language | undefined {
  return BORROWERS.get(extensionOf(path));
}

export function findLanguage(name: string): Language | undefined {
  const wanted = name.toLowerCase();
  return LANGUAGES.find((each) => each.name === wanted || each.aliases.includes(wanted));
}

export function languageNamed(name: string): Language {
  const language = findLanguage(name);
  if (language) return language;
  const known = LANGUAGES.map((each) => each.name).join(', ');
  throw new SearchError('UNSUPPORTED', `lang: there is no grammar for "${name}"`, `Use one of ${known}.`);
}

/** The languages whose files may hold any of `held`, and are not among them. */
export function hostsOf(held: Language[]): Language[] {
  return LANGUAGES.filter((host) => !held.includes(host) && held.some(({ name }) => host.holds.includes(name)));
}

/** The languages whose grammars read the files of `languages`. */
export function grammarsFor(languages: Language[]): Language[] {
  const all = new Set([...languages, ...languages.flatMap(({ holds }) => holds.map(languageNamed))]);
  return [...all].filter(({ grammar }) => grammar !== 'none');
}

/** The languages that the `lang` field selects, with the one that it names first. */
export function languagesFor(lang: string): Language[] {
  const language = languageNamed(lang);
  return [language, ...LANGUAGES.filter((each) => each.partOf === language.name)];
}
