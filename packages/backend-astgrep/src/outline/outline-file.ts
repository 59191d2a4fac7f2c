// One file's outline, ready to send to the host.
import type { Language } from '../rules/language.js';
import { type FoundSymbol, findSymbols, parseForSymbols, reduced, rulesOf } from './find-symbols.js';
import { doubtsIn } from './missed-symbols.js';
import { DECLARATION, type Doubt, EXPORTED, IMPORT, type PackedItem } from './packed-item.js';

const HIDES_MEMBERS = new Set(['function', 'method', 'constructor']);

/** A prototype or an overload adds nothing beside its definition. */
function withoutRepeats(symbols: FoundSymbol[]): FoundSymbol[] {
  if (!symbols.some((symbol) => symbol.isDeclaration)) return symbols;
  const defined = new Set(symbols.flatMap(({ isDeclaration, name, kind }) => (isDeclaration ? [] : `${kind} ${name}`)));
  // C++ overloads are separate functions, so a class keeps them all.
  return symbols.filter(
    ({ isDeclaration, name, kind, parent }) =>
      !isDeclaration || parent?.astKind.endsWith('_specifier') || !defined.has(`${kind} ${name}`),
  );
}

/** Nothing if `word` is only in bodies and comments, as it is in most of the files that mention a function. */
export async function outlineOf(
  language: Language,
  source: string,
  word?: RegExp,
): Promise<{ items: PackedItem[]; doubts?: Doubt[] } | undefined> {
  if (language.loadSections) return { items: (await language.loadSections()).sectionsOf(source) };
  const rules = await rulesOf(language);
  const text = reduced(language, rules, source);
  if (word && !word.test(text)) return undefined;
  const file = parseForSymbols(language, rules, text);
  const isExported = rules.exports(file.text);

  const pack = (symbols: FoundSymbol[], visible: boolean): PackedItem[] =>
    withoutRepeats(symbols).map((symbol) => {
      const {
        name,
        kind,
        signature,
        astKind,
        extent: { start, end },
        members,
        owner,
      } = symbol;
      const exported = visible && isExported(symbol);
      const flags =
        (exported ? EXPORTED : 0) | (symbol.isImport ? IMPORT : 0) | (symbol.isDeclaration ? DECLARATION : 0);
      const item: PackedItem = [name, kind, signature, astKind, flags, start.line, start.column, end.line, end.column];
      if (members.length > 0 || owner) item.push(pack(members, exported && !HIDES_MEMBERS.has(kind)));
      if (owner) item.push(owner);
      return item;
    });
  const { symbols, errors } = findSymbols(file);
  return { items: pack(symbols, true), doubts: doubtsIn(file, symbols, errors) };
}
