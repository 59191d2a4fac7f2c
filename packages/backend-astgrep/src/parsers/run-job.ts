// Does one job, inside a parser process.
import { messageOf } from '@grepkit/core';
import { isGone, readText } from '@grepkit/files';
import { statOf } from '@grepkit/workspace';
import { Bindings, bindingsKey } from '../bindings/packed-bindings.js';
import { Unparseable } from '../embedded/part.js';
import { factsOfParts } from '../embedded/part-facts.js';
import { matchesOfParts } from '../embedded/part-matches.js';
import { readParts } from '../embedded/read-parts.js';
import { isPrivate, readEntry, touchEntry, writeEntry } from '../facts/disk-cache.js';
import { extractFacts, extractLabelsAt } from '../facts/extract.js';
import { Facts, packFacts, packFailure } from '../facts/facts.js';
import { keyOf } from '../facts/key.js';
import { type WordFilter, wordFilterOf } from '../facts/word-filter.js';
import { type Libraries, lacksGrammar } from '../grammars/locate.js';
import { languageNamed } from '../languages/lookup.js';
import type { Language } from '../rules/language.js';
import { compileRule } from '../structural/compile-rule.js';
import { findMatches } from '../structural/find-matches.js';
import { isTooLarge, type Job, type Jobs, type Reply, type Source, TOO_LARGE, type Word } from './jobs.js';

/** The text as a parser must get it, and the language that it is in. */
function prepare(source: Source, saved: string, libraries: Libraries): [Language, string] {
  const text = saved.replaceAll('\r\n', '\n');
  // A parser would misread these without a word: as one line, or with a string that never ends.
  if (text.includes('\r') && !text.includes('\n')) throw new Unparseable('its lines end in a lone CR');
  if (/\uFFFD\\["'\n]/.test(text)) throw new Unparseable('it is in an encoding such as Shift-JIS; give encoding');
  const borrower = source.borrower === undefined ? undefined : languageNamed(source.borrower);
  if (borrower?.borrows?.isOurs(text)) {
    if (borrower.grammar === 'napi' || libraries[borrower.name]) return [borrower, text];
    if (!borrower.borrows.suitsBoth(text)) throw new Unparseable(lacksGrammar(borrower));
  }
  return [languageNamed(source.lang), text];
}

async function newFacts(
  input: Source & { hasLabels: boolean; word?: Word },
  saved: string,
  libraries: Libraries,
): Promise<Buffer | undefined> {
  try {
    const { hasLabels, word } = input;
    const [language, text] = prepare(input, saved, libraries);
    const parts = language.loadParts
      ? await factsOfParts(language.name, text, await readParts(language, text, libraries, input.parts), hasLabels)
      : await extractFacts(language, text, hasLabels, word && new RegExp(...word));
    return parts && packFacts(parts);
  } catch (error) {
    if (error instanceof Unparseable) return packFailure(error.message);
    throw error;
  }
}

async function newBindings(source: Source, saved: string, libraries: Libraries): Promise<Buffer> {
  const { extractBindings } = await import('../bindings/extract-bindings.js');
  const [language, text] = prepare(source, saved, libraries);
  return extractBindings(text, language.loadParts ? await readParts(language, text, libraries) : [{ language }]);
}

/** One of the things that the cache keeps of a file. */
interface EntryKind {
  /** The entry's own key, given that of the file. */
  keyFor(key: string): string;
  /** The bytes of a kept entry, if they serve the job. Throws if they are damaged. */
  usable(bytes: Buffer): Buffer | undefined;
  make(saved: string): Promise<Buffer | undefined>;
  wordsIn?(bytes: Buffer): WordFilter | undefined;
}

/** Reads an entry from the cache, or makes it and writes it there. */
async function entryJob(
  input: Jobs['bindings']['input'],
  libraries: Libraries,
  { keyFor, usable, make, wordsIn }: EntryKind,
): Promise<Jobs['facts']['output'] | undefined> {
  const { cache, sendsBack } = input;
  const chunks: Buffer[] = [];
  const key = keyOf(input, libraries, (chunk) => chunks.push(Buffer.from(chunk)));
  if (!key) return undefined;
  const kept = cache && isPrivate(cache) ? readEntry(cache, keyFor(key), usable) : undefined;
  if (cache && kept?.value) touchEntry(cache, keyFor(key));
  const bytes = kept?.value ?? (await make(chunks.join('')));
  if (!bytes) return { key, room: 0 };
  const room = kept?.value ? kept.room : cache ? writeEntry(cache, keyFor(key), bytes) : 0;
  return { key, room, facts: sendsBack || room === 0 ? bytes.toString('base64') : undefined, words: wordsIn?.(bytes) };
}

async function outputOf({ name, input }: Job, libraries: Libraries): Promise<unknown> {
  if (name === 'compile') return input.langs.map((lang) => compileRule(input.config, languageNamed(lang)));
  if (isTooLarge(input.text?.length ?? statOf(input.file)?.size ?? 0)) throw new Unparseable(TOO_LARGE);
  if (name === 'facts')
    return entryJob(input, libraries, {
      keyFor: (key) => key,
      usable: (bytes) => (new Facts(bytes).isWhole || !input.hasLabels ? bytes : undefined),
      make: (saved) => newFacts(input, saved, libraries),
      wordsIn(bytes) {
        const { failure, names } = new Facts(bytes);
        return failure ? undefined : wordFilterOf(names);
      },
    });
  if (name === 'bindings')
    return entryJob(input, libraries, {
      keyFor: bindingsKey,
      usable: (bytes) => new Bindings(bytes).bytes,
      make: (saved) => newBindings(input, saved, libraries),
    });
  const saved = input.text ?? readText(input.file, input.encoding);
  if (saved === undefined) return undefined;
  if (name === 'labelsAt' && languageNamed(input.lang).loadParts)
    return (await newFacts({ ...input, hasLabels: true }, saved, libraries))?.toString('base64');
  const [language, text] = prepare(input, saved, libraries);
  if (name === 'labelsAt') {
    const parts = await extractLabelsAt(language, text, input.places);
    return parts && packFacts(parts).toString('base64');
  }
  if (!language.loadParts) return findMatches(language, input.rules, text);
  return matchesOfParts(text, await readParts(language, text, libraries, input.parts), input.rules);
}

export async function runJob(job: Job, libraries: Libraries): Promise<Reply> {
  try {
    return { output: await outputOf(job, libraries) };
  } catch (error) {
    if (isGone(error)) return {};
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (syscall) return { failure: { code: 'unreadable', reason: code ?? syscall } };
    return { failure: { code: 'not_parsed', reason: messageOf(error) } };
  }
}
