// `grepkit install`: fetches grammars ahead of their first use.
import { installGrammar } from '@grepkit/backend-astgrep';

export async function installCommand(languages: string[]): Promise<number> {
  for (const name of languages) {
    const { lang, downloaded } = await installGrammar(name);
    console.log(`${lang}: ${downloaded ? 'installed' : 'already installed'}`);
  }
  return 0;
}
