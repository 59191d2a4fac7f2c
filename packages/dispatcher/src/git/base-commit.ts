// The commit that a work tree is compared with, and the files in it.
import { SearchError } from '@grepkit/core';
import { giveWay, mustGiveWay } from '@grepkit/files';
import { type Git, GitRefusal } from './run-git.js';

/** The modes that git records. */
export const MODE = { file: 0o100644, executable: 0o100755, symlink: 0o120000, submodule: 0o160000 } as const;

/** One version of a file. For a submodule, `id` names the commit that it is pinned to. */
export interface Version {
  mode: number;
  id: string;
}

/** Keeps a command line well under Windows' 32,000 characters. */
const MAX_PATH_CHARACTERS = 8000;

export function refError(ref: string, cause: string, remedy?: string): SearchError {
  return new SearchError(
    'INVALID_REQUEST',
    `changed_since ${JSON.stringify(ref.slice(0, 80))}: ${cause}.`,
    remedy ?? 'Give a branch, tag or commit of the repository that holds path, such as HEAD.',
  );
}

export async function isCommit(git: Git, ref: string): Promise<boolean> {
  return (await git.run('rev-parse', ['--verify', '--quiet', `${ref}^{commit}`])) !== '';
}

/** Where `ref` and HEAD parted. Nothing before the first commit, when every file is new. */
export async function mergeBase(git: Git, ref: string): Promise<string | undefined> {
  let refusal: GitRefusal | undefined;
  try {
    const commit = (await git.run('merge-base', [ref, 'HEAD'])).trim();
    if (commit) return commit;
  } catch (error) {
    if (!(error instanceof GitRefusal)) throw error;
    refusal = error;
  }
  const [hasRef, hasHead, branch, isShallow] = await Promise.all([
    isCommit(git, ref),
    isCommit(git, 'HEAD'),
    git.run('symbolic-ref', ['--quiet', '--short', 'HEAD']),
    git.run('rev-parse', ['--is-shallow-repository']).then((said) => said.trim() === 'true'),
  ]);
  if (!hasHead && branch && ['HEAD', '@', branch.trim()].includes(ref)) return undefined;
  const deepen = isShallow
    ? 'This clone is shallow: fetch the ref and its history, as with git fetch --unshallow.'
    : undefined;
  if (!hasRef) throw refError(ref, 'git knows no such commit', deepen);
  if (refusal && hasHead) throw refusal;
  throw refError(ref, 'it has no merge base with HEAD', deepen ?? 'Give a ref that shares history with HEAD.');
}

/** The files and submodules of `commit` at or under `paths`, by `gitName`. There may be others too. */
export async function versionsIn(git: Git, commit: string, paths: string[]): Promise<Map<string, Version>> {
  const fits = paths.every((path) => path !== '' && path.isWellFormed()) && paths.join().length < MAX_PATH_CHARACTERS;
  // After `./`, a leading colon is part of the name.
  const output = await git.run('ls-tree', [
    '-r',
    '-z',
    commit,
    '--',
    ...(fits ? paths.map((path) => `./${path}`) : []),
  ]);
  const versions = new Map<string, Version>();
  let parsed = 0;
  for (const [row, mode = '', id = '', name = ''] of output.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/gy)) {
    parsed += row.length;
    versions.set(name, { mode: Number.parseInt(mode, 8), id });
    if (mustGiveWay()) await giveWay();
  }
  if (parsed < output.length) throw new GitRefusal('git ls-tree printed something other than a list of files');
  return versions;
}
