// Finds the definitions of some names, and what the caller may have meant by those that have none.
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

/** A prototype is among them only if its body was not found. */
function definedIn(files: SelectedFile[]): Defined[] {
  return withoutPrototypes(files).flatMap((file) =>
    file.selected.map(({ item: { name, kind, lineRange }, parent }) => ({
      file,
      symbol: { name: qualifiedName(parent, name), kind, lineRange },
    })),
  );
}

/** For each name, its definitions in path order. One search serves them all. */
export async function definitionsNamed(call: Call, scope: Scope, names: ExactName[]): Promise<Defined[][]> {
  const searches = names.map((name) => ({ name, files: [] as SelectedFile[] }));
  const mentions = [...new Set(names.map((name) => name.mentions))].join('|');
  const query: OutlineQuery = { action: 'outline', scope, mentions, skips_imports: true };
  for await (const batch of route(call, query, 'main')) {
    for (const file of batch) {
      for (const { name, files } of searches) {
        const selected = selectSymbols(file.items, { items: 'structure', names: name }).filter(
          ({ item }) => !item.isImport,
        );
        if (selected.length > 0) files.push({ ...file, selected });
      }
      if (!(await call.pause())) break;
    }
  }
  return searches.map(({ files }) => definedIn(files));
}

/** For each of `written`, the qualified names that differ from it only in their case or their containers. */
export async function namesLike(call: Call, scope: Scope, written: string[]): Promise<string[][]> {
  const loose = written.map((name) => exactName(exactName(name).own, true));
  const found = await definitionsNamed(call, scope, loose);
  return found.map((definitions) => [...new Set(definitions.map(({ symbol }) => symbol.name))]);
}
