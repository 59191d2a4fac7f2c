// Answers outline and label queries, in the host.
import { type FoundFile, type LabelQuery, type OutlineQuery, type SearchContext, SearchError } from '@grepkit/core';
import { type Answer, FileRun } from '../file-run.js';
import { installOnFirstUse } from '../grammars/install.js';
import { LANGUAGES, type Language, languageOf, languagesFor } from '../languages.js';
import type { Word } from '../parsers/jobs.js';
import type { Pool } from '../parsers/pool.js';
import { type OutlineCache, stampOf } from './cache.js';
import { bytesOf, Item } from './packed-item.js';

export { OutlineCache } from './cache.js';

/** Markdown's headings are found without a grammar. */
const needsGrammar = (language: Language): boolean => language.name !== 'markdown';

function noOutline(what: string): SearchError {
  const known = LANGUAGES.filter((language) => language.outline).map((language) => language.name);
  return new SearchError(
    'UNSUPPORTED',
    `There is no outline for ${what}`,
    `Use grep. Outline knows ${known.join(', ')}.`,
  );
}

/** The file's language if it can be outlined. Source code that can't be is reported. */
function outlineLanguage(run: FileRun, path: string): Language | undefined {
  const language = run.languageOf(path);
  if (!language) return undefined;
  if (!language.outline) return language.data ? undefined : run.skip(path, `no outline rules for ${language.name}`);
  return !needsGrammar(language) || run.hasGrammar(language) ? language : run.skipForGrammar(path, language);
}

/** `mentions` as a RegExp, if it is one word and so means the same in both dialects. */
function wordOf(mentions = ''): Word | undefined {
  const [, caseless, word] = /^(\(\?i\))?((?:\\b)?\w+(?:\\b)?)$/.exec(mentions) ?? [];
  return word ? [word, caseless ? 'iu' : ''] : undefined;
}

function outlineFile(run: FileRun, cache: OutlineCache, file: FoundFile, word?: Word): Answer {
  const { path } = file;
  const language = outlineLanguage(run, path);
  if (!language) return undefined;
  const source = run.source(file, language);
  const key = `${source.maybeCpp ? 'header' : source.lang} ${source.file}`;
  const stamp = source.text === undefined ? stampOf(source.file) : undefined;
  const keyForWord = `${word} ${key}`;
  const cached = stamp && (cache.get(key, stamp) ?? (word && cache.get(keyForWord, stamp)));
  if (cached) return { path, outline: cached };
  return run.parse(path, 'outline', { ...source, word }).then((output) => {
    if (!output) return undefined;
    const outline = { lang: output.lang, items: output.items?.map((packed) => new Item(packed)) ?? [] };
    if (stamp) cache.set(output.items ? key : keyForWord, stamp, outline, bytesOf(outline.items));
    return { path, content: file.content, outline };
  });
}

export async function* outlineFiles(
  query: OutlineQuery,
  context: SearchContext,
  pool: Pool,
  cache: OutlineCache,
): AsyncGenerator<FoundFile[]> {
  const only = query.lang === undefined ? undefined : languagesFor(query.lang);
  const run = new FileRun(pool, query.scope, context, only);
  const { named } = run;
  for (const path of only ? [] : named) if (!languageOf(path)?.outline) throw noOutline(path);
  for (const language of only ?? run.namedLanguages()) {
    if (!language.outline) throw noOutline(language.name);
    if (needsGrammar(language)) await installOnFirstUse(language, context);
  }
  // A named file is listed even if it has no wanted symbol.
  const files = run.files(named.length > 0 ? undefined : query.mentions);
  const word = wordOf(query.mentions);
  yield* run.each(files, (file) => outlineFile(run, cache, file, word));
}

export async function* labelFiles(query: LabelQuery, context: SearchContext, pool: Pool): AsyncGenerator<FoundFile[]> {
  const run = new FileRun(pool, query.scope, context);
  for (const language of run.namedLanguages()) {
    // A grep goes on without the grammar, and its files are reported below.
    if (language.outline && needsGrammar(language)) await installOnFirstUse(language, context).catch(() => {});
  }
  yield* run.each([query.files], (file) => {
    const { path, spots } = file;
    const language = outlineLanguage(run, path);
    if (!language) return undefined;
    return run
      .parse(path, 'label', { ...run.source(file, language), spots })
      .then((labels) => labels && { path, labels });
  });
}
