// Turns a request's pattern, kind and rule into what to run on the files of one language.
import type { NapiConfig } from '@ast-grep/napi';
import { messageOf } from '@grepkit/core';
import { kindOf, parse, type Rule } from '../parsers/syntax-tree.js';
import { type Needs, needsOfAny } from './needs.js';
import { needsOfNode } from './pattern-needs.js';
import { capturesIn, firstOfKind, hasErrors, innermost, parsePattern } from './pattern-tree.js';
import { byParts, intendedReadings, patternOf, withOptionalParts } from './readings.js';

/** A rule file's fields, with the request's pattern and kind merged into its rule. */
export type Question = Pick<NapiConfig, 'rule' | 'constraints' | 'utils' | 'transform'>;

export interface Plan {
  lang: string;
  /** Absent if ast-grep rejects the rule in this language, for the reason in `error`. */
  config?: Question;
  error?: string;
  needs: Needs;
  captures: string[];
  /** The rule is one call and nothing else, so what is around a match makes no difference. */
  isLoneCall?: boolean;
  /** Each pattern of the rule, with the kind of node that it parsed as. A broken one has none. */
  patterns: { source: string; kind?: string }[];
}

interface Compiled {
  rule: Rule;
  needs: Needs;
}

const RELATIONS = ['inside', 'has', 'precedes', 'follows'] as const;

function rejection(lang: string, config: Question): string | undefined {
  try {
    // Through JSON, as it will travel: ast-grep takes an undefined field for a wrong one.
    parse(lang, '').find(JSON.parse(JSON.stringify(config)));
    return undefined;
  } catch (error) {
    // ast-grep quotes the pattern with its own stand-in for `$`.
    return messageOf(error)
      .replace(/µ+(?=[A-Z_])|µµµ/g, (sigils) => '$'.repeat(sigils.length))
      .split(/\s*\|->/)
      .at(-1);
  }
}

function compilePattern(pattern: NonNullable<Rule['pattern']>, plan: Plan): Compiled {
  const { lang } = plan;
  const { context, selector, strictness } =
    typeof pattern === 'string' ? { context: pattern, selector: undefined, strictness: undefined } : pattern;
  if (typeof context !== 'string') throw new Error('a pattern must be text, or an object with a `context`');
  plan.captures.push(...capturesIn(context));
  const root = parsePattern(lang, context);
  const node = (selector && firstOfKind(root, String(selector))) || innermost(root);
  const written = { rule: { pattern }, needs: needsOfNode(lang, node, context, strictness) };
  const readings = selector ? [] : intendedReadings(lang, context.trim());
  const parsedAs = selector && !hasErrors(root, context) ? node : readings[0]?.node;
  plan.patterns.push({ source: context, kind: parsedAs && kindOf(parsedAs) });

  // Out of context, a fragment may be several nodes, or fall apart into one bare keyword.
  const isLost = readings.length > 0 && (!node.isNamed() || rejection(lang, { rule: { pattern, kind: kindOf(root) } }));
  const branches: Compiled[] = isLost ? [] : [written];
  for (const reading of readings) {
    const needs = needsOfNode(lang, reading.node, reading.context, strictness);
    const rules = reading.context === context.trim() ? [] : [patternOf(reading, strictness)];
    if (strictness !== 'cst') {
      const parts = strictness === 'signature' ? undefined : byParts(reading, strictness);
      rules.push(
        ...withOptionalParts(reading).map((variant) => patternOf(variant, strictness)),
        ...(parts ? [parts] : []),
      );
    }
    branches.push(...rules.map((rule) => ({ rule, needs })));
  }
  return anyOf(branches.length > 0 ? branches : [written]);
}

function anyOf(branches: Compiled[]): Compiled {
  return { rule: { any: branches.map(({ rule }) => rule) }, needs: needsOfAny(branches.map(({ needs }) => needs)) };
}

function compile(given: Rule, plan: Plan): Compiled {
  if (typeof given !== 'object' || given === null || Array.isArray(given)) {
    throw new Error(`expected a rule such as {pattern: ...} or {kind: ...}, not ${JSON.stringify(given)}`);
  }
  const { pattern, all = [], any, not, ...rest } = given;
  if (![all, any ?? []].every(Array.isArray)) throw new Error('`all` and `any` each take a list of rules');
  // The pattern goes first, as in ast-grep, so that the other parts see its captures.
  const parts = [
    ...(pattern === undefined ? [] : [compilePattern(pattern, plan)]),
    ...all.map((each) => compile(each, plan)),
    ...(any ? [anyOf(any.map((each) => compile(each, plan)))] : []),
  ];
  const rule: Rule = { ...rest, ...(parts.length > 0 && { all: parts.map((part) => part.rule) }) };
  const needs = parts.flatMap((part) => part.needs);
  if (not !== undefined) rule.not = compile(not, plan).rule;
  for (const name of RELATIONS) {
    if (rest[name] === undefined) continue;
    const related = compile(rest[name], plan);
    const { stopBy } = rest[name];
    rule[name] = { ...related.rule, stopBy: typeof stopBy === 'object' ? compile(stopBy, plan).rule : stopBy };
    needs.push(...related.needs);
  }
  const word = /^\^?(\w+)\$?$/.exec(rest.regex ?? '')?.[1];
  return { rule, needs: word ? [...needs, [word]] : needs };
}

export function planFor(question: Question, lang: string): Plan {
  const plan: Plan = { lang, needs: [], captures: [], patterns: [] };
  const compileEach = (rules?: Record<string, Rule>): Record<string, Rule> | undefined =>
    rules && Object.fromEntries(Object.entries(rules).map(([name, rule]) => [name, compile(rule, plan).rule]));
  try {
    const { rule, needs } = compile(question.rule, plan);
    const config = {
      ...question,
      rule,
      constraints: compileEach(question.constraints),
      utils: compileEach(question.utils),
    };
    const error = rejection(lang, config);
    const [only, other] = question.rule.all ?? [];
    plan.isLoneCall =
      !other &&
      Object.keys(only ?? {}).join() === 'pattern' &&
      !question.constraints &&
      plan.patterns[0]?.kind === 'call_expression';
    return error ? { ...plan, error } : { ...plan, config, needs, captures: [...new Set(plan.captures)] };
  } catch (error) {
    return { ...plan, error: messageOf(error) };
  }
}
