// Runs compiled rules on one file's text.
import type { Range } from '@ast-grep/napi';
import type { Match } from '@grepkit/core';
import type { Language } from '../rules/language.js';
import { anyKind } from '../rules/rule-builders.js';
import { parse } from '../tree/native-parser.js';
import { kindOf, type Node } from '../tree/node.js';
import { skeletonOf } from '../tree/skeleton.js';
import { ANY_ERROR } from '../tree/syntax-errors.js';
import { firstNodeOf, nodesOf, spanOf } from './captured-nodes.js';
import type { CompiledRule, Matcher } from './compiled-rule.js';
import { lineInDoubt } from './missed-matches.js';
import { meetsNeeds } from './needs.js';
import { openMacros, type Span } from './open-macros.js';
import { Rewriting } from './rewrite/rewriting.js';

export type Rewrite = Pick<Match, 'replacement' | 'replaces'>;
/** Lines and columns count from 1. A match of a rule with a fix has `rewrite`, which is empty if that would lose code. */
export type NodeMatch = [
  line: number,
  column: number,
  endLine: number,
  text: string,
  captures: Record<string, string>,
  rewrite?: Rewrite,
];

export interface FileMatches {
  matches: NodeMatch[];
  /** A line on which a syntax error may have hidden a match. */
  lineInDoubt?: number;
}

interface Found {
  rule: CompiledRule;
  node: Node;
  range: Range;
}

/** What one rule finds in one tree. */
interface Findings {
  found: Found[];
  macros: Node[];
  lineInDoubt?: number;
}

/**
 * Nested matches repeat their text, which would grow with the square of the depth. Far more than a result shows is
 * kept, so whoever cuts it further still sees that there was more.
 */
const KEPT_LINES = 40;
const KEPT_LINE_UNITS = 2000;
/** A rule may match an error or a macro too. Those that it doesn't match are captured under this name. */
const UNMATCHED = 'NOT__MATCHED';

function excerpt(text: string, start: number, end: number): string {
  const whole = text.slice(start, end);
  if (whole.length <= KEPT_LINE_UNITS) return whole;
  return whole
    .split('\n', KEPT_LINES)
    .map((line) => line.slice(0, KEPT_LINE_UNITS))
    .join('\n');
}

function rewriteOf(rewriting: Rewriting): Rewrite {
  const edit = rewriting.edit();
  if (!edit) return {};
  const [{ start }, { end }] = [edit.first.range(), edit.last.range()];
  const replaces = {
    line: start.line + 1,
    column: start.column + 1,
    end_line: end.line + 1,
    end_column: end.column + 1,
  };
  return { replacement: edit.text, replaces };
}

function matchOf({ rule, node, range: { start, end } }: Found, text: string): NodeMatch {
  const captures: Record<string, string> = {};
  for (const variable of rule.captures) {
    const name = variable.replace(/^\$+/, '');
    const span = spanOf(nodesOf(node, variable, rule.suffixes));
    if (span) captures[name] = excerpt(text, ...span);
    else if (variable.startsWith('$$$')) captures[name] ??= '';
  }
  // Some nodes, such as C's `#define`, take in their line's ending.
  const trailing = end.column === 0 && end.line > start.line ? 1 : 0;
  const code = excerpt(text, start.index, end.index - trailing);
  const match: NodeMatch = [start.line + 1, start.column + 1, end.line + 1 - trailing, code, captures];
  if (!rule.fix && !rule.transform) return match;
  const rewriting = new Rewriting({ text, rewriters: rule.rewriters ?? {} }, rule, node);
  for (const name in rule.transform) captures[name] = rewriting.textOf(`$${name}`).text;
  if (rule.fix) match.push(rewriteOf(rewriting));
  return match;
}

/** Whether a piece of a file could hold a whole match. */
function couldHold({ needs, isLonePattern, patterns }: CompiledRule): (text: string) => boolean {
  const operators = isLonePattern
    ? patterns.flatMap((pattern) => pattern.operators.map((each) => new RegExp(each)))
    : [];
  return (text) => meetsNeeds(text, needs) && operators.every((operator) => operator.test(text));
}

