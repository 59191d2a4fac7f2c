// JavaScript and TypeScript: relative imports, tsconfig paths, package exports and workspace packages.

import { isBuiltin } from 'node:module';
import { baseName, escapeRegex, isWithin, parentPath } from '@grepkit/core';
import { OWN_MODULE } from '../bindings/binding-model.js';
import {
  type BoundFile,
  type Ecosystem,
  library,
  type Meaning,
  type Tree,
  UNBOUND,
  UNKNOWN,
} from '../resolving/meanings.js';
import { mayBeInTree } from './manifests.js';
import {
  compilerPathsFor,
  dependencyOn,
  mappedPaths,
  packageAt,
  packageNameOf,
  packagesNamed,
  parseJson,
  targetsIn,
} from './node-packages.js';
import { joined, nearest, stemOf } from './paths.js';

const EXTENSION = /(?:\.d)?\.[cm]?[jt]sx?$/;
const EXTENSIONS = ['.ts', '.tsx', '.js', '.jsx', '.mts', '.mjs', '.cts', '.cjs', '.d.ts', '.d.mts', '.d.cts'];
const BUILD_FOLDER = /^(?:dist|lib|build|out|esm?|cjs|types)(?:\/(?:esm?|cjs|mjs|dts|types|commonjs|src))?\//;
const BUILT_IN =
  /^(?:Array|Map|Set|WeakMap|WeakSet|Promise|Object|String|Number|Boolean|Symbol|BigInt|Date|RegExp|Math|JSON|Reflect|Proxy|Function|\w*Error|\w+\d+Array|ArrayBuffer|DataView|Buffer|URL|URLSearchParams|Intl|console|process|document|Readonly(?:Array|Map|Set)|Record|PromiseLike|(?:Async)?(?:Iterable|Iterator|Generator|IterableIterator)|(?:HTML\w*)?Element)$/;

/** The source file for a path that may lack its extension, or have that of the compiled file. */
function fileFor(tree: Tree, path: string): string[] | undefined {
  const stem = path.replace(EXTENSION, '');
  const compiled = /\.([cm]?)js(x?)$/.exec(path);
  const written = compiled ? [`${stem}.${compiled[1]}ts${compiled[2]}`, `${stem}.tsx`, path] : [path];
  const found = [...written, ...EXTENSIONS.map((extension) => stem + extension)].find((one) => tree.isFile(one));
  if (found === undefined || !/\.[cm]?jsx?$/.test(found)) return found === undefined ? undefined : [found];
  // A JavaScript file's types may be in a file beside it.
  return [found, ...[found.replace(/\.([cm]?)jsx?$/, '.d.$1ts')].filter((one) => tree.isFile(one))];
}

function moduleAt(tree: Tree, path: string, isFolder = false): string[] | undefined {
  const file = isFolder ? undefined : fileFor(tree, path);
  if (file || !tree.isFolder(path)) return file;
  const manifest = packageAt(tree, joined(path, 'package.json'));
  return (manifest && entryOf(tree, path, targetsIn(manifest, '.'))) ?? fileFor(tree, joined(path, 'index'));
}

