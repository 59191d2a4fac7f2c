// Turns the parts of a file into what a parser takes: a language that it has, and a text.
import { type Libraries, lacksGrammar } from '../grammars/locate.js';
import { findLanguage } from '../languages/lookup.js';
import type { Language } from '../rules/language.js';
import { type Part, Unparseable } from './part.js';

export interface ReadPart extends Omit<Part, 'lang' | 'mask'> {
  /** Its `repair` also hides the file's other parts. */
  language: Language;
}

/** The parts of a `host` file, or only those in the `wanted` languages. */
export async function readParts(
  host: Language,
  text: string,
  libraries: Libraries,
  wanted?: string[],
): Promise<ReadPart[]> {
  const parts = (await host.loadParts?.())?.partsOf(text) ?? [];
  return parts.flatMap(({ lang, mask, ...part }) => {
    const language = findLanguage(lang);
    if (wanted && !wanted.includes(language?.name ?? lang)) return [];
    if (!language || (language !== host && !host.holds.includes(language.name)))
      throw new Unparseable(`no grammar for its ${lang.slice(0, 30)} code`);
    if (language.grammar !== 'napi' && !libraries[language.name]) throw new Unparseable(lacksGrammar(language));
    const { repair = (code: string): string => code } = language;
    return { ...part, language: mask ? { ...language, repair: (all) => repair(mask(all)) } : language };
  });
}
