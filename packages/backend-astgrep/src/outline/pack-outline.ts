// Packs a file's symbols as its outline shows them.
import type { FoundSymbol, ParsedFile } from './find-symbols.js';
import { DECLARATION, EXPORTED, IMPORT, type PackedItem } from './packed-item.js';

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

export function packOutline({ rules, text }: ParsedFile, found: FoundSymbol[]): PackedItem[] {
  const isExported = rules.exports(text);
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
  return pack(found, true);
}
