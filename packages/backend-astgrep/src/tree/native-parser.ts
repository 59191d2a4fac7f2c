// The native parser. Only a parser process imports this file.
import { createRequire } from 'node:module';
import type * as Napi from '@ast-grep/napi';
import type { Libraries } from '../grammars/locate.js';
import { languageNamed } from '../languages/lookup.js';
import type { Node } from './node.js';

// `import` would first scan the package for its export names, which takes longer than loading it.
const napi = createRequire(import.meta.url)('@ast-grep/napi') as typeof Napi;

/** A tree takes about 50 times its text, and V8 doesn't see that memory, so it must be told when to collect. */
const COLLECT_AFTER_UNITS = 2_000_000;
let uncollected = 0;

/** Only the first call in a process counts. */
export function registerGrammars(libraries: Libraries): void {
  const entries = Object.entries(libraries).map(([name, libraryPath]) => {
    const { grammarName = name, sigil } = languageNamed(name);
    return [name, { libraryPath, languageSymbol: `tree_sitter_${grammarName}`, extensions: [], expandoChar: sigil }];
  });
  napi.registerDynamicLanguage(Object.fromEntries(entries));
}

/** Those of `kinds` that the grammar has. Related grammars share their rules, and each lacks a few kinds. */
export function knownKinds(lang: string, kinds: string[]): string[] {
  return kinds.filter((kind) => napi.kind(lang, kind) !== 0);
}

export function parse(lang: string, text: string): Node {
  uncollected += text.length;
  return napi.parse(lang, text).root();
}

/** Call between jobs: the trees are freed on the event loop's next turn. */
export function releaseTrees(): void {
  if (uncollected < COLLECT_AFTER_UNITS) return;
  uncollected = 0;
  globalThis.gc?.();
}
