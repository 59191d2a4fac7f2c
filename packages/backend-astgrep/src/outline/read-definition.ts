// What one node defines, by its rule.
import type { Range } from '@ast-grep/napi';
import type { SymbolKind } from '@grepkit/core';
import type { SymbolFacts, SymbolRule } from '../rules/symbol-rules.js';
import type { Node } from '../tree/node.js';

export interface Definition {
  kind: SymbolKind;
  names: (Node | string)[];
  /** Where a name that is given as text stands in the file, if it does. */
  nameIndex?: number;
  /** Where the signature ends, if that is before the definition does. */
  headEnd?: number;
  owner?: string;
  isImport: boolean;
  isDeclaration: boolean;
}

/** A value up to this long, on one line, says more than it costs. */
const SHORT_VALUE = 80;
/** A longer node is not worth trying the plain forms on. */
const MAX_PLAIN = 600;

function headEndOf(node: Node, { start, end }: Range, rule: SymbolRule): number | undefined {
  const body = rule.body ? rule.body(node) : rule.value ? undefined : node.field('body');
  if (body) return body.range().start.index;
  if (end.line === start.line && end.index - start.index <= SHORT_VALUE) return undefined;
  const value = rule.value?.(node)?.range();
  const isLong = value && (value.end.line > value.start.line || value.end.index - value.start.index > SHORT_VALUE);
  return isLong ? value.start.index : undefined;
}

function readPlain({ start, end }: Range, { plain = [] }: SymbolRule, text: string): Definition | undefined {
  if (plain.length === 0 || end.index - start.index > MAX_PLAIN) return undefined;
  const source = text.slice(start.index, end.index);
  for (const { form, kind, isDeclaration = false } of plain) {
    const match = form.exec(source);
    if (!match) continue;
    const headEnd = match[0].length < source.length ? start.index + match[0].length : undefined;
    const nameIndex = start.index + (match[1] as string).length;
    return { kind, names: [match[2] as string], nameIndex, headEnd, isImport: false, isDeclaration };
  }
  return undefined;
}

export function readDefinition(
  node: Node,
  range: Range,
  rule: SymbolRule,
  parent: SymbolFacts | undefined,
  text: string,
): Definition | undefined {
  if (rule.under && !rule.under(parent)) return undefined;
  const plain = readPlain(range, rule, text);
  if (plain) return plain;
  const kind = typeof rule.kind === 'string' ? rule.kind : rule.kind(node, parent);
  const names = kind && (rule.name ? rule.name(node) : node.field('name'));
  if (!kind || !names) return undefined;
  return {
    kind,
    names: Array.isArray(names) ? names : [names],
    headEnd: headEndOf(node, range, rule),
    owner: rule.owner?.(node),
    isImport: rule.isImport?.(node) ?? false,
    isDeclaration: rule.isDeclaration?.(node) ?? false,
  };
}
