// Applies a language's rules to a tree. One native search finds the nodes, which then nest by where they lie.
import type { SymbolKind } from '@grepkit/core';
import { kindOf, type Node, parse } from '../parsers/syntax-tree.js';
import type { LanguageRules, SymbolFacts, SymbolRule } from '../rules/rule.js';
import { type Extent, extentOf } from './extent.js';
import { oneLine, SHORT_VALUE, signatureOf } from './signature.js';
import { skeletonOf } from './skeleton.js';

export interface FoundSymbol extends SymbolFacts {
  parent?: FoundSymbol;
  astKind: string;
  nameNode?: Node;
  extent: Extent;
  owner?: string;
  isImport: boolean;
  isDeclaration: boolean;
  members: FoundSymbol[];
}

const TYPES = new Set<SymbolKind | undefined>(['class', 'struct', 'interface', 'enum', 'object']);
const MAX_NAME = 300;
/** Deeper symbols are listed at this depth, so that no result is too deep to print. */
const MAX_DEPTH = 64;

/** `text` is what the tree's offsets index. The bodies on `keptLines` are sure to be in it. */
export function parseForSymbols(
  lang: string,
  rules: LanguageRules,
  source: string,
  keptLines?: number[],
): { root: Node; text: string } {
  const text = rules.bodyOpener ? skeletonOf(source, rules.bodyOpener, keptLines) : source;
  return { root: parse(lang, rules.mask?.(text) ?? text), text };
}

function headOf(node: Node, rule: SymbolRule, { head, end }: Extent, text: string): string {
  const body = rule.body ? rule.body(node) : rule.value ? undefined : node.field('body');
  if (body) return text.slice(head, body.range().start.index);
  const whole = text.slice(head, end.index);
  if (whole.length <= SHORT_VALUE && !whole.includes('\n')) return whole;
  const value = rule.value?.(node)?.range();
  const isLong = value && (value.end.line > value.start.line || value.end.index - value.start.index > SHORT_VALUE);
  return isLong ? text.slice(head, value.start.index) : whole;
}

/** A property's name may be quoted, and Ruby writes one as `:name`. */
function nameOf(named: Node | string): string {
  const text = typeof named === 'string' ? named : named.text();
  if (text.length <= MAX_NAME && /^\w+$/.test(text)) return text;
  const isQuoted = typeof named !== 'string' && /^(?:string|simple_symbol)$/.test(kindOf(named));
  return oneLine(isQuoted ? text.replace(/^[:"']|["']$/g, '') : text)
    .slice(0, MAX_NAME)
    .toWellFormed();
}

function kindIn(
  kind: SymbolKind,
  name: string,
  parent: FoundSymbol | undefined,
  owner: string | undefined,
): SymbolKind {
  if (kind !== 'function' || !(owner || TYPES.has(parent?.kind))) return kind;
  return parent?.astKind.endsWith('_specifier') && name === parent.name ? 'constructor' : 'method';
}

/** The symbols in `scope`, itself included, nested and in order. */
export function findSymbols(scope: Node, rules: LanguageRules, text: string): FoundSymbol[] {
  const any = Object.entries(rules.symbols).map(([kind, { where }]) => ({ kind, ...(where && { all: [where] }) }));
  const top: FoundSymbol[] = [];
  const open: { symbol: FoundSymbol; end: number }[] = [];
  for (const node of scope.findAll({ rule: { any } })) {
    const astKind = kindOf(node);
    const rule = rules.symbols[astKind] as SymbolRule;
    const range = node.range();
    while ((open.at(-1)?.end ?? Infinity) <= range.start.index) open.pop();
    let parent = open.at(-1)?.symbol;
    const kind = typeof rule.kind === 'string' ? rule.kind : rule.kind(node, parent);
    const names = kind && (rule.name ? rule.name(node) : node.field('name'));
    if (!kind || !names) continue;
    // A constructor's parameter may define a field, and in C a typedef or a variable may define a struct.
    const isHoisted = astKind.endsWith('parameter')
      ? parent?.kind === 'constructor'
      : astKind.endsWith('_specifier') && parent?.node.field('type')?.id() === node.id();
    const host = parent;
    if (isHoisted) parent = parent?.parent;
    if (isHoisted && astKind.endsWith('_specifier') && host?.name === (names as Node).text()) continue;

    const extent = extentOf(node, range, rule, rules, text);
    const signature = signatureOf(headOf(node, rule, extent, text), rules.hashComments);
    const owner = rule.owner?.(node);
    const isImport = rule.isImport?.(node) ?? false;
    const isDeclaration = rule.isDeclaration?.(node) ?? false;
    let symbol: FoundSymbol | undefined;
    for (const named of Array.isArray(names) ? names : [names]) {
      const nameNode = typeof named === 'string' ? undefined : named;
      const name = nameOf(named);
      if (name === '') continue;
      symbol = {
        name,
        kind: kindIn(kind, name, parent, owner),
        signature,
        node,
        astKind,
        nameNode,
        extent,
        parent,
        owner,
        isImport,
        isDeclaration,
        members: [],
      };
      (parent && !isImport ? parent.members : top).push(symbol);
    }
    if (symbol && !isImport && open.length < MAX_DEPTH) open.push({ symbol, end: range.end.index });
  }
  return top;
}
