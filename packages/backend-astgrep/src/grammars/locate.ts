// Where a grammar's native library is, if it is on this machine.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { PINS, type Pin } from './pins.js';

const SYSTEMS: Record<string, string> = { darwin: 'macOS', linux: 'Linux', win32: 'Windows' };
const PLATFORM = `${SYSTEMS[process.platform] ?? process.platform}-${process.arch.toUpperCase()}`;

/** The library's place inside an `@ast-grep/lang-*` package. */
export const PREBUILD = `prebuilds/prebuild-${PLATFORM}/parser.so`;

export function cachedLibrary(name: string, pin: Pin): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const cache = XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache');
  return join(cache, 'grepkit', 'grammars', `${name}-${pin.version}-${PLATFORM}.so`);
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

export function findLibrary(name: string): string | undefined {
  const pin = PINS[name];
  return [...packagedLibraries(name), ...(pin ? [cachedLibrary(name, pin)] : [])].find((file) => existsSync(file));
}

/** Whether ast-grep's own binary, an optional dependency, is installed. It is not loaded. */
export function hasParserBinary(): boolean {
  try {
    const require = createRequire(createRequire(import.meta.url).resolve('@ast-grep/napi'));
    const { optionalDependencies } = require('./package.json') as { optionalDependencies: Record<string, string> };
    const folders = require.resolve.paths('@ast-grep/napi') ?? [];
    return Object.keys(optionalDependencies)
      .filter((name) => name.includes(`-${process.platform}-${process.arch}`))
      .some((name) => folders.some((folder) => existsSync(join(folder, name))));
  } catch {
    return false;
  }
}
