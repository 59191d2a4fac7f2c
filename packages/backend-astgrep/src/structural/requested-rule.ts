// Reads a request's `pattern`, `kind` and `rule` as one rule.
import { messageOf, SearchError, type StructuralQuery } from '@grepkit/core';
import type { Rule } from '../tree/node.js';
import type { RuleConfig } from './compiled-rule.js';

type RuleFile = Partial<RuleConfig> & { language?: string };

const EXAMPLE =
  'Write a rule such as {"pattern": "f($A)", "not": {"inside": {"kind": "try_statement", "stopBy": "end"}}}.';

/** `rule` is either a bare rule, or a whole rule file with its `constraints`, `utils` and `language`. */
async function readRule(given: StructuralQuery['rule']): Promise<RuleFile> {
  if (given === undefined) return {};
  let value: unknown = given;
  try {
    if (typeof given === 'string') value = (await import('yaml')).default.parse(given, { logLevel: 'error' });
  } catch (error) {
    const hint = 'Quote a pattern that holds ": " or starts with a symbol.';
    throw new SearchError('INVALID_PATTERN', `rule is not valid YAML: ${messageOf(error).split('\n')[0]}`, hint);
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new SearchError('INVALID_PATTERN', 'rule must be a mapping of rule keys', EXAMPLE);
  }
  if ('rule' in value) return value as RuleFile;
  const { constraints, utils, transform, language, ...rule } = value as RuleFile;
  return { constraints, utils, transform, language, rule: rule as Rule };
}

export async function requestedRule(query: StructuralQuery): Promise<{ config: RuleConfig; lang?: string }> {
  const { pattern, kind, selector, strictness } = query;
  const { rule, constraints, utils, transform, language } = await readRule(query.rule);
  const all: Rule[] = [];
  if (pattern !== undefined) {
    const context = pattern.replaceAll('\r\n', '\n');
    all.push({ pattern: selector || strictness ? { context, selector, strictness } : context });
  }
  if (kind !== undefined) all.push({ kind });
  if (rule !== undefined) all.push(rule);
  if (all.length === 0) throw new SearchError('INVALID_REQUEST', 'Structural search needs a pattern, a kind or a rule');
  const lang = query.lang ?? (typeof language === 'string' ? language : undefined);
  return { config: { rule: { all }, constraints, utils, transform }, lang };
}
