// Runs compiled rules on one file's text.
import type { Match } from '@grepkit/core';
import type { Language } from '../rules/language.js';
import { parse } from '../tree/native-parser.js';
import { skeletonOf } from '../tree/skeleton.js';
import { nodesOf, spanOf } from './captured-nodes.js';
import type { CompiledRule } from './compiled-rule.js';
import { meetsNeeds } from './needs.js';
import { Rewriting } from './rewrite/rewriting.js';
import { couldHold, type Findings, type Found, inOrder, searchTree } from './search-tree.js';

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

/** Whether a repair has hidden from the parser some of a match that no capture holds. A rewrite would drop that unseen. */
function hasHiddenPart({ rule, node, range: { start, end } }: Found, text: string, parsed: string): boolean {
  if (text.slice(start.index, end.index) === parsed.slice(start.index, end.index)) return false;
  const spans = rule.captures.map((variable) => spanOf(nodesOf(node, variable, rule.suffixes)));
  for (let at = start.index; at < end.index; at++) {
    const isHidden = text[at] !== parsed[at] && text[at]?.trim() !== '';
    if (isHidden && !spans.some((span) => span && span[0] <= at && at < span[1])) return true;
  }
  return false;
}

function matchOf(found: Found, text: string, parsed: string): NodeMatch {
  const { rule, node } = found;
  const { start, end } = found.range;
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
  if (rule.fix) match.push(hasHiddenPart(found, text, parsed) ? {} : rewriteOf(rewriting));
  return match;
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

function findAll(language: Language, rules: CompiledRule[], text: string): Findings & { code: string } {
  const code = language.repair?.(text) ?? text;
  const root = parse(language.name, code);
  const findings = rules.map((rule) => searchTree(language, rule, root, code));
  const found = findings.flatMap((each) => each.found);
  return {
    code,
    found: findings.length > 1 ? inOrder(found) : found,
    lineInDoubt: findings.find((each) => each.lineInDoubt !== undefined)?.lineInDoubt,
  };
}

export function findMatches(language: Language, given: CompiledRule[], source: string): FileMatches {
  const rules = given.filter((rule) => rule.lang === language.name && rule.config && meetsNeeds(source, rule.needs));
  if (rules.length === 0) return { matches: [] };
  let text = relevantPart(language, rules, source);
  let { found, lineInDoubt, code } = findAll(language, rules, text);
  // What was emptied only looked like a function if a match holds it, as a string of sample code may.
  const isEmptied = ({ range: { start, end } }: Found): boolean =>
    end.line - start.line > 1 && /\{\n[ \t]*[\n#]/.test(text.slice(start.index, end.index));
  if (text !== source && found.some(isEmptied)) {
    text = source;
    ({ found, lineInDoubt, code } = findAll(language, rules, text));
  }
  return { matches: found.map((each) => matchOf(each, text, code)), lineInDoubt };
}
