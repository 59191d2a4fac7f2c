// Whether a syntax error may have hidden a match. Real trees are full of errors that have nothing to do with the search,
// such as a C macro that takes a type, so an error counts only if it covers one of the rule's own words.
import type { Range } from '@ast-grep/napi';
import type { Node } from '../tree/node.js';
import { errorOver } from '../tree/syntax-errors.js';
import { Step } from '../tree/tree-paths.js';
import type { CompiledRule } from './compiled-rule.js';

/** The first line, from 1, on which a match may have been missed. `errors` and the matches that were `found` are in order. */
export function lineInDoubt(
  rule: CompiledRule,
  root: Node,
  text: string,
  errors: Node[],
  found: Range[],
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
      // A call lies within one statement. Any other rule may be about the broken code around a sound one.
      if (!rule.isLoneCall || errorOver(path)) return start.line + text.slice(start.index, at).split('\n').length;
    }
  }
  return undefined;
}
