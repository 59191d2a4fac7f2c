// Finds where this tree keeps the source of a package that it publishes, so that a trace from one of its users can be read.
// Manifests are listed and read through the backends, so one that is denied or ignored counts as not being there.
import { baseName, childPath, isTestFile, parentPath, type Scope } from '@grepkit/core';
import type { Call } from '../call.js';
import type { ListedFile } from '../routing/found.js';
import { hasText, someChunk } from '../routing/found-text.js';
import { route } from '../routing/route.js';
import { hasRemoteBackend, placeOf } from '../routing/whereabouts.js';
import { type Ecosystem, type InstalledFile, isDependencyPath } from './dependency-paths.js';

const PYTHON_MANIFESTS = ['pyproject.toml', 'setup.py', 'setup.cfg'];
const PYTHON_PACKAGE = '__init__.py';
/** Beside its manifest, a Python project keeps its packages in one of these. */
const PYTHON_SOURCE_FOLDERS = ['src', 'lib', 'python'];
/** The files that tell which packages a tree has. */
const MARKERS: Record<Ecosystem, string[]> = {
  npm: ['package.json'],
  go: ['go.mod'],
  cargo: ['Cargo.toml'],
  python: [...PYTHON_MANIFESTS, PYTHON_PACKAGE],
};
/** A package in such a folder is a copy of someone else's, or a stand-in for it. */
const NOT_OWN = /(?:^|\/)(?:fixtures|testdata|__\w+s__|_?vendor(?:ed)?|third[_-]?party)\//i;
const MAX_MANIFEST_LENGTH = 1_000_000;

function npmName(text: string): unknown {
  try {
    return JSON.parse(text)?.name;
  } catch {
    return undefined;
  }
}

function crateName(text: string): string | undefined {
  const table = text.split(/^[ \t]*\[/m).find((one) => one.startsWith('package]')) ?? '';
  return /^[ \t]*name[ \t]*=[ \t]*["']([\w-]+)/m.exec(table)?.[1];
}

/** How to get a package's name from the text of each kind of manifest that has one. */
const NAME_READERS = new Map<string, (text: string) => unknown>([
  ['package.json', npmName],
  ['go.mod', (text) => /^[ \t]*module[ \t]+"?([^\s"]+)/m.exec(text)?.[1]],
  ['Cargo.toml', crateName],
]);

async function nameIn(call: Call, file: ListedFile): Promise<unknown> {
  const readName = NAME_READERS.get(baseName(file.path));
  if (!readName || !hasText(file)) return undefined;
  let text = '';
  await someChunk(call, file, (chunk) => {
    text += chunk.toString();
    return text.length > MAX_MANIFEST_LENGTH;
  });
  return readName(text);
}

/** Each marker in the tree by its path, with the name that it gives its package. */
async function markersIn(call: Call, scope: Scope): Promise<Map<string, unknown>> {
  const markers = new Map<string, unknown>();
  for await (const files of route(call, { action: 'list', scope })) {
    for (const file of files) {
      const { path } = file;
      if (!isDependencyPath(path) && !NOT_OWN.test(path) && !isTestFile(path))
        markers.set(path, await nameIn(call, file));
    }
  }
  return markers;
}

/** The folders that Python's imports start in, and whether each belongs to a project with a manifest. */
function importFolders(markers: Map<string, unknown>, roots: string[]): Map<string, boolean> {
  const projects = new Set(
    [...markers.keys()].filter((path) => PYTHON_MANIFESTS.includes(baseName(path))).map(parentPath),
  );
  const folders = new Map<string, boolean>();
  for (const top of [...roots, ...projects]) {
    for (const folder of [top, ...PYTHON_SOURCE_FOLDERS.map((name) => childPath(top, name))]) {
      // What lies in a package is not at the top level.
      if (projects.has(folder) || !markers.has(childPath(folder, PYTHON_PACKAGE)))
        folders.set(folder, projects.has(top));
    }
  }
  return folders;
}

/** Whether `path`, from an import folder, lies in a package. A namespace such as `google/cloud` may come before that. */
function isInPythonPackage(markers: Map<string, unknown>, folder: string, path: string): boolean {
  for (let above = parentPath(path); above !== ''; above = parentPath(above)) {
    if (markers.has(childPath(childPath(folder, above), PYTHON_PACKAGE))) return true;
  }
  return false;
}

/** For each installed file, the paths that it may have in this tree, shallowest first. None if its package is not here. */
export async function sourcePathsOf(call: Call, installed: InstalledFile[], max_depth?: number): Promise<string[][]> {
  const scope: Scope = {
    ...placeOf(call.host, ['.'], !hasRemoteBackend(call.host)),
    globs: [],
    type_globs: [...new Set(installed.flatMap(({ ecosystem }) => MARKERS[ecosystem]))],
    respect_ignore_files: true,
    include_hidden: false,
    max_depth,
  };
  const markers = await markersIn(call, scope);
  const named = [...markers].filter(([, name]) => name !== undefined);
  const roots = scope.targets.map(({ path }) => path);
  const pythonFolders = [...importFolders(markers, roots)];

  function foldersOf({ ecosystem, name, path }: InstalledFile): string[] {
    if (ecosystem !== 'python')
      return named.flatMap(([manifest, own]) =>
        own === name && MARKERS[ecosystem].includes(baseName(manifest)) ? parentPath(manifest) : [],
      );
    // A module of one file is surely published only where there is a manifest.
    return pythonFolders.flatMap(([folder, hasManifest]) =>
      (path.includes('/') ? isInPythonPackage(markers, folder, path) : hasManifest) ? folder : [],
    );
  }
  const depthOf = (path: string): number => path.split('/').length;
  return installed.map((file) =>
    foldersOf(file)
      .map((folder) => childPath(folder, file.path))
      .sort((a, b) => depthOf(a) - depthOf(b)),
  );
}
