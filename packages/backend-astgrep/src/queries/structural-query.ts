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
import { languageOf, languagesFor } from '../languages/lookup.js';
import type { Pool } from '../parsers/pool.js';
import type { Language } from '../rules/language.js';
import type { CompiledRule } from '../structural/compiled-rule.js';
import type { NodeMatch } from '../structural/find-matches.js';
import { needsOfAny, rarest } from '../structural/needs.js';
import { requestedRule } from '../structural/requested-rule.js';
import { explainNoMatch, isWellFormed, rejected } from '../structural/verdict.js';
import { FileRun } from './file-run.js';

function toMatch([line, column, end_line, text, captures]: NodeMatch): Match {
  return { line, column, end_line, text, ranges: [[0, text.length]], captures };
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

export async function* searchStructure(
  query: StructuralQuery,
  context: SearchContext,
  pool: Pool,
): AsyncGenerator<FoundFile[]> {
  const { config, lang } = await requestedRule(query);
  const only = lang === undefined ? undefined : languagesFor(lang);
  const run = new FileRun(pool, query.scope, context, only, query.is_probe ? [] : undefined);
  const languages = await languagesToSearch(run);
  const langs = languages.filter((language) => run.hasGrammar(language)).map((language) => language.name);
  const compiled = await pool.compile(config, langs, context.signal);
  if (context.signal.aborted) return;
  const rules = usableRules(compiled);
  if (rules.length === 0) throw rejected(compiled);

  const searched = new Set<string>();
  let found = false;
  yield* run.each(run.files(query.include_zero ? undefined : prefilter(rules)), (file) => {
    const { path, content } = file;
    const language = run.languageOf(file);
    if (!language || !languages.includes(language)) return undefined;
    if (!run.hasGrammar(language)) return run.skip(path, lacksGrammar(language));
    const source = run.source(file, language);
    const own = rules.filter((rule) => rule.lang === language.name || rule.lang === source.borrower);
    if (own.length === 0) return query.include_zero ? { path, count: 0 } : undefined;
    searched.add(language.name);
    return run.parse(path, 'match', { ...source, rules: own }).then((output) => {
      if (!output) return undefined;
      const { matches, lineInDoubt } = output;
      run.doubt(path, lineInDoubt);
      // A file in doubt may not be listed as one without a match.
      if (matches.length === 0 && (!query.include_zero || lineInDoubt !== undefined)) return undefined;
      found ||= matches.length > 0;
      return { path, content, count: matches.length, matches: matches.map(toMatch) };
    });
  });
  // A pattern is judged only if it had its chance to match in every file.
  if (found || query.is_probe || context.signal.aborted || run.lostParser) return;
  const hint = explainNoMatch(compiled, searched);
  if (hint) context.hint(hint);
}
