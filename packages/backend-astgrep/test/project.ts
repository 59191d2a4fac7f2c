// A temporary tree, searched through the dispatcher, with the downloadable grammars linked into a cache of its own.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { jsBackend } from '@grepkit/backend-js';
import { createDispatcher } from '@grepkit/dispatcher';
import { afterAll } from 'vitest';
import { cachedLibrary, PREBUILD } from '../src/grammars/locate.js';
import { astGrepBackend } from '../src/index.js';
import { languageNamed } from '../src/languages/lookup.js';

const DOWNLOADABLE = [
  'bash',
  'cpp',
  'csharp',
  'dart',
  'elixir',
  'kotlin',
  'lua',
  'php',
  'ruby',
  'scala',
  'swift',
  'json',
  'toml',
  'yaml',
];

export function libraryOf(lang) {
  return join(dirname(createRequire(import.meta.url).resolve(`grammar-${lang}`)), PREBUILD);
}

export const cachePathOf = (lang) => cachedLibrary(lang, languageNamed(lang).pin);

export function linkGrammar(lang) {
  const library = cachePathOf(lang);
  mkdirSync(dirname(library), { recursive: true });
  symlinkSync(libraryOf(lang), library);
}

export function project(grammars = DOWNLOADABLE) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'grepkit-syntax-')));
  const root = join(folder, 'tree');
  mkdirSync(root);
  Object.assign(process.env, { XDG_CACHE_HOME: join(folder, 'cache'), GREPKIT_NO_INSTALL: '1' });
  grammars.forEach(linkGrammar);
  const search = createDispatcher({ root, backends: [jsBackend(), astGrepBackend()], warm_up: false });
  afterAll(async () => {
    await search.close();
    rmSync(folder, { recursive: true, force: true });
  });
  let count = 0;
  /** Writes the files into a folder, by default a new one, and returns its path. */
  function write(files, path = `t${count++}`) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path, name)), { recursive: true });
      writeFileSync(join(root, path, name), content as string);
    }
    return path;
  }
  return { root, folder, search, write, file: (name, content) => `${write({ [name]: content })}/${name}` };
}
