// Which names a node calls, extends or defines, by syntax alone.

import type { LanguageRules } from '../rules/symbol-rules.js';
import { kindOf, type Node } from '../tree/node.js';
import { follows, type Span } from '../tree/places.js';
import type { Step } from '../tree/tree-paths.js';

const PLAIN_ARGUMENT = String.raw`[^()"'\x60/#]|"[^"\\]*"`;
/** A whole call in its commonest form. Each question put to a node is a slow native call, so this is read from the text. */
const PLAIN_CALL = new RegExp(
  String.raw`^((?:[\w$]+(?:\.|->|::))*)([A-Za-z_]\w*)\((?:${PLAIN_ARGUMENT}|\((?:${PLAIN_ARGUMENT})*\))*\)$`,
);
const MAX_PLAIN_CALL = 400;
/** What follows a name that is only the receiver of a call. */
const RECEIVES = /(?:\s*<[^()\n]*>)?\s*[?!&]*(?:\.|->|::(?!<)|\\)/y;
const PATTERNS = /^(?:(?:pointer|array)_declarator|expression_list|(?:(?:object|array|tuple)_)?pattern)$/;

function spanOf(node: Node): Span {
  const { start, end } = node.range();
  return [start.index, end.index];
}

/** The name that a call calls. */
export function calledNames(call: Step, rules: LanguageRules, text: string): Span[] {
  const plain = call.end - call.start <= MAX_PLAIN_CALL && PLAIN_CALL.exec(text.slice(call.start, call.end));
  if (plain) {
    const start = call.start + (plain[1] as string).length;
    return [[start, start + (plain[2] as string).length]];
  }
  const called: Span[] = [];
  for (const open = [call.node]; open.length > 0; ) {
    const parent = open.pop() as Node;
    for (const node of parent.namedChildren()) {
      if (!node.isLeaf()) {
        if (rules.callees?.includes(kindOf(node))) open.push(node);
        continue;
      }
      const [start, end] = spanOf(node);
      // In Java and Ruby the receiver and the method are both children of the call.
      const mayReceive = parent !== call.node || (start === call.start && end < call.end);
      // Go can't tell `run[T]()` from `table[key]()`, and in neither is what the brackets hold called.
      if (text[end] !== ']' && !(mayReceive && follows(RECEIVES, text, end))) called.push([start, end]);
    }
  }
  return called;
}

const PARENT_TOKENS = /[\p{L}_$][\p{L}\p{N}_$]*|[-=]>|[<([{}\])>]/gu;
const PARENT_KEYWORDS = /^(?:extends|implements|with|public|protected|private|virtual|by|use)$/;
/** What follows a name that only qualifies a parent, or that is a setting such as Python's `metaclass=`. */
const QUALIFIES = /\s*(?:\.(?!\.)|::|\\|=)/y;

/** The parents in a list of them, less their qualifiers, type arguments and arguments. */
export function parentNames(list: Node, text: string): Span[] {
  const [start, end] = spanOf(list);
  const names: Span[] = [];
  let depth = text[start] === '(' ? -1 : 0;
  for (const { 0: token, index } of text.slice(start, end).matchAll(PARENT_TOKENS)) {
    const at = start + index;
    if (token.length === 1 && '<([{'.includes(token)) depth++;
    else if (token.length === 1 && '>)]}'.includes(token)) depth--;
    else if (
      depth > 0 ||
      token.endsWith('>') ||
      PARENT_KEYWORDS.test(token) ||
      follows(QUALIFIES, text, at + token.length)
    )
      continue;
    else if (!/(?:=\s*[\w.]*|')$/.test(text.slice(Math.max(start, at - 80), at))) names.push([at, at + token.length]);
  }
  return names;
}

/** The local names that a declaration defines in its `field`, those inside a pattern included. */
export function localNames(declaration: Node, field: string): Span[] {
  const defined: Span[] = [];
  for (const open = declaration.fieldChildren(field); open.length > 0; ) {
    const node = open.pop() as Node;
    const kind = kindOf(node);
    if (PATTERNS.test(kind)) {
      // The size of an array is no part of what is defined.
      const inner = node.field('declarator');
      for (const part of inner ? [inner] : node.namedChildren()) open.push(part);
    } else if (kind.includes('identifier') && node.isLeaf()) defined.push(spanOf(node));
  }
  return defined;
}
