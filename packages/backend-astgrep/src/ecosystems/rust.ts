// Rust: modules follow the layout of files under a crate's root, and Cargo.toml names the crates.

import { baseName, childPath, escapeRegex, parentPath } from '@grepkit/core';
import { parse } from 'smol-toml';
import { Op, Space } from '../bindings/binding-model.js';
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
import { foldersUpFrom, joined, nearest, stemOf } from './paths.js';

interface Cargo {
  package?: { name?: unknown };
  lib?: { name?: unknown; path?: unknown };
  bin?: unknown;
  dependencies?: Record<string, { package?: unknown } | undefined>;
}

const PRELUDE =
  /^(?:std|core|alloc|Option|Some|None|Result|Ok|Err|Vec|String|Box|Default|Clone|Copy|Drop|From|Into|TryFrom|TryInto|AsRef|Iterator|IntoIterator|ToString|(?:Partial)?(?:Eq|Ord)|Send|Sync|Sized|Fn|FnMut|FnOnce|drop|[iu](?:\d+|size)|f32|f64|str|char|bool)$/;
/** Folders in which each file is the root of a crate. */
const ROOT_FOLDERS = /(?:^|\/)(?:tests|examples|benches|src\/bin)$/;

const cargoAt = (tree: Tree, path: string | undefined): Cargo | undefined => manifestAt(tree, path, parse);
const moduleOf = (paths: string[]): Meaning =>
  paths.length > 0 ? { is: 'module', name: paths[0] as string, paths } : UNKNOWN;

function libraryOf(tree: Tree, manifest: string): string {
  const path = cargoAt(tree, manifest)?.lib?.path;
  return joined(parentPath(manifest), typeof path === 'string' ? path : 'src/lib.rs');
}

function crateNameIn(tree: Tree, manifest: string | undefined): string | undefined {
  const cargo = cargoAt(tree, manifest);
  const name = cargo?.lib?.name ?? cargo?.package?.name;
  return typeof name === 'string' ? name.replaceAll('-', '_') : undefined;
}

function isCrateRoot(tree: Tree, path: string): boolean {
  if (/^(?:lib|main|build)\.rs$/.test(baseName(path)))
    return baseName(path) !== 'build.rs' || tree.isFile(joined(parentPath(path), 'Cargo.toml'));
  const manifest = nearest(tree, parentPath(path), 'Cargo.toml');
  if (manifest === undefined) return false;
  const binaries = [cargoAt(tree, manifest)?.bin].flat().map((bin) => (bin as { path?: unknown } | undefined)?.path);
  const folder = parentPath(path).slice(parentPath(manifest).length);
  return (
    path === libraryOf(tree, manifest) ||
    binaries.some((bin) => typeof bin === 'string' && joined(parentPath(manifest), bin) === path) ||
    (ROOT_FOLDERS.test(folder) && !/src\/(?!bin$)/.test(folder))
  );
}

/** The folder that holds the files of a module's children. */
function folderOf(tree: Tree, path: string): string {
  return baseName(path) === 'mod.rs' || isCrateRoot(tree, path) ? parentPath(path) : path.slice(0, -'.rs'.length);
}

/** The file that declares a module with `mod`. */
function parentOf(tree: Tree, path: string): string | undefined {
  return tree.once(`rust parent ${path}`, () => {
    const own = baseName(path) === 'mod.rs' ? parentPath(path) : path.slice(0, -'.rs'.length);
    const declares = (one: string): boolean =>
      tree
        .files([one])
        .some(({ bindings }) =>
          [...bindings.declarationsOf(baseName(own)).values()].flat().some(({ kind }) => kind === 'module'),
        );
    if (/^(?:lib|main)\.rs$/.test(baseName(path))) return undefined;
    const folder = parentPath(own);
    const usual = [`${folder}.rs`, ...['mod.rs', 'lib.rs', 'main.rs'].map((name) => childPath(folder, name))];
    const roots = (): string[] =>
      tree.filesIn(folder).filter((one) => one !== path && one.endsWith('.rs') && isCrateRoot(tree, one));
    return usual.find((one) => one !== path && tree.isFile(one) && declares(one)) ?? roots().find(declares);
  });
}

function crateRootOf(tree: Tree, path: string): string | undefined {
  const seen = new Set([path]);
  let top = path;
  for (let above = parentOf(tree, top); above !== undefined && !seen.has(above); above = parentOf(tree, top)) {
    top = above;
    seen.add(top);
  }
  if (isCrateRoot(tree, top)) return top;
  // A macro or a `path` attribute declares the module, so its root is the nearest that there is.
  return foldersUpFrom(parentPath(top))
    .flatMap((folder) => [childPath(folder, 'lib.rs'), childPath(folder, 'main.rs')])
    .find((one) => tree.isFile(one));
}

function crateNamed(tree: Tree, { path }: BoundFile, written: string): Meaning {
  if (PRELUDE.test(written)) return library('module', written);
  const own = nearest(tree, parentPath(path), 'Cargo.toml');
  const renamed = cargoAt(tree, own)?.dependencies?.[written]?.package;
  const name = typeof renamed === 'string' ? renamed.replaceAll('-', '_') : written;
  const manifests =
    own !== undefined && crateNameIn(tree, own) === name
      ? [own]
      : tree.once(`crate ${name}`, () => tree.search('Cargo.toml').filter((one) => crateNameIn(tree, one) === name));
  if (manifests.length === 0)
    return mayBeInTree(tree, 'Cargo.toml', parse, own, name) ? UNKNOWN : library('module', name);
  return moduleOf(manifests.map((manifest) => libraryOf(tree, manifest)).filter((one) => tree.isFile(one)));
}

