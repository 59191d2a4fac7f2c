// Compares the files of one work tree with a commit. A file has changed if what git would store of it differs from
// the commit's version. The index only saves us from reading the files whose stamps it vouches for.
import { existsSync, lstatSync, type Stats } from 'node:fs';
import { childPath, messageOf, parentPath } from '@grepkit/core';
import { gitFolders, giveWay, isGone, mustGiveWay, osPath, pathBelow, pathFromBytes } from '@grepkit/files';
import { MODE, type Version, versionsIn } from './base-commit.js';
import { type GitIndex, type IndexEntry, readIndex } from './index-file.js';
import { type Git, GitRefusal, gitName } from './run-git.js';
import { type Settings, settingsOf } from './settings.js';
import { blobId, blobIdsOf, conversionsOf } from './stored-content.js';

/** A file of the search, by its path from the top of the work tree that is being compared. */
export interface WorkFile {
  /** As results show it. */
  path: string;
  name: string;
}

export interface Change {
  path: string;
  /** Its version in the commit, and the git that can read that. Absent for a new file. */
  base?: Version & { git: Git };
  /** Only its stamp is known to have changed. */
  byStamp?: boolean;
  /** It is in the commit, and no longer in the work tree. */
  isDeleted?: boolean;
}

/** What one request's comparisons share. */
export interface Comparison {
  signal: AbortSignal;
  /** Whether an untracked file that git ignores is left out. */
  respectsIgnores: boolean;
  gitIn(top: string): Git;
  found(change: Change): void;
  /** Where deleted files are wanted too: the result path of a real one, if the scope would hold such a file. */
  pathInScope?(real: string): string | undefined;
  /** Told of a file or a submodule that could not be compared. */
  failed(path: string, error: unknown): void;
}

/** A tracked file that has to be read. */
interface Suspect extends WorkFile {
  base: Version;
  entry: IndexEntry | undefined;
}

const ID_BYTES = { sha1: 20, sha256: 32 } as const;

/** A file in a folder that can't be read may well be there. */
function isMissing(real: string): boolean {
  try {
    return lstatSync(osPath(real)).isDirectory();
  } catch (error) {
    return isGone(error);
  }
}

export class WorkTree {
  private foldedEntries: Map<string, IndexEntry> | undefined;
  private readonly nestedTops = new Map<string, string | undefined>();

  private constructor(
    private readonly git: Git,
    private readonly settings: Settings,
    private readonly index: GitIndex,
    private readonly base: Map<string, Version>,
    private readonly comparison: Comparison,
  ) {}

  /** Prepares to compare what is under `paths` with `commit`, or with nothing. */
  static async open(
    git: Git,
    commit: Promise<string | undefined>,
    paths: string[],
    comparison: Comparison,
  ): Promise<WorkTree> {
    const loading = settingsOf(git).then(async (settings) => {
      const index = await readIndex(gitFolders(git.top)?.own ?? '', ID_BYTES[settings.hash]).catch((error) => {
        throw new GitRefusal(`the index can't be read (${messageOf(error)})`);
      });
      return { settings, index };
    });
    // If git refuses the repository, that is the cause to give, so its failure is awaited first.
    loading.catch(() => {});
    const id = await commit;
    const base = id ? await versionsIn(git, id, paths) : new Map<string, Version>();
    const { settings, index } = await loading;
    return new WorkTree(git, settings, index, base, comparison);
  }

  async compare(files: WorkFile[]): Promise<void> {
    const { signal, found, failed } = this.comparison;
    const suspects: Suspect[] = [];
    const untracked: WorkFile[] = [];
    const nested = new Map<string, WorkFile[]>();
    for (const file of files) {
      if (mustGiveWay()) await giveWay();
      signal.throwIfAborted();
      const entry = this.entryOf(file.name);
      const base = this.base.get(entry?.name ?? gitName(file.name));
      if (base) {
        try {
          const differs = this.differsUnread(file, base, entry);
          if (differs === undefined) suspects.push({ ...file, base, entry });
          else if (differs) found({ path: file.path, base: { ...base, git: this.git } });
        } catch (error) {
          failed(file.path, error);
        }
      } else if (entry) found({ path: file.path });
      else {
        const top = this.nestedTop(parentPath(file.name));
        if (top !== undefined && !nested.has(top)) nested.set(top, []);
        (top === undefined ? untracked : nested.get(top))?.push(file);
      }
    }
    const deleted = await this.deletedFiles(files);
    await Promise.all([
      this.compareContent(suspects),
      this.addUnlessIgnored([...untracked, ...deleted]),
      ...Array.from(nested, ([top, inside]) => this.compareNested(top, inside)),
    ]);
  }

