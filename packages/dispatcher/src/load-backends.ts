// Turns the names in a `--backend` flag into backends: built-in ones, modules and packages.
import { pathToFileURL } from 'node:url';
import { type Backend, messageOf, SearchError } from '@grepkit/core';

/** Loaded only when named. */
export type BuiltInBackends = Record<string, () => Promise<Backend>>;

function isBackend(value: unknown): value is Backend {
  const { name, refuse, search } = (value ?? {}) as Partial<Backend>;
  return typeof name === 'string' && typeof refuse === 'function' && typeof search === 'function';
}

/** Finds a file, or a package as a script in the working folder would, or failing that as this one would. */
async function locateModule(name: string): Promise<string> {
  if (/^[./]|^\w:|^[^@].*\.[cm]?[jt]s$/.test(name)) return pathToFileURL(name).href;
  // Node.js can resolve an import only from the running module.
  const { moduleResolve } = await import('import-meta-resolve');
  try {
    return moduleResolve(name, pathToFileURL('./'), new Set(['node', 'import'])).href;
  } catch {
    return name;
  }
}

async function loadModule(name: string, root: string, builtIn: string[]): Promise<Backend> {
  const remedy = `Name one of ${builtIn.join(', ')}, or a module whose default export is a backend or a function that makes one.`;
  let made: unknown;
  try {
    const exported: unknown = (await import(await locateModule(name))).default;
    made = typeof exported === 'function' ? await exported({ root }) : exported;
  } catch (error) {
    throw new SearchError(
      'INVALID_REQUEST',
      `The backend "${name}" could not be loaded: ${messageOf(error).split('\n')[0]?.replace(/\.?$/, '.')}`,
      remedy,
    );
  }
  if (isBackend(made)) return made;
  throw new SearchError(
    'INVALID_REQUEST',
    `"${name}" is not a backend: it needs a name, refuse() and search().`,
    remedy,
  );
}

/** `list` holds built-in names, paths of modules and names of packages, with commas between. */
export function loadBackends(list: string, builtIn: BuiltInBackends, root: string): Promise<Backend[]> {
  const names = list
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean);
  return Promise.all(
    names.map(
      (name) => (Object.hasOwn(builtIn, name) && builtIn[name]?.()) || loadModule(name, root, Object.keys(builtIn)),
    ),
  );
}
