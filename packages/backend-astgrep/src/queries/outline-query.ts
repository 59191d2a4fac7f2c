// Answers an outline query, in the host.

import { type FoundFile, type OutlineQuery, type SearchContext, SearchError } from '@grepkit/core';
import { lineMatcher, preparePattern } from '@grepkit/pattern';
import { withEscapedEdges } from '../embedded/escaped-edges.js';
import type { FactStore } from '../facts/fact-store.js';
import type { Facts } from '../facts/facts.js';
import { mayHold, type WordFilter } from '../facts/word-filter.js';
import { LANGUAGES } from '../languages/list.js';
import { extensionOf, languageOf, languagesFor } from '../languages/lookup.js';
import type { Doubt } from '../outline/packed-item.js';
import type { Word } from '../parsers/jobs.js';
import { hasKeys, type Language } from '../rules/language.js';
import { FileRun } from './file-run.js';
import { type FactSources, type QueryFacts, queryFacts } from './query-facts.js';
import type { Answer } from './query-jobs.js';

/** What a query's `mentions` says about the symbols that it wants. */
interface Wanted {
  word?: Word;
  /** False if it is sure that a file has none of them. */
  mayBeAmong?(facts: Facts): boolean;
  /** The same from its words alone, where a whole word is wanted and no import is. */
  mayBeAmongWords?(words: WordFilter): boolean;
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

function wantedBy({ mentions, skips_imports }: OutlineQuery): Wanted {
  if (mentions === undefined) return { mayBeIn: () => true };
  // One word means the same in Rust's dialect and in JavaScript's.
  const [, caseless, word] = /^(\(\?i\))?((?:\\b)?\w+(?:\\b)?)$/.exec(mentions) ?? [];
  let matcher: ReturnType<typeof lineMatcher> | undefined;
  const flags = caseless ? 'iu' : '';
  const regex = word ? new RegExp(word, flags) : undefined;
  const wholeWord = skips_imports && /^\\b(\w+)\\b$/.exec(word ?? '')?.[1];
  return {
    ...(wholeWord && { mayBeAmongWords: mayHold(wholeWord) }),
    ...(word && regex && { word: [word, flags], mayBeAmong: (facts) => facts.mayDefine(regex, skips_imports) }),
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

/** Keys would drown a folder's code, so a data file must be asked for: by its name, its language or its extension. */
function asksForKeys({ only, named, scope }: FileRun, path: string): boolean {
  if (only || named.includes(path)) return true;
  const extension = extensionOf(path).slice(1);
  return [...scope.globs, ...scope.type_globs].some(
    (glob) =>
      !glob.startsWith('!') &&
      glob
        .slice(glob.lastIndexOf('.') + 1)
        .split(/[{,}]/)
        .includes(extension),
  );
}

function outlineFile(
  run: FileRun,
  store: FactStore,
  { lookUp, parse }: QueryFacts,
  file: FoundFile,
  wanted: Wanted,
): Answer {
  const { path, content } = file;
  const language = run.languageOf(file);
  if (!language || !run.canOutline(path, language)) return undefined;
  const answer = (key: string, facts: Facts | undefined): FoundFile | undefined => {
    if (facts?.failure) return run.skip(path, facts.failure);
    // A named file is listed under its true language, which only its outline tells.
    const isPassedOver = !facts || (run.named.length === 0 && wanted.mayBeAmong?.(facts) === false);
    if (isPassedOver) return { path, content, outline: { lang: language.name, items: [] } };
    const outline = store.outlineOf(key, facts);
    run.doubt(path, outline.doubts.find(wanted.mayBeIn)?.[0]);
    return { path, content, outline };
  };
  const lookup = lookUp(run.source(file, language), run.named.length === 0 ? wanted.mayBeAmongWords : undefined);
  if (lookup.key && (lookup.facts || lookup.isRuledOut)) return answer(lookup.key, lookup.facts);
  const word = run.named.length === 0 ? wanted.word : undefined;
  return parse(path, lookup, { hasLabels: false, word }).then((parsed) => parsed && answer(parsed.key, parsed.facts));
}

export async function* outlineFiles(
  query: OutlineQuery,
  context: SearchContext,
  sources: FactSources,
): AsyncGenerator<FoundFile[]> {
  const { store } = sources;
  const only = query.lang === undefined ? undefined : languagesFor(query.lang);
  const run = new FileRun(store.pool, query.scope, context, only, query.is_optional ? [] : undefined);
  const { named } = run;
  for (const path of only ? [] : named) if (!languageOf(path)?.outline) throw noOutline(path);
  for (const language of only ?? run.namedLanguages()) {
    if (!language.outline) throw noOutline(language.name);
    if (language.loadRules) await run.install(language);
  }
  // A named file is listed even if it has no wanted symbol.
  const files = run.files(named.length > 0 ? undefined : query.mentions && withEscapedEdges(query.mentions));
  const wanted = wantedBy(query);
  const facts = await queryFacts(sources, run, query.scope);
  let leftOut: Language | undefined;
  let hasOthers = false;
  yield* run.jobs.each(files, (file) => {
    const language = languageOf(file.path);
    if (language && hasKeys(language) && !query.with_keys && !asksForKeys(run, file.path)) {
      leftOut ??= language;
      return undefined;
    }
    hasOthers ||= language !== undefined;
    return outlineFile(run, store, facts, file, wanted);
  });
  if (!leftOut || hasOthers || query.is_optional) return;
  const message = `The keys of data files are left out. Name a file, or give lang: "${leftOut.name}".`;
  context.hint({ code: 'keys_left_out', message });
}
