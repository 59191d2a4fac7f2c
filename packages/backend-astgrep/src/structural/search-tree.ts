// Runs one rule on one tree, and on the code that its macros hold.

import type { Range } from '@ast-grep/napi';
import type { Language } from '../rules/language.js';
import { anyKind } from '../rules/rule-builders.js';
import { parse } from '../tree/native-parser.js';
import { kindOf, type Node } from '../tree/node.js';
import type { Span } from '../tree/places.js';
import { ANY_ERROR } from '../tree/syntax-errors.js';
import { firstNodeOf } from './captured-nodes.js';
import type { CompiledRule, Matcher } from './compiled-rule.js';
import { lineInDoubt } from './missed-matches.js';
import { meetsNeeds } from './needs.js';
import { openMacros } from './open-macros.js';

export interface Found {
  rule: CompiledRule;
  node: Node;
  range: Range;
}

/** What one rule finds in one tree. */
export interface Findings {
  found: Found[];
  lineInDoubt?: number;
}

/** A rule may match an error or a macro too. Those that it doesn't match are captured under this name. */
const UNMATCHED = 'NOT__MATCHED';

/** Whether a piece of a file could hold a whole match. */
export function couldHold({ needs, isLonePattern, patterns }: CompiledRule): (text: string) => boolean {
  const operators = isLonePattern
    ? patterns.flatMap((pattern) => pattern.operators.map((each) => new RegExp(each)))
    : [];
  return (text) => meetsNeeds(text, needs) && operators.every((operator) => operator.test(text));
}

/** Outer nodes first. A node that was found twice is kept once, with the first rule that has a fix. */
export function inOrder(found: Found[]): Found[] {
  const compare = ({ range: a }: Found, { range: b }: Found): number =>
    a.start.index - b.start.index || b.end.index - a.end.index;
  const sorted = found.sort((a, b) => compare(a, b) || Number(!a.rule.fix) - Number(!b.rule.fix));
  return sorted.filter((each, i) => i === 0 || compare(sorted[i - 1] as Found, each) !== 0);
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

function search({ fragments }: Language, rule: CompiledRule, root: Node, text: string): Findings & { macros: Node[] } {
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
  return { found, macros, lineInDoubt: lineInDoubt(rule, root, text, errors, ranges) };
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

const placeOf = (node: Node, { start, end } = node.range()): string => `${kindOf(node)} ${start.index} ${end.index}`;

/** Those of `found` that another tree of the same file has too, and those that it lacks. */
function byPresence(found: Found[], other: Node): [present: Found[], absent: Found[]] {
  const kinds = new Set(found.filter(({ node }) => node.isNamed()).map(({ node }) => kindOf(node)));
  const places = new Set(other.findAll({ rule: anyKind(...kinds) }).map((node) => placeOf(node)));
  const isPresent = ({ node, range }: Found): boolean => places.has(placeOf(node, range));
  return [found.filter(isPresent), found.filter((each) => !isPresent(each))];
}

/** `code` is what was parsed into `root`. */
export function searchTree(language: Language, rule: CompiledRule, root: Node, code: string): Findings {
  const outer = search(language, rule, root, code);
  const { macros } = language.fragments;
  const keepsPlace = rule.inMacros !== 'alone';
  const opened =
    macros && openMacros(outer.macros, code, macros, keepsPlace ? () => true : couldHold(rule), keepsPlace);
  if (!opened) return outer;
  const tree = parse(language.name, opened.code);
  const inner = searchTree(language, rule, tree, opened.code);
  // A node around a macro is judged with the macro open, unless opening it has changed that node.
  const around =
    rule.inMacros === 'from outside'
      ? [...byPresence(inner.found, root)[0], ...byPresence(outer.found, tree)[1]]
      : outer.found;
  // A macro may have a syntax of its own, so an error in one says little, unless it is over the name of a call.
  const doubt = rule.isLoneCall && rule.telltale ? inner.lineInDoubt : undefined;
  return {
    found: inOrder([...around, ...inside(opened.bodies, inner.found)]),
    lineInDoubt: outer.lineInDoubt ?? doubt,
  };
}
