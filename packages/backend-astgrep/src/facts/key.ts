// Facts are kept under a hash of all that they depend on: the text, the grammars, and the code that works them out.
// So kept facts are never stale and never need changing, and they serve every branch and work tree that has the same text.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { contentChunks, readChunks } from '@grepkit/files';
import { statOf } from '@grepkit/workspace';
import { type Libraries, parserBinaries } from '../grammars/locate.js';
import { languageNamed } from '../languages/lookup.js';
import { PARSER_ENTRY } from '../parser-entry.js';
import type { Source } from '../parsers/jobs.js';

const KEY_DIGITS = 32;

let build: string | undefined;
const recipes = new WeakMap<Libraries, Map<string, string>>();

/** A parser's script is one file that holds every rule, so any change to those gives new keys. */
function buildHash(): string {
  const { version } = createRequire(import.meta.url)('@ast-grep/napi/package.json') as { version: string };
  // The binary holds the built-in grammars. Facts from a sound one must not hide that it has been damaged since.
  const sizes = parserBinaries().map((file) => statOf(file, true)?.size);
  return createHash('sha256').update(`${version} ${sizes}`).update(readFileSync(PARSER_ENTRY)).digest('hex');
}

/** All that a file's facts depend on, apart from its bytes. A grammar is told from its other releases by its size. */
export function recipeOf({ lang, borrower, parts, encoding }: Source, libraries: Libraries): string {
  const known = recipes.get(libraries) ?? new Map<string, string>();
  const reading = `${lang} ${borrower} ${parts} ${encoding}`;
  if (!known.has(reading)) {
    build ??= buildHash();
    const grammars = [lang, borrower, ...languageNamed(lang).holds];
    const sizes = grammars.map((name) => name && libraries[name] && statOf(libraries[name], true)?.size);
    recipes.set(libraries, known.set(reading, `${build} ${reading} ${sizes}\n`));
  }
  return known.get(reading) as string;
}

/** Reads the source and hashes it. Nothing if it is binary. `onChunk` sees the very text that the key is for. */
export function keyOf(source: Source, libraries: Libraries, onChunk?: (chunk: Buffer) => void): string | undefined {
  const hash = createHash('sha256').update(recipeOf(source, libraries));
  for (const chunk of source.text === undefined
    ? readChunks(source.file, source.encoding)
    : contentChunks(source.text)) {
    if (chunk.includes(0)) return undefined;
    hash.update(chunk);
    onChunk?.(chunk);
  }
  return hash.digest('hex').slice(0, KEY_DIGITS);
}
