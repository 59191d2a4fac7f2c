// Runs compiled rules on one file's text.
import type { Range } from '@ast-grep/napi';
import { escapeRegex, type Match } from '@grepkit/core';
import type { Language } from '../rules/language.js';
import { parse } from '../tree/native-parser.js';
import type { Node } from '../tree/node.js';
import { skeletonOf } from '../tree/skeleton.js';
import { ANY_ERROR, isError } from '../tree/syntax-errors.js';
import { firstNodeOf, nodesOf, spanOf } from './captured-nodes.js';
import type { CompiledRule, Matcher } from './compiled-rule.js';
import { lineInDoubt } from './missed-matches.js';
import { meetsNeeds, rarest } from './needs.js';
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
  lineInDoubt?: number;
}

/**
 * Nested matches repeat their text, which would grow with the square of the depth. Far more than a result shows is
 * kept, so whoever cuts it further still sees that there was more.
 */
const KEPT_LINES = 40;
const KEPT_LINE_UNITS = 2000;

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

/** Where no call can hold a function, a search for a call needs only the functions that mention it. */
function relevantPart({ bodies }: Language, rules: CompiledRule[], source: string): string {
  const words = rules.flatMap(({ isLoneCall, needs }) => (isLoneCall && rarest(needs)) || '');
  if (words.includes('') || !bodies?.neverInCalls) return source;
  return skeletonOf(source, { ...bodies, keep: new RegExp(words.map(escapeRegex).join('|')) });
}

/** The nodes that match and the syntax errors, each in order. */
function matchesAndErrors(root: Node, config: Matcher): { nodes: Node[]; errors: Node[] } {
  const found = root.findAll({ ...config, rule: { any: [config.rule, ANY_ERROR] } });
  const errors = found.filter(isError);
  if (errors.length === 0) return { nodes: found, errors };
  // A rule may match an error too.
  const wanted = new Set(root.findAll({ ...config, rule: { all: [ANY_ERROR, config.rule] } }).map((node) => node.id()));
  const unwanted = new Set(errors.filter((error) => !wanted.has(error.id())));
  return { nodes: found.filter((node) => !unwanted.has(node)), errors };
}

function search(rule: CompiledRule, root: Node, text: string): Findings {
  const { nodes, errors } = matchesAndErrors(root, rule.config as Matcher);
  const rangeOf = (node: Node): Range =>
    rule.hasChain ? { start: firstNodeOf(node, rule).range().start, end: node.range().end } : node.range();
  const inTree = nodes.map((node) => ({ rule, node, range: rangeOf(node) }));
  const found = rule.hasChain ? inOrder(inTree) : inTree;
  const ranges = found.map(({ range }) => range);
  return { found, lineInDoubt: errors.length > 0 ? lineInDoubt(rule, root, text, errors, ranges) : undefined };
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

/** What the rule finds in the macros of a tree, and in the macros that those hold. */
function searchMacros(language: Language, rule: CompiledRule, root: Node, code: string): Findings[] {
  const { macros } = language.fragments;
  if (!macros || !rule.inMacros) return [];
  const keepsPlace = rule.inMacros === 'in place';
  const nodes = root.findAll({ rule: { any: macros.kinds.map((kind) => ({ kind })) } });
  const opened = openMacros(nodes, code, macros, (body) => keepsPlace || meetsNeeds(body, rule.needs), keepsPlace);
  if (!opened) return [];
  const tree = parse(language.name, opened.code);
  const { found, lineInDoubt } = search(rule, tree, opened.code);
  // A macro may have a syntax of its own, so an error in one says little, unless it is over the name of a call.
  const own = {
    found: inside(opened.bodies, found),
    lineInDoubt: rule.isLoneCall && rule.telltale ? lineInDoubt : undefined,
  };
  return [own, ...searchMacros(language, rule, tree, opened.code)];
}

/** Outer nodes first. A node that was found twice is kept once, with the first rule that has a fix. */
function inOrder(found: Found[]): Found[] {
  const compare = ({ range: a }: Found, { range: b }: Found): number =>
    a.start.index - b.start.index || b.end.index - a.end.index;
  const sorted = found.sort((a, b) => compare(a, b) || Number(!a.rule.fix) - Number(!b.rule.fix));
  return sorted.filter((each, i) => i === 0 || compare(sorted[i - 1] as Found, each) !== 0);
}

export function findMatches(language: Language, given: CompiledRule[], source: string): FileMatches {
  const rules = given.filter((rule) => rule.lang === language.name && rule.config && meetsNeeds(source, rule.needs));
  if (rules.length === 0) return { matches: [] };
  const text = relevantPart(language, rules, source);
  const code = language.repair?.(text) ?? text;
  const root = parse(language.name, code);
  const findings = rules.flatMap((rule) => [search(rule, root, text), ...searchMacros(language, rule, root, code)]);
  const found = findings.flatMap((each) => each.found);
  return {
    matches: (findings.length > 1 ? inOrder(found) : found).map((each) => matchOf(each, text)),
    lineInDoubt: findings.find((each) => each.lineInDoubt !== undefined)?.lineInDoubt,
  };
}
