// Runs a plan on one file's text.
import { escapeRegex } from '@grepkit/core';
import { skeletonOf } from '../outline/skeleton.js';
import { type Node, parse } from '../parsers/syntax-tree.js';
import { withoutGaps } from '../parsers/typescript-gaps.js';
import { rulesOf } from '../rules/index.js';
import { meetsNeeds, rarest } from './needs.js';
import type { Plan } from './plan.js';

/** Lines and columns count from 1. */
export type NodeMatch = [line: number, column: number, endLine: number, text: string, captures: Record<string, string>];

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

function capturesOf(node: Node, { captures, config }: Plan, text: string): Record<string, string> {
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

/** In C and Go no call holds a top-level function, so only the functions that mention it need parsing. */
function relevantPart({ lang, isLoneCall, needs }: Plan, source: string): string {
  const words = isLoneCall && (lang === 'c' || lang === 'go') && rarest(needs);
  const bodies = words && rulesOf(lang).bodies;
  return words && bodies
    ? skeletonOf(source, { ...bodies, keep: new RegExp(words.map(escapeRegex).join('|')) })
    : source;
}

export function findMatches(plan: Plan, source: string): NodeMatch[] {
  if (!plan.config || !meetsNeeds(source, plan.needs)) return [];
  const text = relevantPart(plan, source);
  return parse(plan.lang, withoutGaps(plan.lang, text))
    .findAll(plan.config)
    .map((node) => {
      const { start, end } = node.range();
      // Some nodes, such as C's `#define`, take in their line's ending.
      const trailing = end.column === 0 && end.line > start.line ? 1 : 0;
      const code = excerpt(text, start.index, end.index - trailing);
      return [start.line + 1, start.column + 1, end.line + 1 - trailing, code, capturesOf(node, plan, text)];
    });
}
