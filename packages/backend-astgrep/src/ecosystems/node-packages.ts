// What package.json and tsconfig.json say about where a specifier leads. Either may hold anything, so each field is
// checked before it is used.

import { baseName, parentPath } from '@grepkit/core';
import { exports, imports, type Package } from 'resolve.exports';
import stripJsonComments from 'strip-json-comments';
import type { Tree } from '../resolving/meanings.js';
import { manifestAt } from './manifests.js';
import { foldersUpFrom, joined, nearest } from './paths.js';

export interface PackageJson extends Partial<Package> {
  [field: string]: unknown;
}

interface TsConfig {
  extends?: unknown;
  compilerOptions?: Record<string, unknown>;
}

/** Each path is from the root. */
export interface CompilerPaths {
  baseUrl?: string;
  outDir?: string;
  rootDir?: string;
  paths?: { folder: string; patterns: Record<string, unknown> };
}

export const parseJson = (text: string): unknown => JSON.parse(stripJsonComments(text, { trailingCommas: true }));
const strings = (value: unknown): string[] => [value].flat().filter((one) => typeof one === 'string');
const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

export const packageAt = (tree: Tree, path: string | undefined): PackageJson | undefined =>
  manifestAt(tree, path, parseJson);
export const packageNameOf = (specifier: string): string => /^(?:@[^/]+\/)?[^/]*/.exec(specifier)?.[0] ?? '';

/** The package.json of each package in the tree that has this name, the nearest above `folder` alone if there is one. */
export function packagesNamed(tree: Tree, folder: string, name: string): string[] {
  const hasName = (path: string): boolean => packageAt(tree, path)?.name === name;
  const own = foldersUpFrom(folder)
    .map((one) => joined(one, 'package.json'))
    .find(hasName);
  if (own) return [own];
  return tree.once(`packages ${name}`, () =>
    tree.search('package.json').filter((path) => !path.includes('node_modules/') && hasName(path)),
  );
}

/** The version that the packages above `folder` ask for. */
export function dependencyOn(tree: Tree, folder: string, name: string): string | undefined {
  return foldersUpFrom(folder).flatMap((one) => {
    const manifest = packageAt(tree, joined(one, 'package.json'));
    const lists = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies'].map(
      (field) => manifest?.[field],
    );
    return lists.filter(isObject).flatMap((list) => strings(list[name] ?? list[`@types/${name}`]));
  })[0];
}

/** No real map nests its conditions deeper. */
const MAX_MAP_DEPTH = 16;

function conditionsIn(map: unknown, depth = 0): string[] {
  if (!isObject(map) || depth > MAX_MAP_DEPTH) return [];
  return Object.entries(map).flatMap(([key, inner]) => [
    ...(/^[.#\d]/.test(key) ? [] : [key]),
    ...conditionsIn(inner, depth + 1),
  ]);
}

/** The files that a package's map gives for a subpath or a `#name`, under any condition, since we run no bundler. */
export function targetsIn(manifest: PackageJson, entry: string): string[] {
  const [map, resolve] = entry.startsWith('#') ? [manifest.imports, imports] : [manifest.exports, exports];
  if (!map)
    return entry === '.'
      ? [...['source', 'types', 'typings', 'module', 'main'].flatMap((field) => strings(manifest[field])), 'index']
      : [entry];
  const all = [...new Set(conditionsIn(map))];
  return [all, ...all.map((condition) => [condition])].flatMap((conditions) => {
    try {
      return resolve({ name: '', ...manifest }, entry, { conditions, unsafe: true }) ?? [];
    } catch {
      // The map has nothing under these conditions.
      return [];
    }
  });
}

function extendedConfig(tree: Tree, folder: string, specifier: string): string | undefined {
  const name = packageNameOf(specifier);
  const bases = specifier.startsWith('.')
    ? [joined(folder, specifier)]
    : packagesNamed(tree, folder, name).map((path) => joined(parentPath(path), specifier.slice(name.length + 1)));
  return bases
    .flatMap((base) => [base, `${base}.json`, joined(base, 'tsconfig.json')])
    .find((path) => tree.isFile(path));
}

/** `known` holds the configs met so far, so that each is read once however they extend each other. */
function pathsIn(tree: Tree, path: string | undefined, known = new Map<string, CompilerPaths>()): CompilerPaths {
  const config = manifestAt<TsConfig>(tree, path, parseJson);
  if (path === undefined || !config) return {};
  const earlier = known.get(path);
  if (earlier) return earlier;
  const own: CompilerPaths = {};
  known.set(path, own);
  const folder = parentPath(path);
  for (const one of strings(config.extends))
    Object.assign(own, pathsIn(tree, extendedConfig(tree, folder, one), known));
  const options = isObject(config.compilerOptions) ? config.compilerOptions : {};
  for (const field of ['baseUrl', 'outDir', 'rootDir'] as const)
    for (const value of strings(options[field])) own[field] = joined(folder, value);
  if (isObject(options.paths)) own.paths = { folder, patterns: options.paths };
  return own;
}

/** What the nearest config says, and then those beside it, such as `tsconfig.app.json`, and those further up. */
export function compilerPathsFor(tree: Tree, folder: string): CompilerPaths[] {
  const own = nearest(tree, folder, 'tsconfig.json') ?? nearest(tree, folder, 'jsconfig.json');
  if (own === undefined) return [];
  return tree.once(`compiler paths ${own}`, () => {
    const beside = tree.filesIn(parentPath(own)).filter((path) => /^tsconfig\..+\.json$/.test(baseName(path)));
    const above = parentPath(own) === '' ? [] : compilerPathsFor(tree, parentPath(parentPath(own)));
    return [...[own, ...beside].map((path) => pathsIn(tree, path)), ...above];
  });
}

/** Where `paths` sends a specifier. The pattern with the longest start wins. */
export function mappedPaths({ paths, baseUrl }: CompilerPaths, specifier: string): string[] {
  const fitting = Object.entries(paths?.patterns ?? {}).flatMap(([pattern, targets]) => {
    const [start = '', end] = pattern.split('*');
    const fits = end === undefined ? specifier === start : specifier.startsWith(start) && specifier.endsWith(end);
    const middle = specifier.slice(start.length, specifier.length - (end?.length ?? 0));
    return fits ? { length: start.length, targets: strings(targets).map((one) => one.split('*').join(middle)) } : [];
  });
  const [best] = fitting.sort((a, b) => b.length - a.length);
  return best?.targets.map((target) => joined(baseUrl ?? paths?.folder ?? '', target)) ?? [];
}
