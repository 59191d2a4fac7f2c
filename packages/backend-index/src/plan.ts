// A pattern to the texts that it needs. The invariant: text that holds a match always satisfies the plan.
//
// In a plan's texts a capital stands for itself and a small letter for either case, and none holds a line end.
import type { GrepQuery } from '@grepkit/core';
import { FOLDS_TO_ASCII, holdsChar, type Node, sizeOf, treeOf } from '@grepkit/pattern';
import { LONG_GRAM, SHORT_GRAM } from './grams.js';

/** A text that must be there, or a combination of plans. */
export type Plan = string | { all: Plan[] } | { any: Plan[] };

export const EVERYTHING: Plan = { all: [] };

/** What is known of every match of a node. */
interface Shape {
  /** It is one of `starts`, which `ends` then equals. */
  isWhole: boolean;
  /** It starts with one of these. The empty text says nothing. */
  starts: string[];
  ends: string[];
  /** What it needs besides. */
  needs: Plan[];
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

function allOf(plans: Plan[]): Plan {
  const parts = plans.flatMap((plan) => (typeof plan === 'object' && 'all' in plan ? plan.all : [plan]));
  const all = [...new Map(parts.map((plan) => [JSON.stringify(plan), plan])).values()];
  const needed = all.filter(
    (plan) =>
      typeof plan !== 'string' ||
      !all.some((other) => other !== plan && typeof other === 'string' && other.includes(plan)),
  );
  return needed.length === 0 ? EVERYTHING : needed.length === 1 ? (needed[0] as Plan) : { all: needed };
}

function anyOf(plans: Plan[]): Plan {
  if (plans.includes(EVERYTHING)) return EVERYTHING;
  return plans.length === 1 ? (plans[0] as Plan) : { any: plans };
}

function oneOf(texts: string[]): Plan {
  return anyOf(texts.map((text) => (Buffer.byteLength(text) < SHORT_GRAM ? EVERYTHING : text)));
}

function planOfShape({ isWhole, starts, needs }: Shape): Plan {
  return allOf(isWhole ? [oneOf(starts)] : needs);
}

/** Keeps of each text only the edge that can form a gram with a neighbour, and less until they are few. */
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
      ...(joint ? [oneOf(joint)] : [left, right].filter((one) => one.isWhole).map(planOfShape)),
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
    needs: [anyOf(shapes.map(planOfShape))],
  };
}

function charsShape(node: Node & { kind: 'chars' }): Shape {
  // U+FFFD also matches bad bytes, which are indexed as they are.
  if (sizeOf(node.ranges) > 3 * MAX_CLASS || [10, 13, 0xfffd].some((code) => holdsChar(node, code))) return UNKNOWN;
  const chars = node.ranges.flatMap(([low, high]) =>
    Array.from({ length: high - low + 1 }, (_, i) => String.fromCodePoint(low + i)),
  );
  const distinct = chars.filter((char) => {
    const small = FOLDS_TO_ASCII[char] ?? (char <= 'Z' ? char.toLowerCase() : char);
    return small === char || !chars.includes(small);
  });
  return distinct.length > MAX_CLASS ? UNKNOWN : whole(distinct);
}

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
      return charsShape(node);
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
        needs: [planOfShape(least)],
      };
    }
  }
}

/** The plan holds for a matching line; for a pattern that crosses lines, for the whole file. */
export function planOf({ pattern, invert_match }: Pick<GrepQuery, 'pattern' | 'invert_match'>): Plan {
  return invert_match || pattern.dialect !== 'rust' ? EVERYTHING : planOfShape(shapeOf(treeOf(pattern)));
}
