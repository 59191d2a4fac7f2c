// Installing a grammar, on first use or by command.
import { messageOf, type SearchContext, SearchError } from '@grepkit/core';
import { type Language, languageNamed } from '../languages.js';
import { findLibrary } from './locate.js';
import { PINS } from './pins.js';

export interface InstalledGrammar {
  lang: string;
  /** False if it was there already. */
  downloaded: boolean;
}

const downloads = new Map<string, Promise<unknown>>();

export function isInstalled(language: Language): boolean {
  return language.grammar === 'napi' || findLibrary(language.name) !== undefined;
}

export function installCommand(language: Language): string {
  return `grepkit install ${language.name}`;
}

async function download({ name }: Language, force: boolean): Promise<void> {
  const pin = PINS[name];
  if (!pin)
    throw new Error(`@ast-grep/lang-${name} comes with grepkit, but is missing or has no build for this system`);
  const { downloadGrammar } = await import('./download.js');
  const running = downloads.get(name) ?? downloadGrammar(name, pin, { force }).finally(() => downloads.delete(name));
  downloads.set(name, running);
  await running;
}

/** Installs the grammar of `lang` now, whatever `GREPKIT_NO_INSTALL` says and however recently it failed. */
export async function installGrammar(lang: string): Promise<InstalledGrammar> {
  const language = languageNamed(lang);
  if (isInstalled(language)) return { lang: language.name, downloaded: false };
  await download(language, true).catch((error: unknown) => {
    const message = `The ${language.name} grammar could not be installed: ${messageOf(error)}`;
    throw new SearchError('BACKEND_FAILED', message, 'Check that `npm view @ast-grep/napi` reaches your registry.');
  });
  return { lang: language.name, downloaded: true };
}

/** Throws `UNSUPPORTED` unless the grammar is there in the end. A download outlives the request's deadline. */
export async function installOnFirstUse(language: Language, context: SearchContext): Promise<void> {
  if (isInstalled(language)) return;
  try {
    if (!['', '0', undefined].includes(process.env.GREPKIT_NO_INSTALL)) throw new Error('GREPKIT_NO_INSTALL is set');
    context.signal.throwIfAborted();
    context.progress({ done: 0, message: `Installing the ${language.name} grammar` });
    await new Promise<void>((resolve, reject) => {
      context.signal.addEventListener('abort', () => reject(new Error('it is still downloading')), { once: true });
      download(language, false).then(resolve, reject);
    });
  } catch (error) {
    const message = `The ${language.name} grammar is not installed: ${messageOf(error)}`;
    throw new SearchError('UNSUPPORTED', message, `Run: ${installCommand(language)}`);
  }
}
