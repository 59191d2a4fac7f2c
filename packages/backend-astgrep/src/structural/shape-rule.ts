// Writes a pattern as an ast-grep rule that asks for each of its nodes in turn. Unlike a pattern, such a rule can say what
// may lie between two nodes, and needs no text that ast-grep can parse. Being a rule, it still combines with any other.
import { escapeRegex } from '@grepkit/core';
import type { Language } from '../rules/language.js';
import { anyKind } from '../rules/rule-builders.js';
import type { Rule } from '../tree/node.js';
import { commentKinds, isDefinition, isOpen, optionalKinds, variantKinds, wrapperKinds } from './optional-parts.js';
import { CHAIN, isList, type Shape } from './shape.js';

/**
 * What the code may have beyond the pattern. `loose`: optional parts, and what ast-grep passes over (keywords,
 * comments and all that follows the pattern's last node). `whole`: only punctuation. `exact`: nothing.
 */
export type Fit = 'loose' | 'whole' | 'exact';

export interface Writing {
  language: Language;
  fit: Fit;
  strictness?: string;
  /** The kinds that a metavariable takes in after its node. */
  suffixes: string[];
  /** Gives a rule a name, so that it is compiled once and adds no depth: ast-grep refuses a deeply nested rule. */
  share(rule: Rule): Rule;
}

type Gap = Rule | 'end' | 'neighbor';

