// Applies a language's rules to a tree. One native search finds the nodes, which then nest by where they lie.
import type { SymbolKind } from '@grepkit/core';
import type { Language } from '../rules/language.js';
import type { LanguageRules, SymbolFacts, SymbolRule } from '../rules/symbol-rules.js';
import { parse } from '../tree/native-parser.js';
import { kindOf, type Node } from '../tree/node.js';
import { skeletonOf, withoutLongComments } from '../tree/skeleton.js';
import { ANY_ERROR } from '../tree/syntax-errors.js';
import { type Extent, extentOf, withMaskedLead } from './extent.js';
import { type Definition, readDefinition } from './read-definition.js';
import { oneLine, signatureOf } from './signature.js';

export interface FoundSymbol extends SymbolFacts {
  parent?: FoundSymbol;
  astKind: string;
  /** The name's node, or its index in the text. */
  namedBy?: Node | number;
  extent: Extent;
  owner?: string;
  isImport: boolean;
  isDeclaration: boolean;
  members: FoundSymbol[];
}

export interface ParsedFile {
  rules: LanguageRules;
  root: Node;
  /** What the tree's offsets index. */
  text: string;
  /** `text` as the parser saw it. */
  masked: string;
}

/** A symbol that those found next are members of, up to the index `end`. */
interface OpenSymbol {
  symbol: FoundSymbol;
  end: number;
}

const TYPES = new Set<SymbolKind | undefined>(['class', 'struct', 'interface', 'enum', 'object']);
const MAX_NAME = 300;
/** Deeper symbols are listed at this depth, so that no result is too deep to print. */
const MAX_DEPTH = 64;

/** `source` less what can hold no symbol. Nothing on `keptLines` is left out. */
export function reduced({ bodies }: Language, rules: LanguageRules, source: string, keptLines?: number[]): string {
  const code = keptLines || rules.hashComments ? source : withoutLongComments(source);
  return bodies ? skeletonOf(code, bodies, keptLines) : code;
}

export async function rulesOf({ name, loadRules }: Language): Promise<LanguageRules> {
  if (!loadRules) throw new Error(`no outline rules for ${name}`);
  return (await loadRules()).rules;
}

export function parseForSymbols({ name, repair }: Language, rules: LanguageRules, text: string): ParsedFile {
  const repaired = repair?.(text) ?? text;
  const masked = rules.mask?.(repaired, (code) => parse(name, code)) ?? repaired;
  return { rules, root: parse(name, masked), text, masked };
}

/** A property's name may be quoted, or be written as `:name` or `name: `. */
function nameOf(named: Node | string): string {
  const text = typeof named === 'string' ? named : named.text();
  if (text.length <= MAX_NAME && /^\w+$/.test(text)) return text;
  const isQuoted = typeof named !== 'string' && /^(?:string|simple_symbol|atom|keyword)$/.test(kindOf(named));
  return oneLine(isQuoted ? text.replace(/^[:"']|["']$|:\s+$/g, '') : text)
    .slice(0, MAX_NAME)
    .toWellFormed();
}

function kindIn({ kind, owner }: Definition, name: string, parent?: FoundSymbol): SymbolKind {
  if (kind !== 'function' || !(owner || TYPES.has(parent?.kind))) return kind;
  return parent?.astKind.endsWith('_specifier') && name === parent.name ? 'constructor' : 'method';
}

/** A constructor's parameter may define a field, and in C a typedef or a variable may define a struct. */
function isBeside(node: Node, astKind: string, around: FoundSymbol): boolean {
  if (astKind.endsWith('parameter')) return around.kind === 'constructor';
  return /^(?:struct|union|enum|class)_specifier$/.test(astKind) && around.node.field('type')?.id() === node.id();
}

/** In `a = b = 1`, the second assignment lies within the first, and is no member of it. */
function isChainedTo(around: OpenSymbol | undefined, astKind: string, end: number): boolean {
  return (
    around?.end === end && astKind.startsWith('assignment') && /^assignment|declarator$/.test(around.symbol.astKind)
  );
}

/** The symbols in `scope`, itself included, nested and in order, and its syntax errors. `code` is the scope's text. */
export function findSymbols(
  file: ParsedFile,
  scope = file.root,
  code = file.masked,
): { symbols: FoundSymbol[]; errors: Node[] } {
  const { rules, text } = file;
  const any = Object.entries(rules.symbols).flatMap(([kind, { where, when }]) =>
    when && !when.test(code) ? [] : { kind, ...(where && { all: [where] }) },
  );
  const top: FoundSymbol[] = [];
  const errors: Node[] = [];
  const open: OpenSymbol[] = [];
  for (const node of scope.findAll({ rule: { any: [...any, ANY_ERROR] } })) {
    const astKind = kindOf(node);
    if (astKind === 'ERROR') {
      errors.push(node);
      continue;
    }
    const rule = rules.symbols[astKind] as SymbolRule;
    const range = node.range();
    while ((open[open.length - 1]?.end ?? Infinity) <= range.start.index) open.pop();
    if (isChainedTo(open[open.length - 1], astKind, range.end.index)) open.pop();
    const around = open[open.length - 1]?.symbol;
    const definition = readDefinition(node, range, rule, around, file.masked);
    if (!definition) continue;
    const parent = around && isBeside(node, astKind, around) ? around.parent : around;
    const { owner, isImport, isDeclaration, nameIndex } = definition;
    const extent = withMaskedLead(extentOf(node, astKind, range, rule, rules, file.masked), text, file.masked);
    const signature = signatureOf(text.slice(extent.head, definition.headEnd ?? extent.end.index), rules.hashComments);

    let symbol: FoundSymbol | undefined;
    for (const named of definition.names) {
      const name = nameOf(named);
      // `typedef struct node { ... } node` is one symbol.
      if (name === '' || (parent !== around && astKind.endsWith('_specifier') && name === around?.name)) continue;
      const namedBy = typeof named === 'string' ? nameIndex : named;
      const kind = kindIn(definition, name, parent);
      symbol = {
        name,
        kind,
        signature,
        node,
        astKind,
        namedBy,
        extent,
        parent,
        owner,
        isImport,
        isDeclaration,
        members: [],
      };
      (parent && !isImport ? parent.members : top).push(symbol);
    }
    if (symbol && !isImport && open.length < MAX_DEPTH)
      open.push({ symbol, end: (rule.to ? extent : range).end.index });
  }
  return { symbols: top, errors };
}

/** The symbols that hold `index`, outermost first. */
export function symbolsAt(symbols: FoundSymbol[], index: number): FoundSymbol[] {
  const holders = symbols.filter(({ extent }) => extent.start.index <= index && index < extent.end.index);
  const symbol = holders.find((holder) => isNameAt(holder, index)) ?? holders.at(-1);
  return symbol ? [symbol, ...symbolsAt(symbol.members, index)] : [];
}

function isNameAt({ namedBy, name }: FoundSymbol, index: number): boolean {
  if (typeof namedBy === 'number') return namedBy <= index && index < namedBy + name.length;
  const range = namedBy?.range();
  return range !== undefined && range.start.index <= index && index < range.end.index;
}
