// What to say about a rule that was refused, matched nothing, or left matches without a rewrite. A pattern with a
// syntax error can still match, so it is judged only after the search.
import { comparePaths, type Hint, SearchError, someOf } from '@grepkit/core';
import { languageNamed } from '../../languages/lookup.js';
import type { CompiledRule } from '../compiled-rule.js';

const REMEDIES: [cause: RegExp, remedy: string][] = [
  [/Multiple AST nodes/, 'A pattern is one node. For a sequence, use a rule with `follows` or `precedes`.'],
  [/Kind .* is invalid/, 'Kinds differ by language. A pattern that finds nothing reports the kind that it parsed as.'],
  [/no pattern captures/, 'Give it the same name and the same number of $ in the pattern, as in f($$$ARGS).'],
  [/set of AST kinds|positive/i, 'Add a `kind` or a `pattern` that says which nodes to test.'],
];

const MAX_NAMED_PLACES = 20;

const namesOf = (rules: CompiledRule[]): string =>
  rules.length > 3 ? 'any language' : rules.map((rule) => rule.lang).join(' or ');

/** The error for a rule that no language accepts. */
export function rejected(rules: CompiledRule[]): SearchError {
  // The language that reads the pattern has the cause that matters.
  const cause = (rules.find(isWellFormed) ?? rules[0])?.error ?? 'the parser failed on it';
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

export interface MatchPlace {
  path: string;
  line: number;
}

export function notRewrittenHint(places: MatchPlace[]): Hint {
  const sorted = places.toSorted((a, b) => comparePaths(a.path, b.path) || a.line - b.line);
  const named = someOf(
    sorted.map(({ path, line }) => `${path.toWellFormed()}:${line}`),
    MAX_NAMED_PLACES,
  );
  return {
    code: 'not_rewritten',
    message: `${places.length} not rewritten, as that would drop code which the pattern leaves out, such as a modifier, a type or a comment, or break a notebook or an attribute's quotes: ${named}. Write a pattern that has those parts for them.`,
  };
}
