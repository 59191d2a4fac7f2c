// Turns a pattern into the texts that it requires. The invariant: text that holds a match always meets the requirement.
//
// In a required text, a capital stands for itself and a small letter for either case. No such text holds a line end.
import type { GrepQuery } from '@grepkit/core';
import { FOLDS_TO_ASCII, holdsChar, type Node, sizeOf, treeOf } from '@grepkit/pattern';
import { LONG_GRAM, SHORT_GRAM } from '../signatures/grams.js';

/** A text that must be there, or a combination of requirements. */
export type Requirement = string | { all: Requirement[] } | { any: Requirement[] };

export const NOTHING_REQUIRED: Requirement = { all: [] };

/** What is known of every match of a node. */
interface Shape {
  /** Each match is exactly one of `starts`, and `ends` is the same list. */
  isWhole: boolean;
  /** Each match starts with one of `starts`, and ends with one of `ends`. The empty text says nothing. */
  starts: string[];
  ends: string[];
  /** What each match requires besides. */
  needs: Requirement[];
}

/** Spelling out a larger class, or more variants, costs more to look up than it rules out. */
const MAX_CLASS = 10;
const MAX_VARIANTS = 32;
const MAX_JOINTS = 128;
/** Further copies of a repeated node bring no new gram. */
const MAX_COPIES = LONG_GRAM + 1;

const UNKNOWN: Shape = { isWhole: false, starts: [''], ends: [''], needs: [] };
const whole = (texts: string[]): Shape => ({ isWhole: true, starts: texts, ends: texts, needs: [] });
const EMPTY = whole(['']);
const unique = (texts: string[]): string[] => (texts.length < 2 ? texts : [...new Set(texts)]);
const product = (left: string[], right: string[]): string[] => unique(left.flatMap((a) => right.map((b) => a + b)));

function allOf(requirements: Requirement[]): Requirement {
  const parts = requirements.flatMap((requirement) =>
    typeof requirement === 'object' && 'all' in requirement ? requirement.all : [requirement],
  );
  const all = [...new Map(parts.map((requirement) => [JSON.stringify(requirement), requirement])).values()];
  const needed = all.filter(
    (requirement) =>
      typeof requirement !== 'string' ||
      !all.some((other) => other !== requirement && typeof other === 'string' && other.includes(requirement)),
  );
  return needed.length === 0 ? NOTHING_REQUIRED : needed.length === 1 ? (needed[0] as Requirement) : { all: needed };
}

function anyOf(requirements: Requirement[]): Requirement {
  if (requirements.includes(NOTHING_REQUIRED)) return NOTHING_REQUIRED;
  return requirements.length === 1 ? (requirements[0] as Requirement) : { any: requirements };
}

function oneOf(texts: string[]): Requirement {
  return anyOf(texts.map((text) => (Buffer.byteLength(text) < SHORT_GRAM ? NOTHING_REQUIRED : text)));
}

function requirementOfShape({ isWhole, starts, needs }: Shape): Requirement {
  return allOf(isWhole ? [oneOf(starts)] : needs);
}

/** Cuts each text to the edge that can form a gram with a neighbour, and shorter still until few variants are left. */
function edges(texts: string[], side: 'start' | 'end'): string[] {
  for (let length = LONG_GRAM - 1; length > 0; length--) {
    const cut = unique(
      texts.map((text) => (side === 'start' ? [...text].slice(0, length) : [...text].slice(-length)).join('')),
    );
    if (cut.length <= MAX_VARIANTS) return cut;
  }
  return [''];
}

function join(left: Shape, right: Shape): Shape {
  const size = left.ends.length * right.starts.length;
  if (left.isWhole && right.isWhole && size <= MAX_VARIANTS) return whole(product(left.starts, right.starts));
  const joint = size <= MAX_JOINTS ? product(left.ends, right.starts) : undefined;
  return {
    isWhole: false,
    starts: left.isWhole ? edges(joint ?? left.starts, 'start') : left.starts,
    ends: right.isWhole ? edges(joint ?? right.ends, 'end') : right.ends,
    needs: [
      ...left.needs,
      ...right.needs,
      ...(joint ? [oneOf(joint)] : [left, right].filter((one) => one.isWhole).map(requirementOfShape)),
    ],
  };
}

function either(shapes: Shape[]): Shape {
  const starts = unique(shapes.flatMap((shape) => shape.starts));
  if (shapes.every((shape) => shape.isWhole) && starts.length <= MAX_VARIANTS) return whole(starts);
  const ends = shapes.flatMap((shape) => shape.ends);
  return {
    isWhole: false,
    starts: edges(starts, 'start'),
    ends: edges(ends, 'end'),
    needs: [anyOf(shapes.map(requirementOfShape))],
  };
}

function charsShape(node: Node & { kind: 'chars' }): Shape {
  if (sizeOf(node.ranges) > 3 * MAX_CLASS || holdsChar(node, 10) || holdsChar(node, 13)) return UNKNOWN;
  const written = node.ranges.flatMap(([low, high]) =>
    Array.from({ length: high - low + 1 }, (_, i) => String.fromCodePoint(low + i)),
  );
  const chars = unique(written.map((char) => FOLDS_TO_ASCII[char] ?? char));
  // A small letter already stands for its capital.
  const distinct = chars.filter((char) => {
    const small = char <= 'Z' ? char.toLowerCase() : char;
    return small === char || !chars.includes(small);
  });
  return distinct.length > MAX_CLASS ? UNKNOWN : whole(distinct);
}

/** Most nodes are the same few letters, which the parser shares between patterns. */
const shapesOfChars = new WeakMap<Node, Shape>();

function sequence(shapes: Shape[]): Shape {
  // Plain text is joined first, so that it stays one text however many variants come before it.
  const merged: Shape[] = [];
  const isPlain = (shape?: Shape): shape is Shape => shape?.isWhole === true && shape.starts.length === 1;
  for (const shape of shapes)
    merged.push(
      isPlain(shape) && isPlain(merged.at(-1)) ? whole([`${merged.pop()?.starts[0]}${shape.starts[0]}`]) : shape,
    );
  return merged.reduce(join, EMPTY);
}

function shapeOf(node: Node): Shape {
  switch (node.kind) {
    case 'look':
      return EMPTY;
    case 'chars':
      if (!shapesOfChars.has(node)) shapesOfChars.set(node, charsShape(node));
      return shapesOfChars.get(node) as Shape;
    case 'concat':
      return sequence(node.items.map(shapeOf));
    case 'either':
      return either(node.items.map(shapeOf));
    case 'repeat': {
      if (node.min === 0) return node.max === 1 ? either([shapeOf(node.item), EMPTY]) : UNKNOWN;
      const copies = Math.min(node.min, MAX_COPIES);
      const least = sequence(new Array(copies).fill(shapeOf(node.item)));
      if (node.max === copies) return least;
      return {
        isWhole: false,
        starts: edges(least.starts, 'start'),
        ends: edges(least.ends, 'end'),
        needs: [requirementOfShape(least)],
      };
    }
  }
}

type Sought = Pick<GrepQuery, 'pattern' | 'invert_match'>;

/**
 * One requirement for each branch of an alternation, in order, or just one for any other pattern. A line that
 * a branch matches meets its requirement; for a pattern that crosses lines, the whole file does.
 */
export function requirementsOf({ pattern, invert_match }: Sought): Requirement[] {
  if (invert_match || pattern.dialect !== 'rust') return [NOTHING_REQUIRED];
  const tree = treeOf(pattern);
  return (tree.kind === 'either' ? tree.items : [tree]).map((branch) => requirementOfShape(shapeOf(branch)));
}
