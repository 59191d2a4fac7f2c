// The ways to read a pattern. ast-grep's own reading always stays, so the others only ever add matches.
import { escapeRegex } from '@grepkit/core';
import type { FragmentRules } from '../rules/fragment-rules.js';
import type { Language } from '../rules/language.js';
import { kindOf, type Node, type Rule } from '../tree/node.js';
import {
  descendants,
  endOf,
  hasErrors,
  innermost,
  isMetavariable,
  isSelectable,
  parsePattern,
  type Reading,
  sourceOf,
  startOf,
} from './pattern-tree.js';

/** Every variant is compiled again for each file. Past this many, only one part at a time is added. */
const MAX_VARIANTS = 16;
const FIELDS = ['name', 'parameters', 'parameter', 'body', 'return_type', 'returns', 'type', 'declarator'];

function isFunction({ language, node }: Reading): boolean {
  return language.fragments.functions?.includes(kindOf(node)) === true;
}

/** Reads the span from `start` to `end` of `context` as one node, if it is one. */
function readSpan(language: Language, context: string, start: number, end: number): Reading | undefined {
  const root = parsePattern(language, context);
  if (hasErrors(root, context)) return undefined;
  const covers = (node: Node): boolean => startOf(node) === start && /^;?\s*$/.test(context.slice(end, endOf(node)));
  const node = descendants(root).findLast((each) => each.isNamed() && endOf(each) >= end && covers(each));
  return node && node.id() !== root.id() && isSelectable(root, node) ? { language, context, root, node } : undefined;
}

function readInContext(language: Language, pattern: string, template: string): Reading | undefined {
  const [before = '', after = ''] = template.split('%');
  // Only a head can be completed, not half an expression.
  if (after.includes('|') && !/[\w$)>\]:]$/.test(pattern)) return undefined;
  const end = before.length + pattern.length + Math.max(0, after.indexOf('|'));
  return readSpan(language, before + pattern + after.replace('|', ''), before.length, end);
}

/** The pattern as what it looks like, or nothing if it is no valid fragment of the language. */
export function intendedReadings(language: Language, pattern: string): Reading[] {
  const { fragments } = language;
  const body = fragments.bodyApart && /\{\s*\$\$\$\w*\s*\}$/.exec(pattern)?.[0];
  const heads = body ? intendedReadings(language, `${pattern.slice(0, -body.length)}{}`).filter(isFunction) : [];
  if (body && heads.length > 0) return heads.map((head) => ({ ...head, body }));
  const root = parsePattern(language, pattern);
  const node = innermost(root);
  const alone =
    node.id() !== root.id() && !hasErrors(root, pattern) ? [{ language, context: pattern, root, node }] : [];
  const isMisread = (reading: Reading): boolean => fragments.misread?.includes(kindOf(reading.node)) === true;
  const lookalikes = (fragments.lookalikes ?? []).flatMap(
    ([shape, context]) => (shape.test(pattern) && readInContext(language, pattern, context)) || [],
  );
  if (lookalikes.length > 0) return [...lookalikes, ...alone];
  if (alone.length > 0 && !alone.some(isMisread)) return alone;
  const readings = fragments.contexts
    .flatMap((template) => readInContext(language, pattern, template) ?? [])
    .filter((reading) => alone.length === 0 || !isMisread(reading));
  const [first] = readings;
  if (!first) return alone;
  // PHP's functions and methods are written alike.
  const twin =
    isFunction(first) && readings.find((other) => isFunction(other) && other.node.kind() !== first.node.kind());
  return [first, ...(twin ? [twin] : []), ...alone.filter(isFunction)];
}

/** Each place where a part was left out, with what could stand there. Last first, so that offsets stay true. */
function gapsIn({ node, context }: Reading, { optional = [] }: FragmentRules): { at: number; texts: string[] }[] {
  const gaps = descendants(node).flatMap((each) =>
    optional.flatMap(({ kinds, after, unless, texts }) => {
      if (!kinds.includes(kindOf(each)) || each.field(unless)) return [];
      const anchor = after
        ? (each.field(after) ?? each.children().find((child) => child.text() === after))
        : each.child(0);
      return anchor && !sourceOf(anchor, context).endsWith('>') ? [{ at: endOf(anchor), texts }] : [];
    }),
  );
  return gaps.sort((a, b) => b.at - a.at);
}

/** The reading with its left-out return types and type arguments written in as wildcards. */
export function withOptionalParts(reading: Reading): Reading[] {
  const { language, context, node } = reading;
  const gaps = gapsIn(reading, language.fragments);
  const combine = gaps.reduce((count, gap) => count * (gap.texts.length + 1), 1) <= MAX_VARIANTS;
  const contexts = [context];
  for (const { at, texts } of gaps) {
    const bases = combine ? [...contexts] : [context];
    contexts.push(...bases.flatMap((base) => texts.map((text) => base.slice(0, at) + text + base.slice(at))));
  }
  return contexts
    .slice(1)
    .flatMap((longer) => readSpan(language, longer, startOf(node), endOf(node) + longer.length - context.length) ?? []);
}

export function patternOf({ context, node }: Reading, strictness?: string): Rule {
  return { pattern: { context, selector: kindOf(node), strictness } } as Rule;
}

function exactly(text: string): Rule {
  return { regex: `^${escapeRegex(text)}$` };
}

function partRule(reading: Reading, part: Node, strictness?: string): Rule | undefined {
  const source = sourceOf(part, reading.context);
  const kind = kindOf(part);
  const field = FIELDS.find((name) => reading.node.field(name)?.id() === part.id());
  if (field === 'body' && reading.body) return { has: { field, pattern: reading.body } };
  if (isMetavariable(source)) {
    if (source.startsWith('$$$')) return undefined;
    return { has: { pattern: source, ...(field ? { field } : { kind }) } };
  }
  if (part.isLeaf()) return { has: { ...exactly(source), field } };
  if (/modifier/.test(kind) && !source.includes('$')) {
    return { has: { kind, all: part.children().map((word) => ({ has: exactly(word.text()) })) } };
  }
  return isSelectable(reading.root, part)
    ? { has: { ...patternOf({ ...reading, node: part }, strictness), field } }
    : undefined;
}

/** For a function: a rule that asks for each part that the pattern gives, and lets the code have more. */
export function byParts(reading: Reading, strictness?: string): Rule | undefined {
  const { node } = reading;
  if (!isFunction(reading)) return undefined;
  // Swift has no node for a parameter list, so its parts can't be told apart.
  if (node.children().some((part) => part.text() === '(')) return undefined;
  const all = node.children().map((part) => partRule(reading, part, strictness));
  return all.every((rule) => rule !== undefined) ? { kind: kindOf(node), all } : undefined;
}
