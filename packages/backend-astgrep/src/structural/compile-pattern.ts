// Turns one pattern into a rule that matches each of its readings.
import { messageOf } from '@grepkit/core';
import type { Language } from '../rules/language.js';
import { parse } from '../tree/native-parser.js';
import { kindOf, type Rule } from '../tree/node.js';
import { isError } from '../tree/syntax-errors.js';
import type { CompiledRule, Matcher } from './compiled-rule.js';
import { type Needs, needsOfAny } from './needs.js';
import { variantKinds } from './optional-parts.js';
import { needsOfNode, type Tokens, tokensOf } from './pattern-needs.js';
import { capturesIn, firstOfKind, hasErrors, innermost, parsePattern } from './pattern-tree.js';
import { intendedReadings, type Reading } from './readings.js';
import { isList, type Shape, shapeOf, sizeOf } from './shape.js';
import { optionalPartTest, shapeRule, type Writing } from './shape-rule.js';

/** What is gathered while one rule is compiled. */
export interface Compilation extends Pick<CompiledRule, 'captures' | 'patterns'>, Pick<Writing, 'language' | 'share'> {
  tokens: Tokens;
}

export interface Branch {
  rule: Rule;
  needs: Needs;
}

/** Each node of a pattern refers to the next, and ast-grep follows that chain on the stack. */
const MAX_NODES = 600;

/** Why ast-grep won't take `matcher`, if it won't. */
export function rejection(language: Language, matcher: Matcher): string | undefined {
  try {
    // Through JSON, as it will travel: ast-grep takes an undefined field for a wrong one.
    parse(language.name, '').find(JSON.parse(JSON.stringify(matcher)));
    return undefined;
  } catch (error) {
    // ast-grep quotes the pattern with its own stand-in for `$`.
    return messageOf(error)
      .replace(/µ+(?=[A-Z_])|µµµ/g, (sigils) => '$'.repeat(sigils.length))
      .split(/\s*\|->/)
      .at(-1);
  }
}

export function anyOf(branches: Branch[]): Branch {
  return { rule: { any: branches.map(({ rule }) => rule) }, needs: needsOfAny(branches.map(({ needs }) => needs)) };
}

function isWritable(shape: Shape): boolean {
  return shape.kind !== 'ERROR' && !isList(shape) && sizeOf(shape) <= MAX_NODES;
}

/** ast-grep's pattern is quicker than a rule, so the rule is left for the code that the pattern can't match. */
function rulesFor(reading: Reading, writing: Writing, isWritten: boolean): Rule[] {
  const { context, shape, isSelectable } = reading;
  const { language, strictness } = writing;
  const native = isSelectable && !isWritten ? [{ pattern: { context, selector: shape.kind, strictness } } as Rule] : [];
  const lists = capturesIn(context).filter((name) => name.startsWith('$$$'));
  // A rule can't hold two lists equal.
  if (!isWritable(shape) || new Set(lists).size < lists.length) return native;
  const test = !isSelectable || (writing.fit === 'loose' && optionalPartTest(shape, language.name));
  if (!test) return native;
  const kinds = { any: variantKinds(language.name, shape.kind).map((kind) => ({ kind })) };
  return [...native, { all: [...(test === true ? [] : [kinds, test]), shapeRule(shape, writing)] }];
}

/** If `isWhole`, the rule matches only code that has nothing but what the pattern mentions. */
export function compilePattern(
  pattern: NonNullable<Rule['pattern']>,
  compilation: Compilation,
  isWhole: boolean,
): Branch {
  const { language, share } = compilation;
  const { context, selector, strictness } =
    typeof pattern === 'string' ? { context: pattern, selector: undefined, strictness: undefined } : pattern;
  if (typeof context !== 'string') throw new Error('a pattern must be text, or an object with a `context`');
  compilation.captures.push(...capturesIn(context));
  const root = parsePattern(language, context);
  const node = (selector && firstOfKind(root, String(selector))) || innermost(root);
  // ast-grep takes a broken pattern for any node that has its tokens, and a macro's brackets have them all.
  const { macros, suffixes } = language.fragments;
  const written = {
    rule: { pattern, ...(macros && isError(node) && { not: { kind: macros.body } }) },
    needs: needsOfNode(language, node, context, strictness),
  };
  const selected = (): Reading => ({
    context,
    nodes: [node],
    shape: shapeOf(node, context),
    isSelectable: true,
    isCompleted: false,
  });
  const readings = selector
    ? hasErrors(root, context)
      ? []
      : [selected()]
    : intendedReadings(language, context.trim(), strictness === 'cst');
  const [first] = readings;
  compilation.patterns.push({ source: context, kind: first?.shape.kind });
  for (const each of first?.nodes ?? [node])
    for (const token of tokensOf(each, first?.context ?? context)) compilation.tokens.set(...token);

  // Out of context, a fragment may be several nodes, or fall apart into one bare keyword.
  const isLost =
    first &&
    !selector &&
    (!node.isNamed() || suffixes || rejection(language, { rule: { pattern, kind: kindOf(root) } }));
  // A rule can hold only single nodes equal.
  const names = capturesIn(context);
  const writing: Writing = {
    language,
    share,
    strictness,
    fit: isWhole ? 'whole' : strictness === 'cst' ? 'exact' : 'loose',
    suffixes: (new Set(names).size === names.length && suffixes) || [],
  };
  if (isWhole) {
    const shapes = [...readings.filter(({ isCompleted }) => !isCompleted), ...(isLost ? [] : [selected()])];
    const any = shapes.map((reading) =>
      isWritable(reading.shape)
        ? shapeRule(reading.shape, writing)
        : { pattern: { context: reading.context, selector: reading.shape.kind, strictness: 'cst' as const } },
    );
    return { rule: { any }, needs: [] };
  }
  const branches: Branch[] = isLost ? [] : [written];
  for (const reading of readings) {
    const needs = reading.nodes.flatMap((each) => needsOfNode(language, each, reading.context, strictness));
    const isWritten = !isLost && reading.context.trim() === context.trim() && reading.shape.kind === kindOf(node);
    branches.push(...rulesFor(reading, writing, isWritten).map((rule) => ({ rule, needs })));
  }
  return anyOf(branches.length > 0 ? branches : [written]);
}
