// The ways to read a pattern. ast-grep's own reading always stays, so the others only ever add matches.
import type { Language } from '../rules/language.js';
import { parse } from '../tree/native-parser.js';
import { kindOf, type Node, type Rule } from '../tree/node.js';
import { endOf, firstOfKind, hasErrors, startOf, withSigils } from './pattern-tree.js';
import { CHAIN, keyOf, type Shape, shapeOf } from './shape.js';
import { spellingsOf } from './spellings.js';

/** Code that holds a pattern, and the node in it to match, or the node and its suffixes. */
export interface Reading {
  context: string;
  nodes: Node[];
  shape: Shape;
  /** ast-grep finds the same node, given the context and the node's kind. */
  isSelectable: boolean;
  /** The context adds a part that the pattern lacks, such as the body after a head. */
  isCompleted: boolean;
}

/** Statements in a row with no brackets of their own. As a pattern they would match only at the start of a block. */
const SEQUENCE = /^(?:statements|statement_list|body_statement|block_body|block|then|body|indented_block)$/;
/** Words that start a clause or a member, and that a parser takes for a name anywhere else. */
const LOCAL_KEYWORD =
  /^(?:catch|finally|except|rescue|ensure|after|else|elif|elsif|when|case|default|init|deinit|constructor|companion)\b/;
const EMPTY_NAME: Rule = { regex: '^$', pattern: '$_' };
const CALL = /call|invocation|^chain$/;
/** Each one is another pattern to try on every call. */
const MAX_GENERIC_CALLS = 4;

/** The innermost node that is the text from `start` to `end`. It may take in the mark that ends it, or else leave that out. */
function nodeAt(root: Node, code: string, start: number, end: number): Node | undefined {
  const starting: Node[] = [];
  for (let node: Node | undefined = root; node; ) {
    node = node.children().find((child) => startOf(child) <= start && endOf(child) > start);
    if (node?.isNamed() && code.slice(startOf(node), start).trim() === '') starting.unshift(node);
  }
  const found =
    starting.find((node) => endOf(node) >= end && /^;?\s*$/.test(code.slice(end, endOf(node)))) ??
    starting.find((node) => endOf(node) < end && /^\s*[;,]$/.test(code.slice(endOf(node), end)));
  return found && SEQUENCE.test(kindOf(found)) && found.child(0)?.isNamed() ? undefined : found;
}

/** The node at `start` and its suffixes, if they end at `end`. */
function chainAt(parent: Node, suffixes: string[], start: number, end: number): Node[] | undefined {
  const nodes = parent.children().filter((child) => endOf(child) > start && startOf(child) < end);
  const [first, ...rest] = nodes;
  if (!first || rest.length === 0) return first && chainAt(first, suffixes, start, end);
  const isChain =
    startOf(first) === start &&
    endOf(rest.at(-1) as Node) === end &&
    rest.every((node) => suffixes.includes(kindOf(node)));
  return isChain ? nodes : undefined;
}

function readInContext(language: Language, pattern: string, template: string): Reading[] {
  const [before = '', rest = ''] = template.split('%');
  const [completion = '', after = ''] = rest.includes('|') ? rest.split('|') : ['', rest];
  // Only a head can be completed, not half an expression.
  if (completion && !/[\w$)>\]:?]$/.test(pattern)) return [];
  const whole = pattern + completion;
  const context = before + whole + after;
  return spellingsOf(language, whole).flatMap((spelling): Reading | [] => {
    const code = before + spelling + after;
    const root = parse(language.name, code);
    if (hasErrors(root, context)) return [];
    const span = [before.length, before.length + whole.length] as const;
    const isCompleted = completion !== '';
    const { suffixes } = language.fragments;
    const nodes = suffixes && chainAt(root, suffixes, ...span);
    if (nodes) {
      const shape = { kind: CHAIN, isNamed: true, children: nodes.map((node) => shapeOf(node, context)) };
      return { context, nodes, shape, isSelectable: false, isCompleted };
    }
    const node = nodeAt(root, code, ...span);
    if (!node) return [];
    // ast-grep would take a node without its suffixes for a metavariable, and never matches a missing name.
    const isSelectable =
      !suffixes &&
      !node.find({ rule: EMPTY_NAME }) &&
      code === withSigils(language, context) &&
      firstOfKind(root, kindOf(node))?.id() === node.id();
    return { context, nodes: [node], shape: shapeOf(node, context), isSelectable, isCompleted };
  });
}

function startsWithKeyword({ isNamed, children: [first] }: Shape): boolean {
  return first ? /_keyword$/.test(first.kind) || startsWithKeyword(first) : !isNamed;
}

/** The readings of a pattern that is not whole code at the top of a file. */
function readAsFragment(language: Language, pattern: string, isWanted: (reading: Reading) => boolean): Reading[] {
  const readings: Reading[] = [];
  for (const template of language.fragments.contexts) {
    if (readings.length > 0 && template.includes('|')) continue;
    readings.push(...readInContext(language, pattern, template).filter(isWanted));
    const [first] = readings;
    // A name or a call would also parse as a type or a signature, which is not what it looks like.
    if (first && (first.isCompleted || first.shape.children.length === 0 || CALL.test(first.shape.kind))) break;
  }
  return readings;
}

function readingsOf(language: Language, pattern: string): Reading[] {
  const { misread = [], lookalikes = [] } = language.fragments;
  const isRight = ({ shape }: Reading): boolean => !misread.includes(shape.kind);
  const alone = readInContext(language, pattern, '%');
  const asClause = LOCAL_KEYWORD.test(pattern)
    ? readAsFragment(language, pattern, ({ shape }) => startsWithKeyword(shape))
    : [];
  // A context may give ast-grep's own spelling the right reading, which is quicker to match.
  const inContext = alone.some((reading) => isRight(reading) && (reading.isSelectable || !alone[0]?.isSelectable))
    ? []
    : readAsFragment(language, pattern, (reading) => alone.length === 0 || isRight(reading));
  const alike = lookalikes.flatMap(([shape, context]) =>
    shape.test(pattern) ? readInContext(language, pattern, context) : [],
  );
  return [...asClause, ...inContext, ...alike, ...alone];
}

/** The pattern with type arguments written into one of its calls. */
function genericReadings(language: Language, pattern: string): Reading[] {
  const calls = [...pattern.matchAll(/(?<=\w)\(/g)].slice(0, MAX_GENERIC_CALLS);
  return (language.fragments.typeArguments ?? [])
    .flatMap((text) =>
      calls.flatMap(({ index }) => readingsOf(language, pattern.slice(0, index) + text + pattern.slice(index))),
    )
    .map((reading) => ({ ...reading, isCompleted: true }));
}

/** The pattern as what it looks like, or nothing if it is no valid fragment of the language. */
export function intendedReadings(language: Language, pattern: string, isExact: boolean): Reading[] {
  const own = readingsOf(language, pattern);
  const readings = isExact || own.length === 0 ? own : [...own, ...genericReadings(language, pattern)];
  const keys = readings.map(({ shape }) => keyOf(shape));
  return readings.filter((_, i) => keys.indexOf(keys[i] as string) === i);
}
