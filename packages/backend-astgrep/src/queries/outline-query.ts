// Answers an outline query, in the host.
import { type FoundFile, type OutlineQuery, type SearchContext, SearchError } from '@grepkit/core';
import { lineMatcher, preparePattern } from '@grepkit/pattern';
import { stampOf, statOf } from '@grepkit/workspace';
import { LANGUAGES } from '../languages/list.js';
import { languageOf, languagesFor } from '../languages/lookup.js';
import { type Doubt, Item } from '../outline/packed-item.js';
import type { Word } from '../parsers/jobs.js';
import type { Pool } from '../parsers/pool.js';
import { type Answer, FileRun } from './file-run.js';
import type { FileOutline, OutlineCache } from './outline-cache.js';

export { OutlineCache } from './outline-cache.js';

/** What a query's `mentions` says about the symbols that it wants. */
interface Wanted {
  word?: Word;
  mayBeIn(doubt: Doubt): boolean;
}

function noOutline(what: string): SearchError {
  const known = LANGUAGES.filter((language) => language.outline).map((language) => language.name);
  return new SearchError(
    'UNSUPPORTED',
    `There is no outline for ${what}`,
    `Use grep. Outline knows ${known.join(', ')}.`,
  );
}

function wantedBy(mentions: string | undefined): Wanted {
  if (mentions === undefined) return { mayBeIn: () => true };
  // One word means the same in Rust's dialect and in JavaScript's.
  const [, caseless, word] = /^(\(\?i\))?((?:\\b)?\w+(?:\\b)?)$/.exec(mentions) ?? [];
  let matcher: ReturnType<typeof lineMatcher> | undefined;
  return {
    word: word ? [word, caseless ? 'iu' : ''] : undefined,
    mayBeIn([, text]) {
      matcher ??= lineMatcher(preparePattern(mentions, { case_sensitive: true }).pattern);
      let isMentioned = false;
      matcher.eachLine(text, false, () => {
        isMentioned = true;
      });
      return isMentioned;
    },
  };
}

function outlineFile(run: FileRun, cache: OutlineCache, file: FoundFile, { word, mayBeIn }: Wanted): Answer {
  const { path, content } = file;
  const language = run.languageOf(file);
  if (!language || !run.canOutline(path, language)) return undefined;
  const answer = ({ outline, doubts }: FileOutline): FoundFile => {
    run.doubt(path, doubts.find(mayBeIn)?.[0]);
    return { path, content, outline };
  };
  const source = run.source(file, language);
  const key = `${source.lang} ${source.borrower} ${source.encoding} ${source.file}`;
  // A file that can't define the word is not parsed, and that answer holds for this word alone.
  const keyForWord = `${word} ${key}`;
  const stats = content === undefined ? statOf(source.file, true) : undefined;
  const cached = stats && (cache.get(key, stats) ?? (word && cache.get(keyForWord, stats)));
  if (cached) return answer(cached);
  const stamp = stats && stampOf(stats);
  return run.parse(path, 'outline', { ...source, word }).then((output) => {
    if (!output) return undefined;
    const { lang, items, doubts = [] } = output;
    const parsed = { outline: { lang, items: items?.map((packed) => new Item(packed)) ?? [] }, doubts };
    if (stamp) cache.set(items ? key : keyForWord, stamp, parsed);
    return answer(parsed);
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
    if (language.loadRules) await run.install(language);
  }
  // A named file is listed even if it has no wanted symbol.
  const files = run.files(named.length > 0 ? undefined : query.mentions);
  const wanted = wantedBy(query.mentions);
  yield* run.each(files, (file) => outlineFile(run, cache, file, wanted));
}
