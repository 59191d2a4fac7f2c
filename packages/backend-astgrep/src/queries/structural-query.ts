// Answers a structural query, in the host. Only files that hold the rule's words are parsed.
import {
  escapeRegex,
  type FoundFile,
  type Match,
  type SearchContext,
  SearchError,
  type StructuralQuery,
} from '@grepkit/core';
import { lacksGrammar } from '../grammars/locate.js';
import { LANGUAGES } from '../languages/list.js';
import { grammarsFor, languageOf } from '../languages/lookup.js';
import type { Pool } from '../parsers/pool.js';
import type { Language } from '../rules/language.js';
import type { CompiledRule } from '../structural/compiled-rule.js';
import type { NodeMatch } from '../structural/find-matches.js';
import { needsOfAny, rarest } from '../structural/needs.js';
import { type RequestedRule, requestedRules } from '../structural/request/requested-rules.js';
import {
  explainNoMatch,
  isWellFormed,
  type MatchPlace,
  notRewrittenHint,
  rejected,
} from '../structural/request/shortfalls.js';
import { FileRun } from './file-run.js';
import type { Answer } from './query-jobs.js';

interface PreparedRule extends RequestedRule {
  /** One for each language, and those of them that are worth running. */
  compiled: CompiledRule[];
  usable: CompiledRule[];
}

function toMatch([line, column, end_line, text, captures, rewrite]: NodeMatch): Match {
  return { line, column, end_line, text, ranges: [[0, text.length]], captures, ...rewrite };
}

/** The languages to search, installing those that the request names. */
async function languagesToSearch(run: FileRun): Promise<Language[]> {
  const { only, scope } = run;
  const named = only ?? run.namedLanguages();
  const files = run.named;
  const onlyFiles = files.length === scope.targets.length;
  if (!only && onlyFiles && named.length === 0) {
    throw new SearchError('UNSUPPORTED', `There is no grammar for ${files[0]}`, 'Give `lang`, or use grep.');
  }
  for (const language of named) {
    // With other files to search, those that lack their grammar are reported instead.
    await run.install(language).catch((error: unknown) => {
      if (only || (onlyFiles && named.length === 1)) throw error;
    });
  }
  if (only) return only;
  for (const path of files) if (!languageOf(path)) run.skip(path, 'no grammar for this kind of file');
  return onlyFiles ? named : LANGUAGES.filter((language) => !language.data || named.includes(language));
}

/** One language that makes no sense of the pattern must not force every file to be read. */
function usableRules(rules: CompiledRule[]): CompiledRule[] {
  const accepted = rules.filter((rule) => rule.config);
  const narrows = accepted.some((rule) => isWellFormed(rule) && rule.needs.length > 0);
  return narrows ? accepted.filter((rule) => isWellFormed(rule) || rule.needs.length > 0) : accepted;
}

function prefilter(rules: CompiledRule[]): string | undefined {
  const words = rarest(needsOfAny(rules.map((rule) => rule.needs)));
  return words?.map((word) => escapeRegex(word)).join('|');
}

/** Throws if no language takes the rule. */
async function compileFor(asked: RequestedRule, languages: Language[], run: FileRun): Promise<PreparedRule> {
  // `lang: html` asks for the markup alone, where `lang: vue` has no grammar but those that it holds.
  const wanted = asked.languages?.every(({ grammar }) => grammar !== 'none')
    ? asked.languages
    : grammarsFor(asked.languages ?? languages);
  const langs = wanted.filter((language) => run.hasGrammar(language)).map((language) => language.name);
  const compiled = await run.pool.compile(asked.config, langs, run.context.signal);
  const usable = usableRules(compiled);
  if (usable.length === 0 && !run.context.signal.aborted) throw rejected(compiled);
  return { ...asked, compiled, usable };
}

export async function* searchStructure(
  query: StructuralQuery,
  context: SearchContext,
  pool: Pool,
): AsyncGenerator<FoundFile[]> {
  const asked = await requestedRules(query);
  const isEverywhere = asked.some(({ languages }) => !languages);
  const only = isEverywhere ? undefined : [...new Set(asked.flatMap(({ languages = [] }) => languages))];
  const run = new FileRun(pool, query.scope, context, only, query.is_probe ? [] : undefined);
  const named = asked.flatMap(({ languages = [] }) => languages);
  if (isEverywhere) for (const language of named) await run.install(language);
  const languages = [...new Set([...(await languagesToSearch(run)), ...named])];
  const prepared = await Promise.all(asked.map((each) => compileFor(each, languages, run)));
  if (context.signal.aborted) return;
  const rules = prepared.flatMap(({ usable }) => usable);

  const searched = new Set<string>();
  const notRewritten: MatchPlace[] = [];
  let found = false;
  const answer = (file: FoundFile): Answer => {
    const { path, content } = file;
    const covering = prepared.filter(({ covers }) => covers?.(path) ?? true);
    const language = covering.length > 0 && run.languageOf(file);
    if (!language || !(only || languages.includes(language))) return undefined;
    if (!run.hasGrammar(language)) return run.skip(path, lacksGrammar(language));
    const source = run.source(file, language);
    const own = covering
      .flatMap(({ usable }) => usable)
      .filter((rule) => [language.name, source.borrower, ...language.holds].includes(rule.lang));
    if (own.length === 0) return query.include_zero ? { path, count: 0 } : undefined;
    searched.add(language.name);
    return run.jobs.parse(path, 'match', { ...source, rules: own }).then((output) => {
      if (!output) return undefined;
      const { matches, lineInDoubt } = output;
      run.doubt(path, lineInDoubt);
      // A file in doubt may not be listed as one without a match.
      if (matches.length === 0 && (!query.include_zero || lineInDoubt !== undefined)) return undefined;
      found ||= matches.length > 0;
      for (const [line, , , , , rewrite] of matches) {
        if (rewrite && rewrite.replacement === undefined) notRewritten.push({ path, line });
      }
      return { path, content, count: matches.length, matches: matches.map(toMatch) };
    });
  };
  try {
    yield* run.jobs.each(run.files(query.include_zero ? undefined : prefilter(rules)), answer);
  } finally {
    // A caller that stops at a full page must hear of them too.
    if (notRewritten.length > 0 && !query.is_probe) context.hint(notRewrittenHint(notRewritten));
  }
  // A pattern is judged only if it had its chance to match in every file.
  if (found || query.is_probe || context.signal.aborted || run.jobs.lostParser) return;
  const [hint] = prepared.map(({ compiled }) => explainNoMatch(compiled, searched));
  if (hint) context.hint(hint);
}
