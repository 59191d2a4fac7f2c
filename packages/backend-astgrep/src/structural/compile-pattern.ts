// Turns one pattern into a rule that matches each of its readings.
import { messageOf } from '@grepkit/core';
import type { Language } from '../rules/language.js';
import { parse } from '../tree/native-parser.js';
import type { Rule } from '../tree/node.js';
import type { CompiledRule, Matcher } from './compiled-rule.js';
import { type Needs, needsOfAny } from './needs.js';
import { needsOfNode, operatorsOf, type Tokens, tokensOf } from './pattern-needs.js';
import { capturesIn, firstOfKind, hasErrors, innermost, parsePattern } from './pattern-tree.js';
import { optionalPartTest, quickTests } from './quick-tests.js';
import { intendedReadings, type Reading } from './readings.js';
import { isList, keyOf, type Shape, shapeOf, sizeOf } from './shape.js';
import { shapeRule, type Writing } from './shape-rule.js';

/** What is gathered while one rule is compiled. */
export interface Compilation extends Pick<CompiledRule, 'captures' | 'patterns'>, Pick<Writing, 'language' | 'share'> {
  tokens: Tokens;
}

type Pattern = NonNullable<Rule['pattern']>;
type PatternObject = Exclude<Pattern, string>;
type Strictness = PatternObject['strictness'];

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
  return [
    ...native,
    { all: [...quickTests(shape, language.name), ...(test === true ? [] : [test]), shapeRule(shape, writing)] },
  ];
}

/** What ast-grep itself makes of a pattern, which may be broken. */
function writtenReading(language: Language, context: string, selector?: string): Reading & { isSound: boolean } {
  const root = parsePattern(language, context);
  const node = (selector && firstOfKind(root, selector)) || innermost(root);
  const isSound = !hasErrors(root, context);
  return { context, nodes: [node], shape: shapeOf(node, context), isSelectable: true, isCompleted: false, isSound };
}

/** Out of context, a fragment may be several nodes, or fall apart into one bare keyword. */
function isLostAlone(language: Language, pattern: Pattern, { shape }: Reading): boolean {
  if (!shape.isNamed || language.fragments.suffixes) return true;
  return rejection(language, { rule: { pattern, kind: 'ERROR' } }) !== undefined;
}

function writingOf(
  { language, share }: Compilation,
  context: string,
  strictness: Strictness,
  isWhole: boolean,
): Writing {
  const names = capturesIn(context);
  const fit = isWhole ? 'whole' : strictness === 'cst' ? 'exact' : 'loose';
  // ast-grep can hold two nodes equal, but not their suffixes.
  const suffixes = (new Set(names).size === names.length && language.fragments.suffixes) || [];
  return { language, share, strictness, fit, suffixes };
}

function wholeRule({ context, shape }: Reading, writing: Writing): Rule {
  if (isWritable(shape)) return shapeRule(shape, writing);
  return { pattern: { context, selector: shape.kind, strictness: 'cst' } };
}

/** Code is repaired before it is parsed, so a pattern that was copied from it needs the same repairs. */
function repaired(pattern: Pattern, { repair }: Language): Pattern {
  if (!repair) return pattern;
  if (typeof pattern === 'string') return repair(pattern);
  return typeof pattern?.context === 'string' ? { ...pattern, context: repair(pattern.context) } : pattern;
}

/** If `isWhole`, the rule matches only code that has nothing but what the pattern mentions. */
export function compilePattern(given: Pattern, compilation: Compilation, isWhole: boolean): Branch {
  const { language } = compilation;
  const pattern = repaired(given, language);
  const { context, selector, strictness } =
    typeof pattern === 'string' ? ({ context: pattern } as PatternObject) : { ...pattern };
  if (typeof context !== 'string') throw new Error('a pattern must be text, or an object with a `context`');
  const written = writtenReading(language, context, selector?.toString());
  const selected = written.isSound ? [written] : [];
  const readings = selector ? selected : intendedReadings(language, context.trim(), strictness === 'cst');
  const [first] = readings;
  const isLost = first !== undefined && !selector && isLostAlone(language, pattern, written);
  const all = isLost ? readings : [written, ...readings];

  const operators = all.map((each) => each.nodes.flatMap((node) => operatorsOf(node, each.context, strictness)));
  const shared = [...new Set(operators[0])].filter((operator) => operators.every((some) => some.includes(operator)));
  compilation.patterns.push({ source: context, kind: first?.shape.kind, operators: shared });
  compilation.captures.push(...capturesIn(context));
  const main = first ?? written;
  for (const token of main.nodes.flatMap((node) => [...tokensOf(node, main.context)])) compilation.tokens.set(...token);

  const writing = writingOf(compilation, context, strictness, isWhole);
  if (isWhole) {
    const any = all.filter(({ isCompleted }) => !isCompleted).map((reading) => wholeRule(reading, writing));
    return { rule: { any }, needs: [] };
  }
  const needsOf = (reading: Reading): Needs =>
    reading.nodes.flatMap((node) => needsOfNode(language, node, reading.context, strictness));
  // ast-grep takes a broken pattern for any node that has its tokens, and a macro's brackets have them all.
  const tokensOnly = written.shape.kind === 'ERROR' && language.fragments.macros?.body;
  const own = { rule: { pattern, ...(tokensOnly && { not: { kind: tokensOnly } }) }, needs: needsOf(written) };
  const others = readings.flatMap((reading) => {
    const isWritten = !isLost && keyOf(reading.shape) === keyOf(written.shape);
    const needs = needsOf(reading);
    return rulesFor(reading, writing, isWritten).map((rule) => ({ rule, needs }));
  });
  if (isLost && others.length > 0) return anyOf(others);
  // The first reading that matches gives the captures, and those of a broken one may be wrong.
  return anyOf(written.shape.kind === 'ERROR' ? [...others, own] : [own, ...others]);
}
