// What to say about a rule that found nothing. A pattern with a syntax error can still match, so it is judged only now.
import { type Hint, SearchError } from '@grepkit/core';
import { languageNamed } from '../languages/lookup.js';
import type { CompiledRule } from './compiled-rule.js';

const REMEDIES: [cause: RegExp, remedy: string][] = [
  [/Multiple AST nodes/, 'A pattern is one node. For a sequence, use a rule with `follows` or `precedes`.'],
  [/Kind .* is invalid/, 'Kinds differ by language. A pattern that finds nothing reports the kind that it parsed as.'],
  [/set of AST kinds|positive/i, 'Add a `kind` or a `pattern` that says which nodes to test.'],
];

const namesOf = (rules: CompiledRule[]): string =>
  rules.length > 3 ? 'any language' : rules.map((rule) => rule.lang).join(' or ');

/** The error for a rule that no language accepts. */
export function rejected(rules: CompiledRule[]): SearchError {
  const cause = rules[0]?.error ?? 'the parser failed on it';
  const remedy = REMEDIES.find(([pattern]) => pattern.test(cause))?.[1] ?? "See ast-grep's rule reference.";
  return new SearchError('INVALID_PATTERN', `Not valid in ${namesOf(rules)}: ${cause}`, remedy);
}

export function isWellFormed(rule: CompiledRule): boolean {
  return rule.patterns.every((pattern) => pattern.kind !== undefined);
}

/** Throws if a pattern is broken. `searched` holds the languages of the files that were tried. */
export function explainNoMatch(rules: CompiledRule[], searched: Set<string>): Hint | undefined {
  const judges = rules.filter(
    (rule) => rules.length === 1 || searched.has(rule.lang) || !languageNamed(rule.lang).parsesAnything,
  );
  const sound = judges.filter((rule) => rule.config && isWellFormed(rule));
  if (sound.length === 0) {
    const [first] = judges;
    const broken = first?.patterns.find((pattern) => pattern.kind === undefined);
    if (!broken || /Multiple/.test(first?.error ?? '')) throw rejected(judges);
    throw new SearchError(
      'INVALID_PATTERN',
      `The pattern ${JSON.stringify(broken.source)} does not parse in ${namesOf(judges)}, and matches nothing`,
      'Write complete code with every bracket closed, $NAME for one node and $$$ for any number, as in f($$$).',
    );
  }
  const tried = sound.filter((rule) => searched.has(rule.lang));
  const readings = (tried.length > 0 ? tried : sound.slice(0, 1)).flatMap(({ lang, patterns: [first] }) =>
    first ? `${first.kind} in ${lang}` : [],
  );
  if (readings.length === 0) return undefined;
  return { code: 'pattern_parsed_as', message: `The pattern parsed as ${readings.slice(0, 4).join(', ')}.` };
}
