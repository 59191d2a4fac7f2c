// Python: relative imports, packages, and the folders that are likely to be on the path, such as `src`.
import { baseName, childPath, escapeRegex, parentPath } from '@grepkit/core';
import {
  type BoundFile,
  type Ecosystem,
  library,
  type Meaning,
  type Module,
  type Tree,
  UNKNOWN,
} from '../resolving/meanings.js';
import { foldersUpFrom, joined, stemOf } from './paths.js';

const isPackage = (tree: Tree, folder: string): boolean => tree.isFile(childPath(folder, '__init__.py'));

/** A folder with no `__init__.py` is a package too, with no names of its own. */
function moduleAt(tree: Tree, path: string): Module | undefined {
  const filesFor = (stem: string): string[] => [`${stem}.py`, `${stem}.pyi`].filter((one) => tree.isFile(one));
  const own = filesFor(childPath(path, '__init__'));
  const paths = own.length > 0 ? own : filesFor(path);
  return paths.length > 0 || tree.isFolder(path) ? { is: 'module', name: path, paths } : undefined;
}

/** By name, the modules and packages of the tree that no package holds, and that so may be imported by that name. */
function topLevelModules(tree: Tree): Map<string, Set<string>> {
  return tree.once('python top levels', () => {
    const paths = tree.search('*.py');
    const packages = new Set(paths.filter((path) => baseName(path) === '__init__.py').map(parentPath));
    const modules = new Map<string, Set<string>>();
    for (const path of [...packages, ...paths.map((one) => one.slice(0, -'.py'.length))])
      if (path !== '' && !packages.has(parentPath(path)))
        modules.set(baseName(path), (modules.get(baseName(path)) ?? new Set()).add(path));
    return modules;
  });
}

function resolveAbsolute(tree: Tree, folder: string, [top = '', ...rest]: string[]): Meaning {
  const roots = foldersUpFrom(folder).filter((one) => !isPackage(tree, one));
  const near = [...roots, ...roots.flatMap((root) => [childPath(root, 'src'), childPath(root, 'lib')])];
  // The root may itself be the package.
  const starts = [...near.map((root) => childPath(root, top)), ...(top === tree.rootName ? [''] : [])];
  const found = starts.flatMap((start) => moduleAt(tree, joined(start, ...rest)) ?? []);
  const real = found.find(({ paths }) => paths.length > 0);
  if (real) return real;
  const far = [...(topLevelModules(tree).get(top) ?? [])].flatMap(
    (start) => moduleAt(tree, joined(start, ...rest)) ?? [],
  );
  const [only] = far;
  // A lone script elsewhere may be on the path, or may only share its name with a library.
  if (only) return far.length === 1 && (rest.length > 0 || isPackage(tree, only.name)) ? only : UNKNOWN;
  const holdsCode = ({ name }: Module): boolean => tree.search('*.py').some((path) => path.startsWith(`${name}/`));
  const isOurs = rest.length > 0 && starts.some((start) => isPackage(tree, start));
  // With no `__init__.py` to say so, a script's own folder is still on the path.
  const beside = moduleAt(tree, joined(folder, top, ...rest))?.paths.length && !isPackage(tree, parentPath(folder));
  return found.find(holdsCode) ?? (isOurs || beside ? UNKNOWN : library('module', top));
}

function resolve(tree: Tree, { path }: BoundFile, specifier: string): Meaning {
  const folder = parentPath(path);
  const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
  const names = specifier.slice(dots).split('.');
  return tree.once(`python ${folder}\0${specifier}`, () =>
    dots === 0
      ? resolveAbsolute(tree, folder, names)
      : (moduleAt(tree, joined(folder, '../'.repeat(dots - 1), ...names)) ?? UNKNOWN),
  );
}

export const python: Ecosystem = {
  resolve,
  submodule: (tree, module, name) =>
    tree.isFolder(module.name) ? moduleAt(tree, childPath(module.name, name)) : undefined,
  unbound: (_, __, { name }) => library('name', name),
  importPattern(tree, { path }) {
    const isInit = stemOf(path) === '__init__';
    const name = isInit ? baseName(parentPath(path)) || tree.rootName : stemOf(path);
    return `\\b${escapeRegex(name)}\\b${isInit ? '|from\\s+\\.+\\s' : ''}`;
  },
  writtenPart: (specifier) => /[^.]+$/.exec(specifier)?.[0] ?? specifier,
  unitOf: ({ path }) => path.replace(/\.pyi$/, '.py'),
  bareMembers: 'in its body',
  isDynamic: true,
  assignsToDeclare: true,
  hasOverrides: true,
  library: {
    containers:
      /^(?:[Ll]ist|[Ss]et|[Ff]rozen[Ss]et|[Dd]eque|(?:Mutable|Abstract)?(?:Sequence|Set)|Collection|(?:Async)?(?:Iterable|Iterator|Generator|ContextManager)|Queue)$/,
    maps: /^(?:[Dd]ict|[Dd]efault[Dd]ict|OrderedDict|(?:Mutable)?Mapping)$/,
    finals: /^(?:str|bytes|int|float|bool|list|List|set|Set|tuple)$/,
    giveElement: /^(?:get|pop|popleft|setdefault|next|min|max|__a?enter__)$/,
    giveElements: /^values$/,
    giveItems: /^(?:list|set|tuple|sorted|reversed|iter|keys)$/,
    giveSame: /^copy$/,
    givePairs: /^(?:items|enumerate)$/,
    functions: /^(?:list|set|tuple|sorted|reversed|iter|next|min|max|enumerate)$/,
    constructors: /^(?:str|bytes|int|float|dict|open|[A-Z][a-z]+(?<!Mock|Proxy)(?:[A-Z][a-z]*)*(?<!Mock|Proxy))$/,
  },
};
