// A grammar may leave what a macro holds as bare tokens. Blanking the macro's name leaves its brackets as an ordinary
// tuple, list or block, which a second parse reads as code. No offset moves.

import type { Macros } from '../rules/fragment-rules.js';
import { blank } from '../tree/code-text.js';
import { kindOf, type Node } from '../tree/node.js';
import type { Span } from '../tree/places.js';
import { endOf, startOf } from './pattern-tree.js';

export interface OpenedMacros {
  code: string;
  /** The brackets that were opened, in order. */
  bodies: Span[];
}

/** A call has one body, and a definition one in each of its arms. */
function bodiesOf(macro: Node, kind: string): Node[] {
  return macro
    .children()
    .flatMap((child) => (kindOf(child) === kind ? child : child.isLeaf() ? [] : bodiesOf(child, kind)));
}

/**
 * `code` with the bodies that `isWanted` opened one level, or nothing if there are none. Unless `keepsPlace`, all the
 * rest is blanked, which is much quicker to parse.
 */
export function openMacros(
  macros: Node[],
  code: string,
  { body: kind, needsBraces }: Macros,
  isWanted: (body: string) => boolean,
  keepsPlace: boolean,
): OpenedMacros | undefined {
  const bodies: Span[] = [];
  const pieces: string[] = [];
  let at = 0;
  const copyTo = (end: number, isKept: boolean): void => {
    pieces.push(isKept ? code.slice(at, end) : blank(code.slice(at, end)));
    at = end;
  };
  for (const macro of macros) {
    const { start: from, end: to } = macro.range();
    if (!isWanted(code.slice(from.index, to.index))) continue;
    const spans = bodiesOf(macro, kind).map((body): Span => [startOf(body), endOf(body)]);
    const wanted = spans.filter((span) => isWanted(code.slice(...span)));
    if (wanted.length === 0) continue;
    copyTo(from.index, keepsPlace);
    for (const [start, end] of wanted) {
      const gap = blank(code.slice(at, start));
      const inside = code.slice(start + 1, end - 1);
      // A semicolon keeps two bodies from being read as a call.
      pieces.push(
        keepsPlace ? gap : gap.replace(' ', ';'),
        needsBraces.test(inside) ? `{${inside}}` : code.slice(start, end),
      );
      bodies.push([start, end]);
      at = end;
    }
    copyTo(to.index, false);
  }
  return bodies.length > 0 ? { code: pieces.join('') + (keepsPlace ? code.slice(at) : ';'), bodies } : undefined;
}
