// Answers a structural query, in the host. Only files that hold the rule's words are parsed.
import {
  escapeRegex,
  type FoundFile,
  type Match,
  type SearchContext,
  SearchError,
  type StructuralQuery,
} from '@grepkit/core';
import { FileRun } from '../file-run.js';
import { installOnFirstUse } from '../grammars/install.js';
import { LANGUAGES, type Language, languageOf, languagesFor } from '../languages.js';
import type { Pool } from '../parsers/pool.js';
import type { NodeMatch } from './find-matches.js';
import { needsOfAny, rarest } from './needs.js';
import type { Plan } from './plan.js';
import { questionOf } from './question.js';
import { explainNoMatch, isWellFormed, rejected } from './verdict.js';

function toMatch([line, column, end_line, text, captures]: NodeMatch): Match {
  return { line, column, end_line, text, ranges: [[0, text.length]], captures };
}

/** The languages to search, installing those that the request names. */
async function languagesToSearch(run: FileRun): Promise<Language[]> {
  const { only, scope, context } = run;
  const named = only ?? run.namedLanguages();
  const files = run.named;
  const onlyFiles = files.length === scope.targets.length;
  if (!only && onlyFiles && named.length === 0) {
    throw new SearchError('UNSUPPORTED', `There is no grammar for ${files[0]}`, 'Give `lang`, or use grep.');
  }
  for (const language of named) {
    // With other files to search, those that lack their grammar are reported instead.
    await installOnFirstUse(language, context).catch((error: unknown) => {
      if (only || (onlyFiles && named.length === 1)) throw error;
    });
  }
  if (only) return only;
  for (const path of files) if (!languageOf(path)) run.skip(path, 'no grammar for this kind of file');
  return onlyFiles ? named : LANGUAGES.filter((language) => !language.data || named.includes(language));
}

/** One language that makes no sense of the pattern must not force every file to be read. */
function usablePlans(plans: Plan[]): Plan[] {
  const accepted = plans.filter((plan) => plan.config);
  const narrows = accepted.some((plan) => isWellFormed(plan) && plan.needs.length > 0);
  return narrows ? accepted.filter((plan) => isWellFormed(plan) || plan.needs.length > 0) : accepted;
}

function prefilter(plans: Plan[]): string | undefined {
  const words = rarest(needsOfAny(plans.map((plan) => plan.needs)));
  return words?.map((word) => escapeRegex(word)).join('|');
}

export async function* searchStructure(
  query: StructuralQuery,
  context: SearchContext,
  pool: Pool,
): AsyncGenerator<FoundFile[]> {
  const { question, lang } = await questionOf(query);
  const only = lang === undefined ? undefined : languagesFor(lang);
  const run = new FileRun(pool, query.scope, context, only, query.is_probe ? [] : undefined);
  const languages = await languagesToSearch(run);
  const langs = languages.filter((language) => run.hasGrammar(language)).map((language) => language.name);
  const { output: allPlans = [] } = await pool.run('plan', { question, langs }, context.signal);
  if (context.signal.aborted) return;
  const plans = usablePlans(allPlans);
  if (plans.length === 0) throw rejected(allPlans);

  const searched = new Set<string>();
  let found = false;
  yield* run.each(run.files(query.include_zero ? undefined : prefilter(plans)), (file) => {
    const { path, content } = file;
    const language = run.languageOf(path);
    if (!language || !languages.includes(language)) return undefined;
    if (!run.hasGrammar(language)) return run.skipForGrammar(path, language);
    const source = run.source(file, language);
    const own = plans.filter((plan) => plan.lang === language.name || (source.maybeCpp && plan.lang === 'cpp'));
    if (own.length === 0) return query.include_zero ? { path, count: 0 } : undefined;
    searched.add(language.name);
    return run.parse(path, 'match', { ...source, plans: own }).then((matches) => {
      if (!matches || (matches.length === 0 && !query.include_zero)) return undefined;
      found ||= matches.length > 0;
      return { path, content, count: matches.length, matches: matches.map(toMatch) };
    });
  });
  const hint = found || query.is_probe || context.signal.aborted ? undefined : explainNoMatch(allPlans, searched);
  if (hint) context.hint(hint);
}
