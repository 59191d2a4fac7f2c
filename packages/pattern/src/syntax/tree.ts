// Reads a pattern into our tree, from the syntax tree that Rust's engine gives.
import type { Pattern } from '@grepkit/core';
import type { Hir } from 'rregex';
import { asciiSource } from '../engines/rust-engine.js';
import { rustRegex } from '../engines/rust-heap.js';
import { recent } from '../recent.js';
import { everydayTree } from './everyday-syntax.js';
import { type CharRange, clip, concat, LAST_CHAR, loosely, type Node, sizeOf } from './node.js';

const MAX_LISTED_NON_ASCII = 64;

const codeOf = (char: string | number): number => (typeof char === 'number' ? char : (char.codePointAt(0) ?? 0));
const oneOf = (chars: string[]): Node => ({ kind: 'chars', ranges: chars.map((char) => [codeOf(char), codeOf(char)]) });

function fromHir({ kind }: Hir): Node {
  switch (kind['@variant']) {
    case 'Empty':
      return concat([]);
    case 'Literal':
      return concat([...Buffer.from(kind['@values'][0]['@values'][0]).toString()].map((char) => oneOf([char])));
    case 'Class': {
      const ranges = kind['@values'][0]['@values'][0].ranges.map(
        ({ start, end }): CharRange => [codeOf(start), codeOf(end)],
      );
      const listed = sizeOf(clip(ranges, 0x80, LAST_CHAR)) <= MAX_LISTED_NON_ASCII && ranges.at(-1)?.[1] !== LAST_CHAR;
      return listed ? { kind: 'chars', ranges } : loosely(ranges);
    }
    case 'Look':
      return { kind: 'look', look: kind['@values'][0]['@variant'] };
    case 'Repetition': {
      const { sub, min, max, greedy } = kind['@values'][0];
      return { kind: 'repeat', item: fromHir(sub), min, max: max ?? Infinity, greedy };
    }
    case 'Capture':
      return fromHir(kind['@values'][0].sub);
    case 'Concat':
      return concat(kind['@values'][0].map(fromHir));
    case 'Alternation':
      return { kind: 'either', items: kind['@values'][0].map(fromHir) };
  }
}

/** Throws the engine's own error if the pattern does not parse. Not for the `javascript` dialect. */
export const treeOf: (pattern: Pattern) => Node = recent(
  (pattern) => everydayTree(pattern) ?? fromHir(rustRegex(asciiSource(pattern)).syntax()),
);
