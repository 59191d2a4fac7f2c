// Where a grammar's native library is, if it is on this machine.
import { existsSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, isAbsolute, join } from 'node:path';
import { homeFolder } from '@grepkit/files';
import type { Language, Pin } from '../rules/language.js';

/** Names of languages, to the paths of their libraries. */
export type Libraries = Record<string, string>;

export const REINSTALL = 'Reinstall grepkit with its optional dependencies.';

const SYSTEMS: Record<string, string> = { darwin: 'macOS', linux: 'Linux', win32: 'Windows' };
const PLATFORM = `${SYSTEMS[process.platform] ?? process.platform}-${process.arch.toUpperCase()}`;

/** The library's place inside an `@ast-grep/lang-*` package. */
export const PREBUILD = `prebuilds/prebuild-${PLATFORM}/parser.so`;

/** Nothing for a user with no home folder. A relative setting is ignored, as it would load native code from the searched tree. */
export function cacheFolder(): string | undefined {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const home = homeFolder();
  const cache = [XDG_CACHE_HOME, LOCALAPPDATA, home && join(home, '.cache')].find(
    (folder) => folder && isAbsolute(folder),
  );
  return cache && join(cache, 'grepkit');
}

export function grammarFolder(): string | undefined {
  const cache = cacheFolder();
  return cache && join(cache, 'grammars');
}

export function cachedLibrary(name: string, pin: Pin): string | undefined {
  const folder = grammarFolder();
  return folder && join(folder, `${name}-${pin.version}-${PLATFORM}.so`);
}

/** Looks from this module and from the host's script, never from the searched tree: a grammar is native code. */
function packagedLibraries(name: string): string[] {
  const script = process.argv[1];
  return [import.meta.url, ...(script && isAbsolute(script) ? [script] : [])].flatMap((from) => {
    try {
      const folder = dirname(createRequire(from).resolve(`@ast-grep/lang-${name}`));
      return [join(folder, PREBUILD), join(folder, 'parser.so')];
    } catch {
      return [];
    }
  });
}

/** Looking for a package that isn't there takes longer than a warm search. */
const packaged = new Map<string, string[]>();

export function findLibrary({ name, pin }: Language): string | undefined {
  if (!packaged.has(name)) packaged.set(name, packagedLibraries(name));
  return [...(packaged.get(name) ?? []), pin && cachedLibrary(name, pin)].find((file) => file && existsSync(file));
}

export function isInstalled(language: Language): boolean {
  return language.grammar === 'napi' || language.grammar === 'none' || findLibrary(language) !== undefined;
}

export function installCommand(language: Language): string {
  return `grepkit install ${language.name}`;
}

/** The reason to report a file for. */
export function lacksGrammar(language: Language): string {
  return `no ${language.name} grammar (run: ${installCommand(language)})`;
}

/** The files of ast-grep's own binary, an optional dependency, that are installed for this system. None is loaded. */
export function parserBinaries(): string[] {
  try {
    const require = createRequire(createRequire(import.meta.url).resolve('@ast-grep/napi'));
    const { optionalDependencies } = require('./package.json') as { optionalDependencies: Record<string, string> };
    const folders = require.resolve.paths('@ast-grep/napi') ?? [];
    return Object.keys(optionalDependencies)
      .filter((name) => name.includes(`-${process.platform}-${process.arch}`))
      .flatMap((name) => folders.map((folder) => join(folder, name)).find(existsSync) ?? [])
      .flatMap((folder) => readdirSync(folder).flatMap((file) => (file.endsWith('.node') ? join(folder, file) : [])));
  } catch {
    return [];
  }
}
