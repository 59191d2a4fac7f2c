// Turns a request's pattern, kind and rule into what to run on the files of one language.

import { messageOf } from '@grepkit/core';
import type { Language } from '../rules/language.js';
import type { Rule } from '../tree/node.js';
import { anyOf, type Branch, type Compilation, compilePattern, rejection } from './compile-pattern.js';
import type { CompiledRule, Expansion, Fix, Matcher, RuleConfig, RuleCore } from './compiled-rule.js';
import type { Needs } from './needs.js';
import { telltaleOf } from './pattern-needs.js';
import { checkVariables } from './rewrite/check-variables.js';
import { CHAIN } from './shape.js';

const RELATIONS = ['inside', 'has', 'precedes', 'follows'] as const;
/** Ends the name of a utility rule's twin, which matches only code that has nothing but what its patterns mention. */
const WHOLE = '--whole';

function mapValues<From, To>(record: Record<string, From> | undefined, map: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record ?? {}).map(([name, value]) => [name, map(value)]));
}

/** `isWhole` holds for the matched node and what is in it, which are all that a fix replaces. */
function compile(given: Rule, compilation: Compilation, isWhole = false): Branch {
  if (typeof given !== 'object' || given === null || Array.isArray(given)) {
    throw new Error(`expected a rule such as {pattern: ...} or {kind: ...}, not ${JSON.stringify(given)}`);
  }
  const { pattern, all = [], any, not, ...rest } = given;
  if (![all, any ?? []].every(Array.isArray)) throw new Error('`all` and `any` each take a list of rules');
  // The pattern goes first, as in ast-grep, so that the other parts see its captures.
  const parts = [
    ...(pattern === undefined ? [] : [compilePattern(pattern, compilation, isWhole)]),
    ...all.map((each) => compile(each, compilation, isWhole)),
    ...(any ? [anyOf(any.map((each) => compile(each, compilation, isWhole)))] : []),
  ];
  const rule: Rule = { ...rest, ...(parts.length > 0 && { all: parts.map((part) => part.rule) }) };
  const needs = parts.flatMap((part) => part.needs);
  if (not !== undefined) rule.not = compile(not, compilation).rule;
  if (isWhole && typeof rest.matches === 'string') rule.matches = rest.matches + WHOLE;
  for (const name of RELATIONS) {
    if (rest[name] === undefined) continue;
    const related = compile(rest[name], compilation, isWhole && name === 'has');
    const { stopBy } = rest[name];
    rule[name] = { ...related.rule, stopBy: typeof stopBy === 'object' ? compile(stopBy, compilation).rule : stopBy };
    needs.push(...related.needs);
  }
  const word = /^\^?(\w+)\$?$/.exec(rest.regex ?? '')?.[1];
  return { rule, needs: word ? [...needs, [word]] : needs };
}

/** Throws if ast-grep rejects it. */
function compileMatcher(asked: Matcher, found: Omit<Compilation, 'share'>, isWhole = false): [Matcher, Needs] {
  const utils: Record<string, Rule> = {};
  const names = new Map<string, string>();
  const share = (rule: Rule): Rule => {
    const key = JSON.stringify(rule);
    const name = names.get(key) ?? `part--${names.size}`;
    names.set(key, name);
    utils[name] = rule;
    return { matches: name };
  };
  const compilation = { ...found, share };
  const { rule, needs } = compile(asked.rule, compilation, isWhole);
  const constraints = mapValues(asked.constraints, (each) => compile(each, compilation).rule);
  for (const [name, each] of Object.entries(asked.utils ?? {})) {
    utils[name] = compile(each, compilation).rule;
    if (isWhole) utils[name + WHOLE] = compile(each, compilation, true).rule;
  }
  const matcher = { rule, constraints, utils };
  const error = rejection(found.language, matcher);
  if (error) throw new Error(error);
  return [matcher, needs];
}

const nothingYet = (language: Language): Omit<Compilation, 'share'> => ({
  language,
  captures: [],
  patterns: [],
  tokens: new Map(),
});

function compileCore(asked: RuleConfig, found: Omit<Compilation, 'share'>): [RuleCore, Needs] {
  const { fix, transform, utils } = asked;
  const [config, needs] = compileMatcher(asked, found);
  const aside = (matcher: Matcher, isWhole?: boolean): Matcher =>
    compileMatcher(matcher, nothingYet(found.language), isWhole)[0];
  const expansion = (given: Fix['expandEnd']): Expansion | undefined => {
    if (!given) return undefined;
    const { stopBy = 'neighbor', ...rule } = given;
    if (typeof stopBy === 'object') return { to: aside({ rule, utils }), stopBy: aside({ rule: stopBy, utils }) };
    if (stopBy !== 'end' && stopBy !== 'neighbor') throw new Error('`stopBy` is neighbor, end or a rule');
    return { to: aside({ rule, utils }), stopBy };
  };
  const compiledFix = fix && {
    template: fix.template,
    // The constraints are met already, and may be on a metavariable that only a bare head has.
    whole: aside({ rule: asked.rule, utils }, true),
    start: expansion(fix.expandStart),
    end: expansion(fix.expandEnd),
  };
  const hasChain = found.patterns.some(({ kind }) => kind === CHAIN);
  const { suffixes } = found.language.fragments;
  return [{ config, captures: [...new Set(found.captures)], transform, fix: compiledFix, suffixes, hasChain }, needs];
}

/** Once a macro is opened it is gone from around its code, so a rule that asks about one there must see it closed. */
function macroSearch({ rule, constraints, utils }: RuleConfig, { fragments }: Language): CompiledRule['inMacros'] {
  if (!fragments.macros) return undefined;
  const around: unknown[] = [];
  const all = JSON.stringify([rule, constraints, utils], (key, value: unknown) => {
    if (/^(?:inside|precedes|follows|nthChild)$/.test(key)) around.push(value);
    return value;
  });
  // A regex may be after a macro's name, which is blank once that is open.
  if (all.includes('"has":') && !all.includes('"regex":') && !fragments.macros.mention.test(all)) return 'from outside';
  if (around.length === 0) return 'alone';
  return fragments.macros.mention.test(JSON.stringify([around, utils])) ? undefined : 'in place';
}

export function compileRule(asked: RuleConfig, language: Language): CompiledRule {
  const found = nothingYet(language);
  const { patterns } = found;
  try {
    const [core, needs] = compileCore(asked, found);
    const rewriters = mapValues(asked.rewriters, (each) => compileCore(each, nothingYet(language))[0]);
    checkVariables(core, rewriters);
    const [only, other] = asked.rule.all ?? [];
    const isLonePattern = !other && Object.keys(only ?? {}).join() === 'pattern' && !asked.constraints;
    const isLoneCall = isLonePattern && patterns[0]?.kind === 'call_expression';
    const telltale = telltaleOf(needs, found.tokens);
    const inMacros = macroSearch(asked, language);
    return { lang: language.name, ...core, rewriters, needs, telltale, patterns, isLonePattern, isLoneCall, inMacros };
  } catch (error) {
    const cause = error instanceof RangeError ? 'it is nested too deeply' : messageOf(error);
    return { lang: language.name, error: cause, needs: [], captures: [], patterns };
  }
}
