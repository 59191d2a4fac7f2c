// Installing a grammar on first use, with one download however many ask.
import { isSearchError, messageOf, type Scope, type SearchContext, SearchError } from '@grepkit/core';
import { realPathOf, rootOf } from '@grepkit/files';
import type { Language } from '../rules/language.js';
import { installCommand, isInstalled, REINSTALL } from './locate.js';

const downloads = new Map<string, Promise<unknown>>();

export async function download({ name, pin }: Language, trees: string[], force: boolean): Promise<void> {
  if (!pin) {
    const cause = `@ast-grep/lang-${name} comes with grepkit, but is missing or has no build for this system`;
    throw new SearchError('UNSUPPORTED', cause, REINSTALL);
  }
  const { downloadGrammar } = await import('./download.js');
  const running =
    downloads.get(name) ?? downloadGrammar(name, pin, { trees, force }).finally(() => downloads.delete(name));
  downloads.set(name, running);
  await running;
}

export const remedyIn = (error: unknown): string | undefined => (isSearchError(error) ? error.hint : undefined);

/** Throws `UNSUPPORTED` unless the grammar is there in the end. A download outlives the request's deadline. */
export async function installOnFirstUse(language: Language, scope: Scope, context: SearchContext): Promise<void> {
  if (isInstalled(language)) return;
  try {
    if (!['', '0', undefined].includes(process.env.GREPKIT_NO_INSTALL)) throw new Error('GREPKIT_NO_INSTALL is set');
    context.signal.throwIfAborted();
    context.progress({ done: 0, message: `Installing the ${language.name} grammar` });
    const trees = new Set(scope.targets.flatMap((target) => [rootOf(scope, target), realPathOf(scope, target)]));
    await new Promise<void>((resolve, reject) => {
      context.signal.addEventListener('abort', () => reject(new Error('it is still downloading')), { once: true });
      download(language, [...trees], false).then(resolve, reject);
    });
  } catch (error) {
    const message = `The ${language.name} grammar is not installed: ${messageOf(error)}`;
    throw new SearchError('UNSUPPORTED', message, remedyIn(error) ?? `Run: ${installCommand(language)}`);
  }
}
