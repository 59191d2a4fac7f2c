// Turns a request's pattern, kind and rule into what to run on the files of one language.

import { messageOf } from '@grepkit/core';
import type { Language } from '../rules/language.js';
import { parse } from '../tree/native-parser.js';
import { kindOf, type Rule } from '../tree/node.js';
import type { CompiledRule, RuleConfig } from './compiled-rule.js';
import { type Needs, needsOfAny } from './needs.js';
import { needsOfNode, type Tokens, telltaleOf, tokensOf } from './pattern-needs.js';
import { capturesIn, firstOfKind, hasErrors, innermost, parsePattern } from './pattern-tree.js';
import { byParts, intendedReadings, patternOf, withOptionalParts } from './readings.js';

/** What is gathered while one rule is compiled. */
interface Compilation extends Pick<CompiledRule, 'captures' | 'patterns'> {
  language: Language;
  tokens: Tokens;
}

interface Branch {
  rule: Rule;
  needs: Needs;
}

const RELATIONS = ['inside', 'has', 'precedes', 'follows'] as const;

function rejection(language: Language, config: RuleConfig): string | undefined {
  try {
    // Through JSON, as it will travel: ast-grep takes an undefined field for a wrong one.
    parse(language.name, '').find(JSON.parse(JSON.stringify(config)));
    return undefined;
  } catch (error) {
    // ast-grep quotes the pattern with its own stand-in for `$`.
    return messageOf(error)
      .replace(/µ+(?=[A-Z_])|µµµ/g, (sigils) => '$'.repeat(sigils.length))
      .split(/\s*\|->/)
      .at(-1);
  }
}

function compilePattern(pattern: NonNullable<Rule['pattern']>, compilation: Compilation): Branch {
  const { language } = compilation;
  const { context, selector, strictness } =
    typeof pattern === 'string' ? { context: pattern, selector: undefined, strictness: undefined } : pattern;
  if (typeof context !== 'string') throw new Error('a pattern must be text, or an object with a `context`');
  compilation.captures.push(...capturesIn(context));
  const root = parsePattern(language, context);
  const node = (selector && firstOfKind(root, String(selector))) || innermost(root);
  const written = { rule: { pattern }, needs: needsOfNode(language, node, context, strictness) };
  const readings = selector ? [] : intendedReadings(language, context.trim());
  const parsedAs = selector && !hasErrors(root, context) ? node : readings[0]?.node;
  compilation.patterns.push({ source: context, kind: parsedAs && kindOf(parsedAs) });

  for (const token of tokensOf(readings[0]?.node ?? node, readings[0]?.context ?? context))
    compilation.tokens.set(...token);

  // Out of context, a fragment may be several nodes, or fall apart into one bare keyword.
  const isLost =
    readings.length > 0 && (!node.isNamed() || rejection(language, { rule: { pattern, kind: kindOf(root) } }));
  const branches: Branch[] = isLost ? [] : [written];
  for (const reading of readings) {
    const needs = needsOfNode(language, reading.node, reading.context, strictness);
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

function anyOf(branches: Branch[]): Branch {
  return { rule: { any: branches.map(({ rule }) => rule) }, needs: needsOfAny(branches.map(({ needs }) => needs)) };
}

function compile(given: Rule, compilation: Compilation): Branch {
  if (typeof given !== 'object' || given === null || Array.isArray(given)) {
    throw new Error(`expected a rule such as {pattern: ...} or {kind: ...}, not ${JSON.stringify(given)}`);
  }
  const { pattern, all = [], any, not, ...rest } = given;
  if (![all, any ?? []].every(Array.isArray)) throw new Error('`all` and `any` each take a list of rules');
  // The pattern goes first, as in ast-grep, so that the other parts see its captures.
  const parts = [
    ...(pattern === undefined ? [] : [compilePattern(pattern, compilation)]),
    ...all.map((each) => compile(each, compilation)),
    ...(any ? [anyOf(any.map((each) => compile(each, compilation)))] : []),
  ];
  const rule: Rule = { ...rest, ...(parts.length > 0 && { all: parts.map((part) => part.rule) }) };
  const needs = parts.flatMap((part) => part.needs);
  if (not !== undefined) rule.not = compile(not, compilation).rule;
  for (const name of RELATIONS) {
    if (rest[name] === undefined) continue;
    const related = compile(rest[name], compilation);
    const { stopBy } = rest[name];
    rule[name] = { ...related.rule, stopBy: typeof stopBy === 'object' ? compile(stopBy, compilation).rule : stopBy };
    needs.push(...related.needs);
  }
  const word = /^\^?(\w+)\$?$/.exec(rest.regex ?? '')?.[1];
  return { rule, needs: word ? [...needs, [word]] : needs };
}

export function compileRule(asked: RuleConfig, language: Language): CompiledRule {
  const compilation: Compilation = { language, captures: [], patterns: [], tokens: new Map() };
  const { patterns } = compilation;
  const refused = (error: string): CompiledRule => ({ lang: language.name, error, needs: [], captures: [], patterns });
  const compileEach = (rules?: Record<string, Rule>): Record<string, Rule> | undefined =>
    rules && Object.fromEntries(Object.entries(rules).map(([name, rule]) => [name, compile(rule, compilation).rule]));
  try {
    const { rule, needs } = compile(asked.rule, compilation);
    const config = {
      ...asked,
      rule,
      constraints: compileEach(asked.constraints),
      utils: compileEach(asked.utils),
    };
    const error = rejection(language, config);
    const [only, other] = asked.rule.all ?? [];
    const isLoneCall =
      !other &&
      Object.keys(only ?? {}).join() === 'pattern' &&
      !asked.constraints &&
      patterns[0]?.kind === 'call_expression';
    if (error) return refused(error);
    const telltale = telltaleOf(needs, compilation.tokens);
    return {
      lang: language.name,
      config,
      needs,
      telltale,
      captures: [...new Set(compilation.captures)],
      patterns,
      isLoneCall,
    };
  } catch (error) {
    return refused(messageOf(error));
  }
}