/** A specifier is `crate`, `self`, one or more `super`, or a keyword and then a name or a path. */
function resolve(tree: Tree, file: BoundFile, specifier: string): Meaning {
  const { path } = file;
  const [keyword, name = ''] = specifier.split(/ (.*)/);
  if (keyword === 'extern') return crateNamed(tree, file, name);
  if (keyword === 'path') return moduleOf([joined(parentPath(path), name)].filter((one) => tree.isFile(one)));
  if (keyword === 'mod') {
    const filesIn = (folder: string): string[] =>
      [`${joined(folder, name)}.rs`, joined(folder, name, 'mod.rs')].filter((one) => tree.isFile(one));
    return moduleOf(filesIn(folderOf(tree, path)));
  }
  let found: string | undefined = keyword === 'crate' ? crateRootOf(tree, path) : path;
  for (const _ of specifier.matchAll(/super/g)) found = found && parentOf(tree, found);
  return moduleOf(found === undefined ? [] : [found]);
}

export const rust: Ecosystem = {
  resolve,
  neighbours(tree, { path }, { name, space, role }) {
    if (space === Space.macro) return tree.search('*.rs', 'macro_rules!');
    // Before the 2018 edition, the path in an import starts at the crate's root.
    const root = role === 'import' && !PRELUDE.test(name) ? crateRootOf(tree, path) : undefined;
    const isOld = (): boolean =>
      !/^[ \t]*edition\b.*(?:202|2018|workspace)/m.test(
        tree.text(nearest(tree, parentPath(path), 'Cargo.toml') ?? '') ?? 'edition 2021',
      );
    return root !== undefined && root !== path && tree.once(`edition ${root}`, isOld) ? [root] : [];
  },
  extenders: (tree, _, name) =>
    /^\d/.test(name) ? [] : tree.search('*.rs', `\\b(?:fn|const|type) ${escapeRegex(name)}\\b`),
  unbound(tree, file, { name, space, role }) {
    if (PRELUDE.test(name))
      return library(/^(?:std|core|alloc)$/.test(name) ? 'module' : 'name', name, { isExact: true });
    const mayBeCrate = /^[a-z]/.test(name) && (space === Space.type || role === 'import');
    return mayBeCrate ? crateNamed(tree, file, name) : UNBOUND;
  },
  importPattern(tree, { path }) {
    const isRoot = isCrateRoot(tree, path);
    const name = isRoot
      ? crateNameIn(tree, nearest(tree, parentPath(path), 'Cargo.toml'))
      : baseName(path) === 'mod.rs'
        ? baseName(parentPath(path))
        : stemOf(path);
    return `\\b${escapeRegex(name ?? stemOf(path))}\\b|\\buse\\s+(?:super${isRoot ? '|crate' : ''})\\b`;
  },
  writtenPart: (specifier) => /[^ /]*$/.exec(specifier)?.[0].replace(/\.rs$/, '') ?? specifier,
  unitOf: ({ path }) => path,
  mayReach(_, use, target) {
    const { isStatic, arity } = target.declaration;
    if (use.op !== Op.member) return !isMember(target) || target.declaration.kind === 'enumMember';
    // After a dot comes only a field, or a method that takes `self`.
    if (use.space === Space.value) return isMember(target);
    if (use.space !== Space.callable) return true;
    return isMember(target) && !isStatic && (!use.hasArguments || !arity || use.list.length === arity[0]);
  },
  library: {
    containers:
      /^(?:Option|Result|Vec|VecDeque|LinkedList|BinaryHeap|\w*Set|RefCell|Cell|Mutex|RwLock|Iterator|IntoIterator|Iter|IterMut|IntoIter|Peekable)$/,
    maps: /^\w*Map$/,
    pointers: /^(?:Box|Rc|Arc|Cow|Pin|Ref|RefMut|ManuallyDrop|\w+Guard|Lazy|LazyLock)$/,
    finals: /^String$/,
    loopsInPairs: 'over maps',
    giveElement:
      /^(?:unwrap|expect|unwrap_or\w*|borrow|borrow_mut|into_inner|get_or_insert\w*|or_insert\w*|or_default|swap_remove)$/,
    giveElements:
      /^(?:get|get_mut|first|last|first_mut|last_mut|pop\w*|next|next_back|peek|nth|find|values|values_mut|entry|lock|read|write)$/,
    giveItems: /^(?:iter|iter_mut|into_iter|drain)$/,
    giveSame:
      /^(?:as_ref|as_mut|as_deref|as_deref_mut|as_slice|to_vec|cloned|copied|rev|skip|take|filter|peekable|chain|ok|ok_or|ok_or_else|map_err|context|with_context|or|or_else)$/,
    giveMapped: /^map$/,
    givePairs: /^enumerate$/,
    passItems:
      /^(?:map|and_then|filter|filter_map|flat_map|find|find_map|for_each|any|all|position|retain|is_some_and|sort_by_key|take_while|skip_while)$/,
    keepType: /^(?:clone|to_owned|default)$/,
  },
};
