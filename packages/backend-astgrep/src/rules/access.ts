// Classes whose members take their access from the last `private` or `public` above them.
import type { Node, Rule } from '../tree/node.js';
import type { SymbolFacts } from './symbol-rules.js';

/** Gives the word that heads a member's section, if any does. A `label` is such a word, directly in a class's body. */
export function accessFinder(label: Rule): (member: SymbolFacts) => string | undefined {
  const labels = new Map<SymbolFacts, { index: number; word: string }[]>();
  const labelsIn = (body: Node): { index: number; word: string }[] =>
    body
      .findAll({ rule: label })
      .filter((node) => node.parent()?.id() === body.id())
      .map((node) => ({ index: node.range().start.index, word: node.text() }));
  return ({ node, parent }) => {
    const body = parent?.node.field('body');
    if (!parent || !body) return undefined;
    if (!labels.has(parent)) labels.set(parent, labelsIn(body));
    const start = node.range().start.index;
    return labels.get(parent)?.findLast(({ index }) => index < start)?.word;
  };
}
