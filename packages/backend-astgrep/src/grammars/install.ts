// Installing a grammar, on first use or by command.
import { isSearchError, messageOf, type Scope, type SearchContext, SearchError } from '@grepkit/core';
import { realPath, realPathOf, rootOf } from '@grepkit/files';
import { languageNamed } from '../languages/lookup.js';
import type { Language } from '../rules/language.js';
import { installCommand, isInstalled, REINSTALL } from './locate.js';

export interface InstalledGrammar {
  lang: string;
  /** False if it was there already. */
  downloaded: boolean;
}

const downloads = new Map<string, Promise<unknown>>();

async function download({ name, pin }: Language, trees: string[], force: boolean): Promise<void> {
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

const remedyIn = (error: unknown): string | undefined => (isSearchError(error) ? error.hint : undefined);

/** The working folder may be a project that nobody has vetted, or may have been deleted. */
function workingFolder(): string[] {
  try {
    return [realPath(process.cwd())];
  } catch {
    return [];
  }
}

/** Installs the grammar of `lang` now, whatever `GREPKIT_NO_INSTALL` says and however recently it failed. */
export async function installGrammar(lang: string): Promise<InstalledGrammar> {
  const language = languageNamed(lang);
  if (isInstalled(language)) return { lang: language.name, downloaded: false };
  await download(language, workingFolder(), true).catch((error: unknown) => {
    const message = `The ${language.name} grammar could not be installed: ${messageOf(error)}`;
    const remedy = remedyIn(error) ?? 'Check that `npm view @ast-grep/napi` reaches your registry.';
    throw new SearchError('BACKEND_FAILED', message, remedy);
  });
  return { lang: language.name, downloaded: true };
}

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
