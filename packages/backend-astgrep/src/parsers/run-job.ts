// Does one job, inside a parser process.
import { messageOf } from '@grepkit/core';
import { readText } from '@grepkit/files';
import { statOf } from '@grepkit/workspace';
import { type Libraries, lacksGrammar } from '../grammars/locate.js';
import { labelSpots } from '../labels/label-spots.js';
import { languageNamed } from '../languages/lookup.js';
import { outlineOf } from '../outline/outline-file.js';
import type { Language } from '../rules/language.js';
import { compileRule } from '../structural/compile-rule.js';
import { findMatches } from '../structural/find-matches.js';
import type { Job, Reply, Source } from './jobs.js';

/** TypeScript's checker, among the largest files written by hand, has 3 MB. */
const MAX_FILE_MB = 10;
const TOO_LARGE = `over the ${MAX_FILE_MB} MB limit for parsing`;

function textOf({ file, encoding, text }: Source): string | undefined {
  const size = text?.length ?? statOf(file, true)?.size ?? 0;
  if (size > MAX_FILE_MB * 2 ** 20) throw new Error(TOO_LARGE);
  const source = (text ?? readText(file, encoding))?.replaceAll('\r\n', '\n');
  // A parser would misread these without a word: as one line, or with a string that never ends.
  if (source?.includes('\r') && !source.includes('\n')) throw new Error('its lines end in a lone CR');
  if (/\uFFFD\\["'\n]/.test(source ?? '')) throw new Error('it is in an encoding such as Shift-JIS; give encoding');
  return source;
}

function languageFor(source: Source, text: string, libraries: Libraries): Language {
  const borrower = source.borrower === undefined ? undefined : languageNamed(source.borrower);
  if (borrower?.borrows?.isOurs(text)) {
    if (borrower.grammar === 'napi' || libraries[borrower.name]) return borrower;
    if (!borrower.borrows.suitsBoth(text)) throw new Error(lacksGrammar(borrower));
  }
  return languageNamed(source.lang);
}

async function outputOf({ name, input }: Job, libraries: Libraries): Promise<unknown> {
  if (name === 'compile') return input.langs.map((lang) => compileRule(input.config, languageNamed(lang)));
  const text = textOf(input);
  if (text === undefined) return undefined;
  const language = languageFor(input, text, libraries);
  const lang = language.name;
  if (name === 'outline')
    return { lang, ...(await outlineOf(language, text, input.word && new RegExp(...input.word))) };
  if (name === 'label') return labelSpots(language, text, input.spots);
  const rule = input.rules.find((each) => each.lang === lang);
  return rule ? findMatches(language, rule, text) : { matches: [] };
}

export async function runJob(job: Job, libraries: Libraries): Promise<Reply> {
  try {
    return { output: await outputOf(job, libraries) };
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (syscall) return { failure: { code: 'unreadable', reason: code ?? syscall } };
    return { failure: { code: 'not_parsed', reason: messageOf(error) } };
  }
}
