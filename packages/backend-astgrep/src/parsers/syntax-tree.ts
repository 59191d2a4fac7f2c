// The native parser. Only a parser process imports this file.
import { createRequire } from 'node:module';
import type * as Napi from '@ast-grep/napi';
import type { Libraries } from './jobs.js';

export type Node = Napi.SgNode;
export type Rule = Napi.NapiConfig['rule'];

// `import` would first scan the package for its export names, which takes longer than loading it.
const napi = createRequire(import.meta.url)('@ast-grep/napi') as typeof Napi;

/** Languages in which `$` is already a letter of a name. */
const KEEPS_DOLLAR = new Set(['typescript', 'tsx', 'javascript', 'java', 'bash', 'json', 'yaml', 'markdown', 'dart']);
const BUILT_IN_SIGILS: Record<string, string> = { css: '_', html: 'z' };

/** A tree takes about 50 times its text, and V8 doesn't see that memory, so it must be told when to collect. */
const COLLECT_AFTER_UNITS = 2_000_000;
let uncollected = 0;

/** What ast-grep puts in place of a metavariable's `$`, so that a pattern parses. */
export function sigilOf(lang: string): string {
  return BUILT_IN_SIGILS[lang] ?? (KEEPS_DOLLAR.has(lang) ? '$' : 'µ');
}

export function registerGrammars(libraries: Libraries): void {
  const entries = Object.entries(libraries).map(([name, libraryPath]) => {
    const languageSymbol = `tree_sitter_${name === 'csharp' ? 'c_sharp' : name}`;
    return [name, { libraryPath, languageSymbol, extensions: [], expandoChar: sigilOf(name) }];
  });
  napi.registerDynamicLanguage(Object.fromEntries(entries));
}

export function parse(lang: string, text: string): Node {
  uncollected += text.length;
  return napi.parse(lang, text).root();
}

export function kindOf(node: Node): string {
  return node.kind() as string;
}

/** Call between jobs: the trees are freed on the event loop's next turn. */
export function releaseTrees(): void {
  if (uncollected < COLLECT_AFTER_UNITS) return;
  uncollected = 0;
  globalThis.gc?.();
}
