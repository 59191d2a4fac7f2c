// Works out a file's bindings, inside a parser process.
import type { ReadPart } from '../embedded/read-parts.js';
import { parse } from '../tree/native-parser.js';
import { Binder } from './binder.js';
import { packBindings, packUnbound } from './packed-bindings.js';
import { SyntaxNode } from './syntax-node.js';

/** `parts` are the file itself, or the scripts in a page or a component, which share their top-level names. */
export async function extractBindings(text: string, parts: Pick<ReadPart, 'language'>[]): Promise<Buffer> {
  const languages = parts.map(({ language }) => language).filter(({ loadBindings }) => loadBindings);
  // TypeScript's rules hold JavaScript's, so they serve a file that has both.
  const main = languages.find(({ name }) => name !== 'javascript') ?? languages[0];
  const rules = (await main?.loadBindings?.())?.rules;
  if (!main || !rules) return packUnbound('it has no code in a language with binding rules');
  const binder = new Binder(text, rules, (piece) => parse(main.name, piece));
  try {
    for (const { name, repair } of languages) binder.visit(new SyntaxNode(parse(name, repair?.(text) ?? text), text));
  } catch (error) {
    if (error instanceof RangeError) return packUnbound('its code is nested too deeply');
    throw error;
  }
  return packBindings(binder.finish());
}
