// The role and the enclosing symbol of each spot in a file. Only the definitions around the spots are outlined.
import { type EnclosingSymbol, type Label, type OutlineItem, qualifiedName, type Role, type Spot } from '@grepkit/core';
import {
  type FoundSymbol,
  findSymbols,
  isNameAt,
  type ParsedFile,
  parseForSymbols,
  reduced,
  rulesOf,
  symbolsAt,
} from '../outline/find-symbols.js';
import { Item } from '../outline/packed-item.js';
import type { Language } from '../rules/language.js';
import { Step } from '../tree/tree-paths.js';
import { definesLocal, isCalled, isInDoubt, textRole } from './roles.js';

const WORD = /[\p{L}\p{N}_$]+/gu;
/** A long match, such as a whole line, is judged by its first few names. */
const MAX_WORDS = 12;

function sectionAt(sections: OutlineItem[], line: number): EnclosingSymbol | undefined {
  const section = sections.findLast(({ lineRange }) => lineRange.start <= line && line <= lineRange.end);
  return (
    section &&
    (sectionAt(section.members, line) ?? { name: section.name, kind: section.kind, lineRange: section.lineRange })
  );
}

class Labeller {
  readonly #root: Step;
  readonly #found = new Map<Step, FoundSymbol[]>();

  constructor(readonly file: ParsedFile) {
    this.#root = new Step(file.root);
  }

  label(from: number, to: number): Label {
    const { text } = this.file;
    const start = from + Math.max(0, text.slice(from, to).search(/\S/));
    const path = this.#root.pathTo(start);
    const around = this.#symbolsAround(path, start);
    const quoted = textRole(path, start, text);
    const isImport = quoted !== 'comment' && around.some((symbol) => symbol.isImport);
    const role = isImport ? 'import' : (quoted ?? this.#codeRole(start, Math.max(to, start + 1)));
    const chain = around.filter((symbol) => !symbol.isImport);
    const inner = chain.at(-1);
    if (!inner) return { role };
    const lineRange = { start: inner.extent.start.line + 1, end: inner.extent.end.line + 1 };
    return {
      role,
      symbol: {
        name: qualifiedName(...chain.flatMap(({ owner, name }) => [owner, name])),
        kind: inner.kind,
        lineRange,
      },
    };
  }

  #symbolsAround(path: Step[], index: number): FoundSymbol[] {
    const { rules, masked } = this.file;
    let at = path.findLastIndex(
      ({ kind }) => kind in rules.symbols || rules.wrappers?.includes(kind) || rules.decorators?.includes(kind),
    );
    // A decorator may stand beside its definition, and a C macro beside the body that it opens.
    if (at === -1)
      at = path.findLastIndex(({ kind }) => kind === 'expression_statement' && 'compound_statement' in rules.symbols);
    const outermost = path[at];
    if (!outermost) return [];
    const isBeside = !(outermost.kind in rules.symbols) && !rules.wrappers?.includes(outermost.kind);
    const scope = (isBeside && path[at + 1]) || outermost;
    const symbols =
      this.#found.get(scope) ??
      findSymbols(this.file, scope.node, masked.slice(Math.max(0, scope.start - 500), scope.end)).symbols;
    this.#found.set(scope, symbols);
    // Imports are all at the top of the list, wherever they are written.
    const imported = symbolsAt(
      symbols.filter((symbol) => symbol.isImport),
      index,
    );
    return [
      ...symbolsAt(
        symbols.filter((symbol) => !symbol.isImport),
        index,
      ),
      ...imported,
    ];
  }

  /**
   * A match such as `function price` or `cart.price(` has the role of the name in it that does the most. It has none if a
   * syntax error leaves one of its names in doubt.
   */
  #codeRole(start: number, end: number): Role | undefined {
    const { text, rules } = this.file;
    let role: Role = 'reference';
    let count = 0;
    for (const { index } of text.slice(start, end).matchAll(WORD)) {
      if (++count > MAX_WORDS) break;
      const at = start + index;
      const path = this.#root.pathTo(at);
      if (count > 1 && textRole(path, at, text)) continue;
      if (isInDoubt(path, text)) return undefined;
      if (this.#symbolsAround(path, at).some((symbol) => isNameAt(symbol, at)) || definesLocal(path, rules, text))
        return 'definition';
      const [leaf] = path;
      const rest = /^[\p{L}\p{N}_$]*/u.exec(text.slice(at, at + 200))?.[0] ?? '';
      const nameEnd = leaf && !/arg|text/.test(leaf.kind) && leaf.node.isLeaf() ? leaf.end : at + rest.length;
      if (isCalled(path, nameEnd, rules, text)) role = 'call';
    }
    return role;
  }
}

export async function labelSpots(language: Language, source: string, spots: Spot[]): Promise<Label[]> {
  if (language.loadSections) {
    const sections = (await language.loadSections()).sectionsOf(source).map((packed) => new Item(packed));
    return spots.map(({ line }) => ({ symbol: sectionAt(sections, line) }));
  }
  const rules = await rulesOf(language);
  const lines = spots.map(({ line }) => line - 1).sort((a, b) => a - b);
  const file = parseForSymbols(language, rules, reduced(language, rules, source, lines));
  const { text } = file;
  const lineStarts = [0];
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) lineStarts.push(at + 1);
  const labeller = new Labeller(file);
  return spots.map(({ line, column, length }) => {
    const start = (lineStarts[line - 1] ?? text.length) + column - 1;
    return labeller.label(start, start + length);
  });
}
