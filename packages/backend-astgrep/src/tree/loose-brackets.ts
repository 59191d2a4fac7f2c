// Finds out whether a file lacks a bracket. A parser then pairs the others up wrongly, so code far from any ERROR node
// may be read as something else: a function as the argument of a call, or a call as a declaration.
import { kindOf, type Node } from './node.js';
import { MISSING_TOKEN } from './syntax-errors.js';

const OPENERS = '([{';
const CLOSERS = ')]}';
const BRACKET = /[()[\]{}]/g;

/** A quick test that minds no comment or string. It spares most files a second search of their tree. */
function nestsAsText(text: string): boolean {
  const open: number[] = [];
  for (BRACKET.lastIndex = 0; BRACKET.test(text); ) {
    const bracket = text[BRACKET.lastIndex - 1] as string;
    const pair = OPENERS.indexOf(bracket);
    if (pair !== -1) open.push(pair);
    else if (open.pop() !== CLOSERS.indexOf(bracket)) return false;
  }
  return open.length === 0;
}

/** The brackets of one pair that no rule of the grammar took, and how many more the text opens than it closes. */
interface Tally {
  tokens: Node[];
  excess: number;
}

/**
 * The brackets that the parser skipped or made up, in order. There are none if they cancel out, as in valid code that
 * the grammar can't read. `errors` are all the ERROR nodes of `root`, which was parsed from `text`.
 */
export function looseBrackets(root: Node, text: string, errors: Node[]): Node[] {
  if (errors.length === 0 && nestsAsText(text)) return [];
  const tallies = Array.from(OPENERS, (): Tally => ({ tokens: [], excess: 0 }));
  const count = (token: Node, written: string, sign: number): void => {
    for (const bracket of written.match(BRACKET) ?? []) {
      const tally = tallies[(OPENERS + CLOSERS).indexOf(bracket) % OPENERS.length] as Tally;
      tally.tokens.push(token);
      tally.excess += OPENERS.includes(bracket) ? sign : -sign;
    }
  };
  for (const error of errors) {
    if (error.isLeaf()) count(error, error.text(), 1);
    for (const token of error.children()) if (!token.isNamed()) count(token, kindOf(token), 1);
  }
  for (const token of root.findAll({ rule: MISSING_TOKEN })) count(token, kindOf(token), -1);
  return tallies
    .flatMap(({ tokens, excess }) => (excess === 0 ? [] : tokens))
    .sort((a, b) => a.range().start.index - b.range().start.index);
}
