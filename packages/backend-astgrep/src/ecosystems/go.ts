// Go: a package is a folder, and go.mod says which import paths lead into the tree.

import { baseName, escapeRegex, isWithin, parentPath } from '@grepkit/core';
import { Op } from '../bindings/binding-model.js';
import {
  type BoundFile,
  type Ecosystem,
  library,
  type Meaning,
  type Tree,
  UNBOUND,
  UNKNOWN,
} from '../resolving/meanings.js';
import { isMember } from '../resolving/symbols.js';
import { manifestAt, mayBeInTree } from './manifests.js';
import { joined, nearest } from './paths.js';

const BUILT_IN =
  /^(?:append|cap|clear|close|copy|delete|len|make|max|min|new|panic|print|println|recover|bool|byte|rune|string|error|comparable|iota|u?int\d*|uintptr|float\d+|complex\d*)$/;

const sourcesIn = (tree: Tree, folder: string): string[] => tree.filesIn(folder).filter((path) => path.endsWith('.go'));

const parseGoMod = (text: string): string | undefined =>
  /^[ \t]*module\b[\s(]*["`]?([\w.~-]+(?:\/[\w.~-]+)*)/m.exec(text.replace(/\/\/.*/g, ''))?.[1];

function modulePathIn(tree: Tree, goMod: string | undefined): string | undefined {
  return manifestAt(tree, goMod, parseGoMod);
}

/** The folders that an import path may mean, likeliest first. */
function foldersFor(tree: Tree, goMod: string | undefined, specifier: string): string[] {
  const within = (one: string): string[] => {
    const modulePath = modulePathIn(tree, one);
    // The standard library's packages are imported with no prefix.
    if (modulePath === 'std') return [joined(parentPath(one), specifier)];
    return modulePath && isWithin(specifier, modulePath)
      ? [joined(parentPath(one), specifier.slice(modulePath.length + 1))]
      : [];
  };
  const vendored = joined(parentPath(goMod ?? ''), 'vendor', specifier);
  const near = [...(goMod === undefined ? [] : within(goMod)), vendored].filter(
    (folder) => sourcesIn(tree, folder).length > 0,
  );
  if (near.length > 0) return near;
  // With no go.mod, the root is a GOPATH, or lies somewhere in one.
  const names = specifier.split('/');
  const fromRoot = names.lastIndexOf(tree.rootName) + 1;
  const inGoPath =
    goMod === undefined
      ? [specifier, joined('src', specifier), ...(fromRoot > 0 ? [names.slice(fromRoot).join('/')] : [])]
      : [];
  return [...tree.search('go.mod').flatMap(within), ...inGoPath];
}

function resolve(tree: Tree, { path }: BoundFile, specifier: string): Meaning {
  const goMod = nearest(tree, parentPath(path), 'go.mod');
  const isRelative = specifier.startsWith('.');
  return tree.once(`go ${isRelative ? path : goMod}\0${specifier}`, (): Meaning => {
    const folders = isRelative ? [joined(parentPath(path), specifier)] : foldersFor(tree, goMod, specifier);
    const folder = folders.find((one) => sourcesIn(tree, one).length > 0);
    if (folder !== undefined) return { is: 'module', name: folder, paths: sourcesIn(tree, folder) };
    const mayBeOurs =
      (goMod === undefined && /^[^/]*\./.test(specifier)) || mayBeInTree(tree, 'go.mod', parseGoMod, goMod, specifier);
    return mayBeOurs ? UNKNOWN : library('module', specifier);
  });
}

/** The files of a folder that are in the package of that name. Tests may be in another, and so may scripts. */
function packageFiles(tree: Tree, folder: string, isIn: (packageName: string) => boolean): string[] {
  return tree
    .files(sourcesIn(tree, folder))
    .flatMap(({ path, bindings }) => (isIn(bindings.summary.packageName ?? '') ? path : []));
}

function siblingsOf(tree: Tree, file: BoundFile): string[] {
  const { packageName } = file.bindings.summary;
  return tree.once(`go package ${go.unitOf(file)}`, () =>
    packageFiles(tree, parentPath(file.path), (name) => name === packageName),
  );
}

export const go: Ecosystem = {
  resolve,
  filesOf: (tree, { name }) =>
    tree.once(`go imported ${name}`, () => packageFiles(tree, name, (one) => one !== 'main' && !one.endsWith('_test'))),
  neighbours: siblingsOf,
  extenders: siblingsOf,
  unbound(tree, file, { name }) {
    if (BUILT_IN.test(name)) return library('name', name, { isExact: true });
    // A package's name may differ from the last part of its path.
    const { bindings } = file;
    const imported = bindings.usesWithRole('import').map((id) => resolve(tree, file, bindings.term(id).name));
    const isNamed = (one: Meaning): boolean =>
      one.is === 'module' && tree.files(one.paths).some((other) => other.bindings.summary.packageName === name);
    return imported.find(isNamed) ?? UNBOUND;
  },
  importPattern(tree, { path }) {
    const folder = parentPath(path);
    const ends = [baseName(folder) || tree.rootName, modulePathIn(tree, joined(folder, 'go.mod'))];
    return `(?:${ends
      .filter((end) => end !== undefined)
      .map(escapeRegex)
      .join('|')})["\`]`;
  },
  unitOf: ({ path, bindings }) => `${parentPath(path)} ${bindings.summary.packageName}`,
  mayReach(file, use, target) {
    if (!/^\p{Lu}/u.test(target.declaration.name) && go.unitOf(file) !== go.unitOf(target.file)) return false;
    if (isMember(target)) return use.op !== Op.name;
    // Only a package has functions as members, and a package is never the result of anything.
    if (use.op !== Op.member) return true;
    const { op, name } = file.bindings.term(use.subject);
    const declarations = [...file.bindings.declarationsOf(name).values()].flat();
    return op === Op.name && (declarations.length === 0 || declarations.some(({ kind }) => kind === 'alias'));
  },
  keepsImports: true,
  library: {
    containers: /^(?:slice|chan)$/,
    maps: /^map$/,
    finals: /^(?:string|bool|byte|rune|u?int\d*|float\d+)$/,
    loopsInPairs: 'always',
    giveElement: /^$/,
  },
};
