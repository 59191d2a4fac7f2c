// Finds the definitions of a name, and what the caller may have meant by one that has none.
import { type EnclosingSymbol, type OutlineQuery, qualifiedName, type Scope } from '@grepkit/core';
import type { Call } from '../../call.js';
import type { ListedFile } from '../../routing/found.js';
import { route } from '../../routing/route.js';
import { selectSymbols, withoutPrototypes } from '../outline/select.js';
import type { SelectedFile } from '../outline/views.js';
import { type ExactName, exactName } from './exact-name.js';

export interface Defined {
  file: ListedFile;
  symbol: EnclosingSymbol;
}

/** In path order. A prototype is among them only if its body was not found. */
export async function definitionsNamed(call: Call, scope: Scope, names: ExactName): Promise<Defined[]> {
  const files: SelectedFile[] = [];
  const query: OutlineQuery = { action: 'outline', scope, mentions: names.mentions, skips_imports: true };
  for await (const batch of route(call, query, 'main')) {
    for (const file of batch) {
      const selected = selectSymbols(file.items, { items: 'structure', names }).filter(({ item }) => !item.isImport);
      if (selected.length > 0) files.push({ ...file, selected });
    }
  }
  return withoutPrototypes(files).flatMap((file) =>
    file.selected.map(({ item: { name, kind, lineRange }, parent }) => ({
      file,
      symbol: { name: qualifiedName(parent, name), kind, lineRange },
    })),
  );
}

/** The qualified names that differ from `written` only in their case or their containers. */
export async function namesLike(call: Call, scope: Scope, written: string): Promise<string[]> {
  const found = await definitionsNamed(call, scope, exactName(exactName(written).own, true));
  return [...new Set(found.map(({ symbol }) => symbol.name))];
}