  /** On Windows and macOS, a name on disk may be spelled differently from git's. */
  private entryOf(name: string): IndexEntry | undefined {
    const { ignoreCase, precomposeUnicode } = this.settings;
    const entry = this.index.entries.get(gitName(name));
    if (entry || !(ignoreCase || precomposeUnicode)) return entry;
    const fold = (path: string): string => {
      const composed = precomposeUnicode ? path.normalize() : path;
      return ignoreCase ? composed.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) : composed;
    };
    this.foldedEntries ??= new Map(
      Array.from(this.index.entries, ([key, one]) => [fold(pathFromBytes(Buffer.from(key, 'latin1'))), one]),
    );
    return this.foldedEntries.get(fold(name));
  }

  /** Whether a file differs from `base`, or nothing if only its content can tell. */
  private differsUnread({ name }: WorkFile, base: Version, entry: IndexEntry | undefined): boolean | undefined {
    // The user has told git not to look at these. In a sparse checkout, git does look at a file that is there.
    if (entry?.assumesUnchanged || (entry?.skipsWorkTree && !this.settings.sparseCheckout))
      return entry.id !== base.id || entry.mode !== base.mode;
    const stats = lstatSync(osPath(childPath(this.git.top, name)));
    if (this.modeOf(stats, entry ?? base) !== base.mode) return true;
    return entry && this.vouchesFor(entry, stats) ? entry.id !== base.id : undefined;
  }

  /** The mode that git would give a regular file, which keeps from `known` what the disk can't hold. */
  private modeOf(stats: Stats, known: Version): number {
    if (known.mode === MODE.symlink && !this.settings.symlinks) return MODE.symlink;
    const isExecutable = this.settings.fileMode ? stats.mode & 0o100 : known.mode === MODE.executable;
    return isExecutable ? MODE.executable : MODE.file;
  }

  private vouchesFor(entry: IndexEntry, stats: Stats): boolean {
    const { strictStamps, hash } = this.settings;
    if (entry.isConflicted || entry.isRacy(this.index.writtenMs) || !entry.hasStamp(stats, strictStamps)) return false;
    // git marks a stamp that it no longer trusts by setting its size to 0.
    return stats.size > 0 || entry.id === blobId(Buffer.alloc(0), hash);
  }

  private async compareContent(suspects: Suspect[]): Promise<void> {
    const { git, settings } = this;
    const { signal, found, failed } = this.comparison;
    const conversions = await conversionsOf(
      git,
      suspects.map(({ name }) => gitName(name)),
      settings,
    );
    for (const [i, conversion] of conversions.entries()) {
      const { path, name, base, entry } = suspects[i] as Suspect;
      try {
        const ids = conversion.isOpaque ? [] : await blobIdsOf(childPath(git.top, name), conversion, settings, signal);
        // Where git guesses at line ends, it keeps those that are staged.
        const keepsLineEnds = conversion.lineEnds === 'if_text' && ids[0] === entry?.id;
        if (!signal.aborted && !(keepsLineEnds ? ids.slice(0, 1) : ids).includes(base.id))
          found({ path, base: { ...base, git }, byStamp: conversion.isOpaque });
      } catch (error) {
        failed(path, error);
      }
      if (mustGiveWay()) await giveWay();
      signal.throwIfAborted();
    }
  }

  /** The commit's files that are gone, other than those that a sparse checkout leaves out. `present` saves looking for most. */
  private async deletedFiles(present: WorkFile[]): Promise<(WorkFile & Change)[]> {
    const { pathInScope, signal } = this.comparison;
    if (!pathInScope) return [];
    const seen = new Set(present.map(({ name }) => gitName(name)));
    const deleted: (WorkFile & Change)[] = [];
    for (const [key, base] of this.base) {
      if (mustGiveWay()) await giveWay();
      signal.throwIfAborted();
      const isFile = base.mode === MODE.file || base.mode === MODE.executable;
      if (!isFile || seen.has(key) || this.index.entries.get(key)?.skipsWorkTree) continue;
      const name = pathFromBytes(Buffer.from(key, 'latin1'));
      const real = childPath(this.git.top, name);
      const path = pathInScope(real);
      if (path !== undefined && isMissing(real))
        deleted.push({ path, name, base: { ...base, git: this.git }, isDeleted: true });
    }
    return deleted;
  }

  /** A search can reach a file that git ignores, when the file is named or an `.ignore` file re-includes it. */
  private async addUnlessIgnored(files: (WorkFile & Change)[]): Promise<void> {
    const asked = ({ name }: WorkFile): string => `./${gitName(name)}`;
    const input = this.comparison.respectsIgnores ? files.map((file) => `${asked(file)}\0`).join('') : '';
    const output = input && (await this.git.run('check-ignore', ['--no-index', '-z', '--stdin'], input));
    const ignored = new Set(output.split('\0'));
    for (const file of files) if (!ignored.has(asked(file))) this.comparison.found(file);
  }

  /** The outermost submodule or other repository that `folder` is in, if there is one. */
  private nestedTop(folder: string): string | undefined {
    if (folder === '') return undefined;
    if (!this.nestedTops.has(folder)) {
      const isTop = (): boolean =>
        this.index.entries.get(gitName(folder))?.mode === MODE.submodule ||
        existsSync(osPath(`${childPath(this.git.top, folder)}/.git`));
      this.nestedTops.set(folder, this.nestedTop(parentPath(folder)) ?? (isTop() ? folder : undefined));
    }
    return this.nestedTops.get(folder);
  }

  /** A nested repository is compared with the commit that the base pins it to. With no such commit, all of it is new. */
  private async compareNested(top: string, files: WorkFile[]): Promise<void> {
    const { comparison } = this;
    const pinned = this.base.get(gitName(top));
    const inside = files.map(({ path, name }) => ({ path, name: pathBelow(name, top) }));
    if (pinned?.mode === MODE.submodule) {
      try {
        const git = comparison.gitIn(childPath(this.git.top, top));
        return await (await WorkTree.open(git, Promise.resolve(pinned.id), [], comparison)).compare(inside);
      } catch (error) {
        if (!(error instanceof GitRefusal)) throw error;
        const { path, name } = inside[0] as WorkFile;
        const reason = `all of this submodule counts as changed, since git could not read its commit ${pinned.id.slice(0, 12)}: ${error.message}`;
        comparison.failed(path.slice(0, Math.max(0, path.length - name.length - 1)), new Error(reason));
      }
    }
    for (const { path } of files) comparison.found({ path });
  }
}
