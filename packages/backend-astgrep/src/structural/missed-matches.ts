// Whether a syntax error may have hidden a match. Real trees are full of errors that have nothing to do with the search,
// such as a C macro that takes a type, so an error counts only if it covers one of the rule's own words. A missing
// bracket covers the whole file.

import type { Range } from '@ast-grep/napi';
import { looseBrackets } from '../tree/loose-brackets.js';
import type { Node } from '../tree/node.js';
import { lastUpTo } from '../tree/places.js';
import { errorOver } from '../tree/syntax-errors.js';
import { Step } from '../tree/tree-paths.js';
import type { CompiledRule } from './compiled-rule.js';
import { startOf } from './pattern-tree.js';

/** The first line, from 1, on which one of `errors` covers a word of the rule that no match accounts for. */
function firstCoveredWord(
  rule: CompiledRule,
  root: Node,
  text: string,
  errors: Node[],
  found: Range[],
  trustsStatements: boolean,
): number | undefined {
  const telltale = new RegExp(rule.telltale ?? '\\S+', 'g');
  const top = new Step(root);
  let checkedTo = 0;
  let next = 0;
  for (const error of errors) {
    const { start, end } = error.range();
    if (start.index < checkedTo) continue;
    checkedTo = end.index;
    // A match around the error may hold another that was missed, so only a match within it accounts for a word.
    while ((found[next]?.start.index ?? Infinity) < start.index) next++;
    let matchedTo = 0;
    for (const { index } of text.slice(start.index, end.index).matchAll(telltale)) {
      const at = start.index + index;
      for (let match = found[next]; match && match.start.index <= at; match = found[++next]) {
        if (match.end.index <= end.index) matchedTo = Math.max(matchedTo, match.end.index);
      }
      if (at < matchedTo) continue;
      const path = top.pathTo(at);
      if (path.some(({ kind }) => kind.includes('comment'))) continue;
      if (!trustsStatements || errorOver(path)) return start.line + text.slice(start.index, at).split('\n').length;
    }
  }
  return undefined;
}

/** A line, from 1, on which a match may have been missed. `errors` and the matches that were `found` are in order. */
export function lineInDoubt(
  rule: CompiledRule,
  root: Node,
  text: string,
  errors: Node[],
  found: Range[],
): number | undefined {
  const loose = looseBrackets(root, text, errors).map(startOf);
  // A call lies within one statement. Any other rule may be about the broken code around a sound one.
  if (loose.length === 0) return firstCoveredWord(rule, root, text, errors, found, rule.isLoneCall === true);
  // A match that holds a loose bracket may have swallowed others.
  const isSound = ({ start, end }: Range): boolean =>
    (loose[lastUpTo(loose, (at) => at, end.index)] ?? -1) < start.index;
  return firstCoveredWord(rule, root, text, [root], found.filter(isSound), false);
}
