// Where a definition starts and ends, with what is written around its node: `export`, `const`, decorators.
import type { Pos, Range } from '@ast-grep/napi';
import type { LanguageRules, SymbolRule } from '../rules/symbol-rules.js';
import { kindOf, type Node } from '../tree/node.js';

export interface Extent extends Range {
  /** The index at which the signature starts, after any decorators. */
  head: number;
}

/** Whether `wrapper` holds this definition alone, unlike `const a = 1, b = 2` or Go's `type ( ... )`. */
function holdsOnly(wrapper: Node, node: Node): boolean {
  const kind = kindOf(node);
  if (!/declarator|spec|alias|assignment/.test(kind)) return true;
  if (wrapper.child(1)?.kind() === '(' || wrapper.child(4)) return false;
  return wrapper.namedChildren().filter((each) => kindOf(each) === kind).length === 1;
}

/** The first thing in `node` that is no decorator or comment. Decorators may be among its modifiers. */
function firstWord(node: Node, decorators: string[]): Node | undefined {
  for (const part of node.children()) {
    const kind = kindOf(part);
    const word = kind === 'modifiers' ? firstWord(part, decorators) : part;
    if (word && !decorators.includes(kind) && !kind.includes('comment')) return word;
  }
  return undefined;
}

/** Decorators that the grammar puts before a node, not in it. `prev` is slow, so the text is consulted first. */
function decoratedFrom(node: Node, start: Pos, decorators: string[], text: string): Pos {
  const before = text.slice(Math.max(0, start.index - 200), start.index).trimEnd();
  const line = before.slice(before.lastIndexOf('\n') + 1).trimStart();
  if (!/^[@#)}\]]|^\/\/|\)\]?$/.test(line) || line === '}') return start;
  let from = start;
  for (let previous = node.prev(); previous; previous = previous.prev()) {
    const kind = kindOf(previous);
    if (decorators.includes(kind)) from = previous.range().start;
    else if (!kind.includes('comment') || !/[\])]\s*\n\s*\/\/|@/.test(before)) break;
  }
  return from;
}

/** Some nodes, such as C's `#define`, take in the line endings after them. */
function trimmed(end: Pos, text: string): Pos {
  if (end.column > 0) return end;
  let { index, line } = end;
  for (; text[index - 1] === '\n'; index--) line--;
  return { index, line, column: index - text.lastIndexOf('\n', index - 1) - 1 };
}

export function extentOf(
  node: Node,
  astKind: string,
  range: Range,
  rule: SymbolRule,
  rules: LanguageRules,
  text: string,
): Extent {
  const { wrappers, decorators } = rules;
  let outer = node;
  for (
    let above = rules.wrapped?.test(astKind) ? node.parent() : null;
    above && wrappers?.includes(kindOf(above)) && holdsOnly(above, outer);
    above = above.parent()
  ) {
    outer = above;
  }
  const { start: nodeStart, end } = outer === node ? range : outer.range();
  const start = rule.from?.(node)?.range().start ?? nodeStart;
  const isDecorated = decorators && '@#['.includes(text[start.index] ?? ' ');
  return {
    start: decorators ? decoratedFrom(outer, start, decorators, text) : start,
    end: trimmed(rule.to?.(node)?.range().end ?? end, text),
    head: (isDecorated && firstWord(outer, decorators)?.range().start.index) || start.index,
  };
}

/** Where `lead` matches in what was blanked just before `index`, or `index` if it doesn't. */
function maskedBefore(index: number, lead: RegExp, text: string, masked: string): number {
  let from = index;
  while (masked[from - 1] === ' ' || masked[from - 1] === '\n' || masked[from - 1] === '\t') from--;
  const hidden = text.slice(from, index);
  const at = hidden.trim() === '' ? -1 : hidden.search(lead);
  return at === -1 ? index : from + at;
}

/** Takes in what the parser was not shown: macros and modifiers on a definition's line, and annotations above it. */
export function withMaskedLead(extent: Extent, text: string, masked: string): Extent {
  const head = maskedBefore(extent.head, /(?<=(?:^|\n)[ \t]*)\w[^\n{}:]*$/, text, masked);
  const index = Math.min(head, maskedBefore(extent.start.index, /(?<=(?:^|\n)[ \t]*)@/, text, masked));
  if (index === extent.start.index) return head === extent.head ? extent : { ...extent, head };
  const line = extent.start.line - text.slice(index, extent.start.index).split('\n').length + 1;
  return { ...extent, head, start: { index, line, column: index - text.slice(0, index).lastIndexOf('\n') - 1 } };
}