/** A pattern with no block of its own lies within one function, so only the functions that could hold it are needed. */
function relevantPart({ bodies }: Language, rules: CompiledRule[], source: string): string {
  const isLocal = ({ isLonePattern, patterns: [only] }: CompiledRule): boolean =>
    isLonePattern === true &&
    /expression|statement|var_declaration/.test(only?.kind ?? '') &&
    !/[{\n]/.test(only?.source ?? '');
  if (!bodies?.neverInCalls || !rules.every(isLocal)) return source;
  const tests = rules.map(couldHold);
  return skeletonOf(source, { ...bodies, keep: { test: (body) => tests.some((test) => test(body)) } });
}

/** The nodes that match, the syntax errors and the macros, each in order. One walk of the tree finds them all. */
function walk(root: Node, config: Matcher, macroKinds: string[]): Record<'nodes' | 'errors' | 'macros', Node[]> {
  const others = ['ERROR', ...macroKinds];
  const found = root.findAll({
    ...config,
    rule: { any: [config.rule, { ...anyKind(...others), pattern: `$${UNMATCHED}` }] },
  });
  const [errors, macros]: [Node[], Node[]] = [[], []];
  const nodes = found.filter((node) => {
    const kind = kindOf(node);
    if (!others.includes(kind)) return true;
    (kind === 'ERROR' ? errors : macros).push(node);
    return !node.getMatch(UNMATCHED);
  });
  return { nodes, errors, macros };
}

function search({ fragments }: Language, rule: CompiledRule, root: Node, text: string): Findings {
  const { nodes, errors, macros } = walk(
    root,
    rule.config as Matcher,
    (rule.inMacros && fragments.macros?.kinds) || [],
  );
  const rangeOf = (node: Node): Range =>
    rule.hasChain ? { start: firstNodeOf(node, rule).range().start, end: node.range().end } : node.range();
  const inTree = nodes.map((node) => ({ rule, node, range: rangeOf(node) }));
  const found = rule.hasChain ? inOrder(inTree) : inTree;
  const ranges = found.map(({ range }) => range);
  return { found, macros, lineInDoubt: errors.length > 0 ? lineInDoubt(rule, root, text, errors, ranges) : undefined };
}

/** The matches that lie between the brackets of one of `bodies`. Both are in order. */
function inside(bodies: Span[], found: Found[]): Found[] {
  let next = 0;
  return found.filter(({ node, range: { start, end } }) => {
    while ((bodies[next]?.[1] ?? Infinity) <= start.index) next++;
    const [from, to] = bodies[next] ?? [Infinity, 0];
    return start.index > from && end.index < to && !node.find({ rule: ANY_ERROR });
  });
}

/** What the rule finds in a tree, then in its macros, and then in the macros that those hold. */
function withMacros(language: Language, rule: CompiledRule, outer: Findings, code: string): Findings[] {
  const { macros } = language.fragments;
  const keepsPlace = rule.inMacros === 'in place';
  const opened =
    macros && openMacros(outer.macros, code, macros, keepsPlace ? () => true : couldHold(rule), keepsPlace);
  if (!opened) return [outer];
  const inner = search(language, rule, parse(language.name, opened.code), opened.code);
  inner.found = inside(opened.bodies, inner.found);
  // A macro may have a syntax of its own, so an error in one says little, unless it is over the name of a call.
  if (!rule.isLoneCall || !rule.telltale) inner.lineInDoubt = undefined;
  return [outer, ...withMacros(language, rule, inner, opened.code)];
}

/** Outer nodes first. A node that was found twice is kept once, with the first rule that has a fix. */
function inOrder(found: Found[]): Found[] {
  const compare = ({ range: a }: Found, { range: b }: Found): number =>
    a.start.index - b.start.index || b.end.index - a.end.index;
  const sorted = found.sort((a, b) => compare(a, b) || Number(!a.rule.fix) - Number(!b.rule.fix));
  return sorted.filter((each, i) => i === 0 || compare(sorted[i - 1] as Found, each) !== 0);
}

function findAll(language: Language, rules: CompiledRule[], text: string): Omit<Findings, 'macros'> {
  const code = language.repair?.(text) ?? text;
  const root = parse(language.name, code);
  const findings = rules.flatMap((rule) => withMacros(language, rule, search(language, rule, root, text), code));
  const found = findings.flatMap((each) => each.found);
  return {
    found: findings.length > 1 ? inOrder(found) : found,
    lineInDoubt: findings.find((each) => each.lineInDoubt !== undefined)?.lineInDoubt,
  };
}

export function findMatches(language: Language, given: CompiledRule[], source: string): FileMatches {
  const rules = given.filter((rule) => rule.lang === language.name && rule.config && meetsNeeds(source, rule.needs));
  if (rules.length === 0) return { matches: [] };
  let text = relevantPart(language, rules, source);
  let { found, lineInDoubt } = findAll(language, rules, text);
  // What was emptied only looked like a function if a match holds it, as a string of sample code may.
  const isEmptied = ({ range: { start, end } }: Found): boolean =>
    end.line - start.line > 1 && /\{\n[ \t]*[\n#]/.test(text.slice(start.index, end.index));
  if (text !== source && found.some(isEmptied)) {
    text = source;
    ({ found, lineInDoubt } = findAll(language, rules, text));
  }
  return { matches: found.map((each) => matchOf(each, text)), lineInDoubt };
}