const NAMED: Rule = { pattern: '$_' };
/** A rule is compiled again for each file, and `\s` takes several times as long as this. */
const SPACE = '[ \\t\\n]';
const PUNCTUATION = /^[ \t\n,;()'"`]*$/;

/** A rule can't capture a list, so it captures the nodes on each side of `$$$name`, under these names. */
export function boundsOfList(name: string): [before: string, after: string] {
  return [`${name}__BEFORE`, `${name}__AFTER`];
}

function boundRule(neighbour: Shape | undefined, side: 0 | 1): Rule[] {
  const name = neighbour?.variable?.match(/^\$\$\$([A-Z]\w*)/)?.[1];
  return name ? [{ pattern: `$$${boundsOfList(name)[side]}` }] : [];
}

/** The sibling at which the search for the next child must end. */
function barrier(parent: Shape, { language, fit, share }: Writing): Gap {
  if (fit === 'exact') return 'neighbor';
  if (fit === 'whole') return share({ not: { regex: PUNCTUATION.source } });
  const passed = [...commentKinds(language.name), ...optionalKinds(language.name, parent)];
  return share({ ...share(NAMED), not: anyKind(...passed) });
}

function pastSuffixes(gap: Gap, { suffixes }: Writing): Rule {
  return { all: [...(typeof gap === 'object' ? [gap] : []), { not: anyKind(...suffixes) }] };
}

/** The suffixes that a metavariable takes in end before one that the pattern asks for. */
function suffixBound(child: Shape, previous: Shape | undefined, { suffixes }: Writing): Rule[] {
  const name = suffixes.includes(child.kind) && previous?.variable?.match(/^\$([A-Z]\w*)/)?.[1];
  return name ? [{ pattern: `$$${boundsOfList(name)[1]}` }] : [];
}

/** Where anything may be passed over, a metavariable needs its field or its kind to say which node it is. */
function isPlaced({ variable, field, kind }: Shape): boolean {
  return !variable || field !== undefined || kind.endsWith('identifier');
}

/** What may lie before the child at `index`, or after the last. */
function gapBefore(parent: Shape, index: number, writing: Writing): Gap {
  const { children } = parent;
  const child = children[index];
  if (isList(children[index - 1])) return 'end';
  if (writing.fit === 'loose' && !child) return 'end';
  if (children[index - 1]?.variable && writing.suffixes.length > 0)
    return pastSuffixes(barrier(parent, writing), writing);
  if (writing.fit !== 'loose' || !child) return barrier(parent, writing);
  // Some grammars have no node for a list of parameters.
  const bracket = children.slice(0, index).findLast(({ text }) => text === '(' || text === ')');
  const isInParameters = isDefinition(parent) && bracket?.text === '(';
  return isOpen(parent) && !isInParameters && isPlaced(child) ? 'end' : barrier(parent, writing);
}

/** That nothing but what `gap` allows lies on one side of a node. */
function edgeRule(side: 'follows' | 'precedes', gap: Gap): Rule[] {
  if (gap === 'end') return [];
  return [{ not: { [side]: gap === 'neighbor' ? { regex: '(?s).' } : { ...gap, stopBy: 'end' } } }];
}

function childRule(child: Shape, parent: Shape, writing: Writing): Rule {
  const own = shapeRule(child, writing);
  if (writing.fit !== 'loose') return own;
  if (child.variable && isDefinition(parent) && !child.field && isPlaced(child)) return { ...own, kind: child.kind };
  const wrappers = wrapperKinds(writing.language.name, child, parent);
  if (wrappers.length === 0) return own;
  const name = writing.share(own);
  return { any: [name, { ...anyKind(...wrappers), has: name }] };
}

/** The children in order, each one `precedes` the next. */
function childrenRules(parent: Shape, writing: Writing): Rule[] {
  const { children } = parent;
  let next: Rule | undefined;
  let nextGap = gapBefore(parent, children.length, writing);
  for (const [index, child] of [...children.entries()].reverse()) {
    if (isList(child)) continue;
    const all = [
      childRule(child, parent, writing),
      ...boundRule(children[index + 1], 0),
      ...boundRule(children[index - 1], 1),
      ...suffixBound(child, children[index - 1], writing),
      ...(next ? [{ precedes: { ...next, stopBy: nextGap } }] : edgeRule('precedes', nextGap)),
    ];
    next = writing.share({ all });
    nextGap = gapBefore(parent, index, writing);
  }
  const placed = writing.fit === 'loose' && isDefinition(parent) ? children : [];
  const fields = placed.flatMap((child) =>
    child.variable && child.field && !isList(child)
      ? { has: { field: child.field, ...shapeRule(child, writing) } }
      : [],
  );
  return next ? [...fields, { has: { all: [next, ...edgeRule('follows', nextGap)] } }] : [];
}

/** It matches the last suffix, since several matches in one chain would share their first node. */
function chainRule(chain: Shape, writing: Writing): Rule {
  const suffixes = writing.language.fragments.suffixes ?? [];
  const [first, ...rest] = chain.children as [Shape, ...Shape[]];
  let rule: Rule = { all: [shapeRule(first, writing), { not: anyKind(...suffixes) }] };
  for (const [i, child] of rest.entries()) {
    const follows = { ...rule, stopBy: gapBefore(chain, i + 1, writing) };
    const bound = suffixBound(child, chain.children[i], writing);
    rule = writing.share({ all: [shapeRule(child, writing), ...bound, { follows }] });
  }
  return rule;
}

function tokenRule({ kind, isNamed, text = '' }: Shape, { language, strictness }: Writing): Rule {
  if (isNamed) return strictness === 'signature' ? { kind } : { kind, regex: `^${escapeRegex(text)}$` };
  const spaced = text.trim().split(/\s+/).map(escapeRegex).join(`${SPACE}+`);
  return { regex: `${language.ignoresCase ? '(?i)' : ''}^${SPACE}*${spaced}${SPACE}*$` };
}

export function shapeRule(shape: Shape, writing: Writing): Rule {
  const { language, fit, strictness = 'smart' } = writing;
  if (shape.variable) return writing.share({ pattern: shape.variable });
  if (shape.kind === CHAIN) return chainRule(shape, writing);
  if (shape.text !== undefined) return writing.share(tokenRule(shape, writing));
  const minds = ({ isNamed, text, kind }: Shape): boolean =>
    strictness === 'smart' ||
    strictness === 'cst' ||
    (isNamed ? strictness === 'ast' || !kind.includes('comment') : !PUNCTUATION.test(text ?? ''));
  const kinds = fit === 'loose' ? variantKinds(language.name, shape.kind) : [shape.kind];
  const children = childrenRules({ ...shape, children: shape.children.filter(minds) }, writing);
  return { all: [...(shape.isNamed ? [anyKind(...kinds)] : []), ...children] };
}