/** A package's entry is mostly a built file, and its uses belong to the source that it is built from. */
function entryOf(tree: Tree, folder: string, targets: string[]): string[] | undefined {
  const [{ outDir, rootDir = joined(folder, 'src') } = {}] = compilerPathsFor(tree, folder);
  const paths = targets.map((target) => joined(folder, target));
  const sources = targets.flatMap((target, i) => {
    const [path, inPackage] = [paths[i] as string, joined(target)];
    const compiled = outDir && isWithin(path, outDir) ? [joined(rootDir, path.slice(outDir.length))] : [];
    return [
      ...compiled,
      joined(folder, 'src', inPackage.replace(BUILD_FOLDER, '')),
      ...(inPackage.startsWith('src/') ? [path] : []),
    ];
  });
  const isBuilt = (path: string): boolean =>
    tree.isFolder(joined(folder, 'src')) && BUILD_FOLDER.test(path.slice(folder.length).replace(/^\//, ''));
  for (const path of [...sources, ...paths.filter((one) => !isBuilt(one))]) {
    const found = fileFor(tree, path) ?? fileFor(tree, joined(path, 'index'));
    if (found) return found;
  }
  return undefined;
}

function resolveBare(tree: Tree, folder: string, specifier: string): string[] | Meaning {
  for (const config of compilerPathsFor(tree, folder)) {
    const fromBase = config.baseUrl === undefined ? [] : [joined(config.baseUrl, specifier)];
    for (const path of [...mappedPaths(config, specifier), ...fromBase]) {
      const found = moduleAt(tree, path);
      if (found) return found;
    }
  }
  if (isBuiltin(specifier)) return library('module', specifier);
  const name = packageNameOf(specifier);
  const isOwnImport = specifier.startsWith('#');
  const manifests = isOwnImport ? [nearest(tree, folder, 'package.json')] : packagesNamed(tree, folder, name);
  const [manifest] = manifests;
  if (manifest === undefined) {
    // A name that no package.json asks for may be an alias in a bundler's config.
    const version = dependencyOn(tree, folder, name);
    const mayBeOurs =
      version === undefined ||
      /^(?:workspace|file|link):/.test(version) ||
      mayBeInTree(tree, 'package.json', parseJson, undefined, name);
    return mayBeOurs ? UNKNOWN : library('module', specifier);
  }
  const entry = isOwnImport ? specifier : `.${specifier.slice(name.length)}`;
  const targets = [...targetsIn(packageAt(tree, manifest) ?? {}, entry), ...(entry === '.' ? ['src/index'] : [])];
  return (manifests.length === 1 && entryOf(tree, parentPath(manifest), targets)) || UNKNOWN;
}

function resolve(tree: Tree, { path }: BoundFile, written: string): Meaning {
  if (written === OWN_MODULE) return { is: 'module', name: written, paths: [path] };
  const [folder, specifier] = [parentPath(path), written.replace(/\?.*/, '')];
  const found = tree.once(`node ${folder}\0${specifier}`, () =>
    /^\.\.?(?:\/|$)/.test(specifier)
      ? (moduleAt(tree, joined(folder, specifier), /(?:^|\/)\.{0,2}$/.test(specifier)) ?? UNKNOWN)
      : resolveBare(tree, folder, specifier),
  );
  return Array.isArray(found) ? { is: 'module', name: specifier, paths: found } : found;
}

function importPattern(tree: Tree, { path }: BoundFile): string {
  const folder = parentPath(path);
  const stem = baseName(path).replace(EXTENSION, '');
  const manifestPath = nearest(tree, folder, 'package.json');
  const manifest = packageAt(tree, manifestPath);
  const ends = [stem, ...(stem === 'index' ? [baseName(folder)] : [])].filter(Boolean).map(escapeRegex);
  // A package's map, or a pattern of tsconfig's with no star, may give the file any name.
  const mapped = compilerPathsFor(tree, folder).flatMap(({ paths }) =>
    Object.keys(paths?.patterns ?? {}).filter((key) => !key.includes('*')),
  );
  const starts = [
    ...(typeof manifest?.name === 'string' ? [manifest.name] : []),
    ...(manifest?.imports ? ['#'] : []),
    ...mapped,
  ];
  const mayBeEntry = stem === 'index' || (manifestPath && tree.text(manifestPath))?.includes(stemOf(path));
  return [
    `\\b(?:${ends.join('|')})(?:\\.\\w+)*/?['"\`?]`,
    ...(starts.length > 0 ? [`['"\`](?:${starts.map(escapeRegex).join('|')})`] : []),
    ...(mayBeEntry ? [`['"\`][./]*\\./?['"\`]`] : []),
  ].join('|');
}

export const node: Ecosystem = {
  resolve,
  importPattern,
  unbound: (_, __, { name }) => (BUILT_IN.test(name) ? library('name', name, { isExact: true }) : UNBOUND),
  unitOf: ({ path }) => path.replace(/\.d\.([cm]?)ts$/, '.$1js'),
  isDynamic: true,
  hasOverrides: true,
  separatesStatics: true,
  mergesSpaces: true,
  library: {
    containers: /^(?:(?:Readonly)?(?:Array|Set)|Promise|(?:Async)?(?:Iterable|Iterator|Generator|IterableIterator))$/,
    maps: /^(?:(?:Readonly|Weak)?Map|Record)$/,
    finals: /^(?:Array|ReadonlyArray|String|Number|RegExp|Date|Promise)$/,
    loopsInPairs: 'over maps',
    giveElement: /^(?:get|at|pop|shift|find|findLast)$/,
    giveElements: /^values$/,
    giveSame: /^(?:filter|slice|splice|concat|sort|toSorted|reverse|toReversed|finally)$/,
    giveMapped: /^(?:map|then)$/,
    givePairs: /^entries$/,
    passItems: /^(?:forEach|map|flatMap|filter|find|findLast|findIndex|some|every|sort|then)$/,
  },
};
