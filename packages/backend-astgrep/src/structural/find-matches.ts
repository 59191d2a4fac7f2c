// Runs a compiled rule on one file's text.
import type { Range } from '@ast-grep/napi';
import { escapeRegex } from '@grepkit/core';
import type { Language } from '../rules/language.js';
import { parse } from '../tree/native-parser.js';
import type { Node } from '../tree/node.js';
import { skeletonOf } from '../tree/skeleton.js';
import { ANY_ERROR, isError } from '../tree/syntax-errors.js';
import type { CompiledRule, RuleConfig } from './compiled-rule.js';
import { lineInDoubt } from './missed-matches.js';
import { meetsNeeds, rarest } from './needs.js';

/** Lines and columns count from 1. */
export type NodeMatch = [line: number, column: number, endLine: number, text: string, captures: Record<string, string>];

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

function capturesOf(node: Node, { captures, config }: CompiledRule, text: string): Record<string, string> {
  const found: Record<string, string> = {};
  for (const variable of captures) {
    const name = variable.replace(/^\$+/, '');
    const isList = variable.startsWith('$$$');
    const nodes = isList ? node.getMultipleMatches(name) : [node.getMatch(name)];
    const first = nodes[0]?.range();
    const last = nodes.length > 1 ? nodes.at(-1)?.range() : first;
    if (first && last) found[name] = excerpt(text, first.start.index, last.end.index);
    else if (isList) found[name] ??= '';
  }
  for (const name of Object.keys(config?.transform ?? {})) found[name] = node.getTransformed(name) ?? '';
  return found;
}

/** Where no call can hold a function, a search for a call needs only the functions that mention it. */
function relevantPart({ bodies }: Language, { isLoneCall, needs }: CompiledRule, source: string): string {
  const words = isLoneCall && rarest(needs);
  if (!words || !bodies?.neverInCalls) return source;
  return skeletonOf(source, { ...bodies, keep: new RegExp(words.map(escapeRegex).join('|')) });
}

/** The nodes that match and the syntax errors, each in order. */
function matchesAndErrors(root: Node, config: RuleConfig): { nodes: Node[]; errors: Node[] } {
  const found = root.findAll({ ...config, rule: { any: [config.rule, ANY_ERROR] } });
  const errors = found.filter(isError);
  if (errors.length === 0) return { nodes: found, errors };
  // A rule may match an error too.
  const wanted = new Set(root.findAll({ ...config, rule: { all: [ANY_ERROR, config.rule] } }).map((node) => node.id()));
  return { nodes: found.filter((node) => !isError(node) || wanted.has(node.id())), errors };
}

export function findMatches(language: Language, rule: CompiledRule, source: string): FileMatches {
  if (!rule.config || !meetsNeeds(source, rule.needs)) return { matches: [] };
  const text = relevantPart(language, rule, source);
  const root = parse(language.name, language.repair?.(text) ?? text);
  const { nodes, errors } = matchesAndErrors(root, rule.config);
  const ranges: Range[] = [];
  const matches = nodes.map((node): NodeMatch => {
    const { start, end } = node.range();
    ranges.push({ start, end });
    // Some nodes, such as C's `#define`, take in their line's ending.
    const trailing = end.column === 0 && end.line > start.line ? 1 : 0;
    const code = excerpt(text, start.index, end.index - trailing);
    return [start.line + 1, start.column + 1, end.line + 1 - trailing, code, capturesOf(node, rule, text)];
  });
  return { matches, lineInDoubt: lineInDoubt(rule, root, text, errors, ranges) };
}
