// Installing a grammar on command. This is public, so its types name nothing of ast-grep's, which fail a strict `tsc`.
import { messageOf, SearchError } from '@grepkit/core';
import { realPath } from '@grepkit/files';
import { languageNamed } from '../languages/lookup.js';
import { download, remedyIn } from './install.js';
import { isInstalled } from './locate.js';

export interface InstalledGrammar {
  lang: string;
  /** False if it was there already. */
  downloaded: boolean;
}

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
