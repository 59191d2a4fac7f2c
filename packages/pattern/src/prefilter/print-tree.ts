// Writes a pattern's tree back as a regex, for V8 or for ripgrep.
import { type CharRange, clip, type Node, sizeOf } from '../syntax/node.js';

/** V8 skips ahead only over characters that are written out, and looks no further than this. */
const MAX_WRITTEN_OUT = 48;

const ASCII_LOOKS: [name: RegExp, source: string][] = [
  [/^Start/, '^'],
  [/^End/, '$'],
  [/^WordStartHalf/, '(?<!\\w)'],
  [/^WordEndHalf/, '(?!\\w)'],
  [/^WordStart/, '\\b(?=\\w)'],
  [/^WordEnd/, '\\b(?<=\\w)'],
  [/Negate$/, '\\B'],
  [/^Word/, '\\b'],
];

function printChar(code: number): string {
  return code < 0x80 ? `\\x${code.toString(16).padStart(2, '0')}` : `\\u{${code.toString(16)}}`;
}

function printChars(ranges: CharRange[]): string {
  const members = ranges.map(([low, high]) => (low === high ? printChar(low) : `${printChar(low)}-${printChar(high)}`));
  if (members.length === 0) return '[^\\s\\S]';
  return sizeOf(ranges) === 1 ? members.join('') : `[${members.join('')}]`;
}

/**
 * The prefilter as a regex. For `ascii` text it is JavaScript's, to run under the `m` flag. For `any` text it drops the
 * assertions, whose meaning differs there, and reads the same in Rust and under JavaScript's `u` flag.
 */
export function printTree(node: Node, text: 'ascii' | 'any'): string {
  switch (node.kind) {
    case 'chars':
      return printChars(text === 'ascii' ? clip(node.ranges, 0, 0x7f) : node.ranges);
    case 'look':
      return (text === 'ascii' && ASCII_LOOKS.find(([name]) => name.test(node.look))?.[1]) || '';
    case 'repeat': {
      const item = printTree(node.item, text);
      if (node.min === node.max && node.item.kind === 'chars' && node.min <= MAX_WRITTEN_OUT)
        return item.repeat(node.min);
      return `(?:${item}){${node.min},${Number.isFinite(node.max) ? node.max : ''}}${node.greedy ? '' : '?'}`;
    }
    case 'concat':
      return node.items.map((item) => printTree(item, text)).join('');
    case 'either':
      return `(?:${node.items.map((item) => printTree(item, text)).join('|')})`;
  }
}
