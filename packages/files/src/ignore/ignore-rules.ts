// The ignore rules in force in one folder, with ripgrep's precedence: by kind of file first, then the nearest.
import { existsSync } from 'node:fs';
import { childPath, isWithin } from '@grepkit/core';
import { osPath } from '../disk/os-path.js';
import { globalExcludesPath } from './git-config.js';
import { readConfig, repositoryExcludePath } from './git-layout.js';
import { type IgnoreFile, parseIgnoreFile } from './ignore-file.js';

/** In order of precedence. */
export const IGNORE_FILES = ['.rgignore', '.ignore', '.gitignore'];
/** What makes a folder the top of a repository. */
export const REPOSITORY_MARKS = ['.git', '.jj'];
/** The ranks of git's three kinds of rules. Those of `IGNORE_FILES` are their places in that list, and the lowest wins. */
const GITIGNORE = 2;
const EXCLUDE = 3;
const GLOBAL = 4;

/** The rules of one file. */
interface Layer {
  rank: number;
  /** The folder that its rules are relative to. */
  base: string;
  text: string;
  file: IgnoreFile;
}

/** Told of each path that rules depend on, just before it is looked at. */
export type Consult = (path: string) => void;

/** A value never changes: entering a folder gives another. Folders are absolute real paths, with `/`. */
export class IgnoreRules {
  private constructor(
    private readonly layers: readonly Layer[],
    /** The top of the nearest repository. */
    readonly repository: string | undefined,
    /** Where git's rules start if no repository is there or above. */
    private readonly root: string,
    private readonly obeysGit: boolean,
    private readonly consult: Consult,
  ) {}

  /** The rules that `folder` gets from its parents. Call `enter` to add its own. */
  static above(folder: string, root: string, consult: Consult = () => {}): IgnoreRules {
    let rules = new IgnoreRules([], undefined, isWithin(folder, root) ? root : folder, false, consult);
    for (let end = folder.indexOf('/'); end >= 0 && end < folder.length - 1; end = folder.indexOf('/', end + 1)) {
      rules = rules.probe(folder.slice(0, end) || '/');
    }
    return rules;
  }

  /** Enters a folder that has not been listed, by looking for each file that could hold rules. */
  probe(folder: string): IgnoreRules {
    return this.enter(folder, (name) => {
      this.consult(childPath(folder, name));
      return existsSync(osPath(childPath(folder, name)));
    });
  }

  /** The rules inside `folder`, a child of the one that these rules are for. */
  enter(folder: string, has: (name: string) => boolean): IgnoreRules {
    const isTop = REPOSITORY_MARKS.some(has);
    const obeysGit = this.obeysGit || isTop || folder === this.root;
    const layers = this.layers.filter(
      ({ rank }) => !isTop || (rank !== GITIGNORE && rank !== EXCLUDE && rank !== GLOBAL),
    );
    const read = (file: string): string | undefined => {
      this.consult(file);
      return readConfig(file);
    };
    const add = (rank: number, text: string | undefined): void => {
      if (text) layers.unshift({ rank, base: childPath(folder, ''), text, file: parseIgnoreFile(text) });
    };
    IGNORE_FILES.forEach((name, rank) => {
      if ((obeysGit || rank !== GITIGNORE) && has(name)) add(rank, read(childPath(folder, name)));
    });
    const exclude = isTop && repositoryExcludePath(folder, read);
    if (exclude) add(EXCLUDE, read(exclude));
    const global = (isTop || obeysGit !== this.obeysGit) && globalExcludesPath(folder, read);
    if (global) add(GLOBAL, read(global));
    if (!isTop && obeysGit === this.obeysGit && layers.length === this.layers.length) return this;
    layers.sort((a, b) => a.rank - b.rank);
    return new IgnoreRules(layers, isTop ? folder : this.repository, this.root, obeysGit, this.consult);
  }

  get hasGitRules(): boolean {
    return this.layers.some(({ rank }) => rank >= GITIGNORE);
  }

  /** Whether the two give the same rules, here and in every folder below. */
  equals(other: IgnoreRules): boolean {
    const isSame = ({ rank, base, text }: Layer, i: number): boolean =>
      other.layers[i]?.rank === rank && other.layers[i].base === base && other.layers[i].text === text;
    return (
      this.repository === other.repository && this.layers.length === other.layers.length && this.layers.every(isSame)
    );
  }

  /** A test of whether an entry of `folder` is ignored. These must be the rules inside that folder. */
  within(folder: string): (name: string, isFolder: boolean) => boolean {
    const layers = this.layers.map(({ base, file }) => ({ file, below: childPath(folder, '').slice(base.length) }));
    return (name, isFolder) => {
      for (const { file, below } of layers) {
        const verdict = file(below, name, isFolder);
        if (verdict !== undefined) return verdict;
      }
      return false;
    };
  }
}
