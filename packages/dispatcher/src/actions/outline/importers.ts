// Counts how many files import each file, for ranking a map. It goes by relative paths and file names alone, with no
// build settings, so a count is an estimate.
import { posix } from 'node:path';
import { baseName, isTestFile, type OutlineItem, parentPath } from '@grepkit/core';

/** A file that stands for its folder. */
const FOLDER_FILE = /(?:^|\/)(?:index|__init__|mod)$/;
const IMPORTED_NAME = /\b(?!(?:import|export|from|as|type|use|require|const)\b)\w+/g;
/** A name that more files than this have says nothing about which is meant. */
const MAX_NAMESAKES = 3;

/** A path as imports write it: with no extension, and for a folder's own file just the folder. */
function moduleOf(path: string): string {
  return path.replace(/(?<=[^/.])(?:\.d)?\.\w+$/, '').replace(FOLDER_FILE, '');
}

/** The modules that one import names. Those from a known folder start with `/`, and any other is the end of a path. */
function modulesOf(folder: string, { name, signature }: OutlineItem, lang: string): string[] {
  const from = (base: string, path: string): string => posix.join('/', base, path).replace(/\/$/, '');
  if (/^\.\.?\//.test(name)) return [moduleOf(from(folder, name))];
  // Python's `from . import a` and Rust's `use a::{b, c}` may name modules in their lists.
  const listed =
    (/ import \(?([^)]*)/.exec(lang === 'python' ? signature : '') ?? /::\{([^{}]*)/.exec(name))?.[1]?.match(
      /\b(?<=^\s*|,\s*)\w+/g,
    ) ?? [];
  const dots = /^\.*/.exec(name)?.[0].length ?? 0;
  const isPath = name.includes('/') || /\.(?:h|hh|hpp|hxx)$/.test(name);
  const path = isPath
    ? moduleOf(name.replace(/^(?:[@~#$]|@[\w-]+)\//, ''))
    : name
        .slice(dots)
        .replace(/(?:::|\.)[{*].*$/s, '')
        .replace(/::|[.\\]/g, '/');
  const written = [path, ...listed.map((part) => posix.join(path, part))];
  if (dots > 0) return written.map((one) => from(folder, '../'.repeat(dots - 1) + one));
  // One word is mostly a package from elsewhere, unless the importer has a neighbour of that name.
  return written.map((one) => (one.includes('/') ? one : from(folder, one)));
}

export class Importers {
  readonly #counts = new Map<string, number>();
  /** How many imports mention each word, and so how wanted a symbol of that name is. */
  readonly mentions: Map<string, number> = new Map();

  /** Tests import their own helpers most, so they have no say. */
  add(path: string, lang: string, items: OutlineItem[]): void {
    if (isTestFile(path)) return;
    const folder = parentPath(path);
    const imports = items.filter(({ isImport }) => isImport);
    for (const { signature } of imports) {
      // C's `#include` names no symbol.
      const words = signature.startsWith('#') ? null : signature.match(IMPORTED_NAME);
      for (const word of words ?? []) this.mentions.set(word, (this.mentions.get(word) ?? 0) + 1);
    }
    const modules = new Set(imports.flatMap((item) => modulesOf(folder, item, lang)));
    for (const module of modules) this.#counts.set(module, (this.#counts.get(module) ?? 0) + 1);
  }

  /** The count for each of `paths` that has one. An import of a folder, as in Go, is shared among its files. */
  of(paths: string[]): Map<string, number> {
    const files = new Map<string, string[]>();
    const folders = new Map<string, string[]>();
    const put = (index: Map<string, string[]>, key: string, path: string): unknown =>
      index.get(key)?.push(path) ?? index.set(key, [path]);
    for (const path of paths.filter((one) => !isTestFile(one))) {
      put(files, posix.join('/', moduleOf(path)).replace(/\/$/, ''), path);
      put(folders, `/${parentPath(path)}`, path);
    }
    const byName = new Map<string, string[]>();
    for (const module of new Set([...files.keys(), ...folders.keys()])) put(byName, baseName(module), module);

    const counts = new Map<string, number>();
    for (const [written, count] of this.#counts) {
      const modules = written.startsWith('/') || written === '' ? [written] : modulesEndingLike(written, byName);
      for (const module of modules) {
        const meant = files.get(module) ?? folders.get(module) ?? [];
        const share = count / modules.length / (files.has(module) ? 1 : meant.length);
        for (const path of meant) counts.set(path, (counts.get(path) ?? 0) + share);
      }
    }
    return counts;
  }
}

/** The modules that share the most of their end with `written`, whose last part may name something inside one. */
function modulesEndingLike(written: string, byName: Map<string, string[]>): string[] {
  const segments = written.split('/');
  for (const parts of [segments, segments.slice(0, -1)]) {
    let fitting = byName.get(parts.at(-1) ?? '') ?? [];
    let shared = 1;
    for (; shared < parts.length; shared++) {
      const closer = fitting.filter((module) => module.endsWith(`/${parts.slice(-shared - 1).join('/')}`));
      if (closer.length === 0) break;
      fitting = closer;
    }
    if (fitting.length > 0 && fitting.length <= MAX_NAMESAKES) return fitting;
    // Of `linux/types` in `include/` and in `tools/include/`, the one nearer the root is the real one.
    if (fitting.length > 0 && shared > 1) return [fitting.reduce((a, b) => (b.length < a.length ? b : a))];
  }
  return [];
}
