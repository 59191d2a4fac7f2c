// Reads a request's `pattern`, `kind`, `rule` and `rewrite` as one rule for each document of `rule`.
import { SearchError, type StructuralQuery } from '@grepkit/core';
import { languagesFor } from '../../languages/lookup.js';
import type { Language } from '../../rules/language.js';
import type { Rule } from '../../tree/node.js';
import type { RuleConfig } from '../compiled-rule.js';
import { type RuleDocument, readFix, readRuleFile } from './rule-file.js';

export interface RequestedRule extends Pick<RuleDocument, 'covers'> {
  config: RuleConfig;
  /** Absent if the rule is for every language. */
  languages?: Language[];
}

function requestedParts({ pattern, kind, selector, strictness }: StructuralQuery): Rule[] {
  const context = pattern?.replaceAll('\r\n', '\n');
  return [
    ...(context === undefined
      ? []
      : [{ pattern: selector || strictness ? { context, selector, strictness } : context }]),
    ...(kind === undefined ? [] : [{ kind }]),
  ];
}

/** `lang` outranks the language of a lone rule, and chooses among several. */
export async function requestedRules(query: StructuralQuery): Promise<RequestedRule[]> {
  const documents: RuleDocument[] = query.rule === undefined ? [{ config: {} }] : await readRuleFile(query.rule);
  const chosen = query.lang === undefined ? undefined : languagesFor(query.lang);
  const rules = documents.map(({ config, language, covers }): RequestedRule => {
    const all = [...requestedParts(query), ...(config.rule === undefined ? [] : [config.rule])];
    if (all.length === 0)
      throw new SearchError('INVALID_REQUEST', 'Structural search needs a pattern, a kind or a rule');
    const own = language === undefined || (chosen && documents.length === 1) ? chosen : languagesFor(language);
    const languages = own?.filter((each) => chosen?.includes(each) ?? true);
    return { config: { ...config, rule: { all }, fix: readFix(query.rewrite) ?? config.fix }, languages, covers };
  });
  const kept = rules.filter(({ languages }) => languages?.length !== 0);
  if (kept.length > 0) return kept;
  throw new SearchError('INVALID_REQUEST', `lang: none of the rules is for ${query.lang}`, 'Leave lang out.');
}
