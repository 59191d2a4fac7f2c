// The text in which a syntax error may have hidden a symbol. Most errors hide none: they lie in the body of a function or
// in the value of a variable that was found, or they cover no name.
import { codeOnly } from '../tree/code-text.js';
import { kindOf, type Node } from '../tree/node.js';
import { isReadWhole } from '../tree/syntax-errors.js';
import { type FoundSymbol, type ParsedFile, symbolsAt } from './find-symbols.js';
import type { Doubt } from './packed-item.js';

/** Kinds of symbol in which any name may be a member. */
const CONTAINERS = new Set(['class', 'struct', 'interface', 'enum', 'object', 'module']);
const DEFINING_WORD = /(?:^|[^\w.$])(?:function|def|class|fn|func|fun|interface|trait|impl)[\s*]+[\p{L}_$]/u;
const NAME = /^[$@#.-]*[\p{L}_]/u;
/** Judging takes time for each error or part of one, times each symbol. Past this many, they are all doubted. */
const MAX_JUDGED = 500;

/** Whether the body of a function, which was left unread, may have a definition in it or have run on into one. */
export function mayDefine(body: string): boolean {
  if (DEFINING_WORD.test(codeOnly(body)) || /\b(?:struct|union|enum) [\w ]*\{/.test(body)) return true;
  // A line that is indented no deeper than the closing brace starts the next definition.
  const indent = /\n([ \t]*)$/.exec(body)?.[1]?.length ?? 0;
  return new RegExp(`\\n[ \\t]{0,${indent}}\\w[^\\n:]*[(={]`).test(body);
}

const isComment = (node: Node): boolean => kindOf(node).includes('comment');

/** The parts of `error` that are neither comments nor definitions that were found. */
function looseParts(error: Node, symbols: FoundSymbol[]): Node[] {
  const isFound = (part: Node): boolean => {
    const { start, end } = part.range();
    return symbolsAt(symbols, (start.index + end.index) >> 1).some(({ extent }) => extent.end.index <= end.index);
  };
  return error.isLeaf()
    ? [error]
    : error.children().filter((part) => !isComment(part) && !(isReadWhole(part) && isFound(part)));
}

function holdsName(part: Node): boolean {
  for (const open = [part]; open.length > 0; ) {
    const node = open.pop() as Node;
    if (/string|comment|primitive_type/.test(kindOf(node))) continue;
    if (node.isNamed() && node.isLeaf() && NAME.test(node.text())) return true;
    for (const child of node.children()) open.push(child);
  }
  return false;
}

/**
 * The first line of `symbol` that is indented no deeper than its head, or -1 if there is none before the index `end`.
 * After a bracket that was left open, that is where the next definition starts.
 */
function overrunOf({ extent }: FoundSymbol, end: number, text: string): number {
  const at = text.slice(extent.head, end).search(new RegExp(`\\n[ \\t]{0,${extent.start.column}}[\\p{L}_$]`, 'u'));
  return at === -1 ? -1 : extent.head + at + 1;
}

/** The parser closes an open bracket at the end of the file with a token that has no text, and no ERROR node. */
function swallowedText({ root, masked }: ParsedFile, symbols: FoundSymbol[]): Doubt[] {
  let last = root;
  for (let node: Node | undefined = root; node; node = node.children().findLast((part) => !isComment(part)))
    last = node;
  if (!/^(?:[)\]}]|end)$/.test(kindOf(last)) || last.text() !== '') return [];
  const end = last.range().end.index;
  const unclosed = symbols.find(({ extent }) => extent.end.index >= end);
  const from = unclosed ? overrunOf(unclosed, end, masked) : -1;
  return from === -1 ? [] : [[masked.slice(0, from).split('\n').length, masked.slice(from)]];
}

const NEXT_MEMBER = /[ \t]*\n\s*?^([ \t]+)(?:[\p{L}_@]|\/\/).*/muy;

/** The parser may end a type at a member's brace, with no ERROR node. The lines after it are then still indented. */
function closedEarly(text: string, symbols: FoundSymbol[]): Doubt[] {
  const indentAt = (index: number): number => text.slice(text.lastIndexOf('\n', index - 1) + 1).search(/\S/);
  return symbols.flatMap(({ kind, extent: { start, head, end }, members }): Doubt[] => {
    if (!CONTAINERS.has(kind) || end.line - start.line < 2 || text[end.index - 1] !== '}') return [];
    NEXT_MEMBER.lastIndex = end.index;
    const nextIndent = NEXT_MEMBER.exec(text)?.[1]?.length ?? 0;
    const isEarly = Math.min(nextIndent, indentAt(end.index - 1)) > indentAt(head);
    return isEarly ? [[end.line + 1, text.slice(end.index)]] : closedEarly(text, members);
  });
}

export function doubtsIn(file: ParsedFile, symbols: FoundSymbol[], errors: Node[]): Doubt[] {
  const first = errors[0]?.range().start;
  if (first && errors.length > MAX_JUDGED) return [[first.line + 1, file.masked.slice(first.index)]];
  const doubts = errors.flatMap((error): Doubt[] => {
    const { start, end } = error.range();
    if (error.child(MAX_JUDGED)) return [[start.line + 1, error.text()]];
    const parts = looseParts(error, symbols);
    const loose = parts.map((part) => part.text()).join(' ');
    const around = symbolsAt(symbols, start.index).findLast(({ extent }) => extent.end.index >= end.index);
    const isInBody = around && !CONTAINERS.has(around.kind) && overrunOf(around, end.index, file.masked) === -1;
    return DEFINING_WORD.test(loose) || (!isInBody && parts.some(holdsName)) ? [[start.line + 1, loose]] : [];
  });
  const early = file.rules.functionHead ? closedEarly(file.text, symbols) : [];
  return [...doubts, ...early, ...swallowedText(file, symbols)];
}
