// `changed_since`: which files of a scope differ from where a ref and HEAD parted. Our own walk says which files there
// are, so none that the scope leaves out is read or named, and each is then compared by the repository that holds it.

import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  childPath,
  comparePaths,
  isWithin,
  type Scope,
  type SearchContext,
  SearchError,
  somePaths,
  type Target,
} from '@grepkit/core';
import {
  isGone,
  locate,
  osPath,
  pathBelow,
  realPathOf,
  rootOf,
  scopeFilter,
  unreadable,
  walkFiles,
} from '@grepkit/files';
import { isCommit, MODE, mergeBase, refError, versionsIn } from './base-commit.js';
import { type Git, GitRefusal, gitIn, gitName } from './run-git.js';
import { type Change, type Comparison, type WorkFile, WorkTree } from './work-tree.js';

type Context = Pick<SearchContext, 'signal' | 'report' | 'hint'>;

/** The top of the work tree that holds the real path `path`. git passes over a `.git` folder that is no repository. */
function topOver(path: string): string | undefined {
  const mark = osPath(childPath(path, '.git'));
  if (existsSync(mark) && (statSync(mark).isFile() || existsSync(osPath(childPath(path, '.git/HEAD'))))) return path;
  return dirname(path) === path ? undefined : topOver(dirname(path));
}

/**
 * The repository in which `ref` is looked up, for a named path whose nearest one is at `top`. A submodule under the root
 * goes by its superproject if that knows the ref, so that naming a path in it only narrows the answer.
 */
async function ownerOf(top: string, root: string, ref: string, comparison: Comparison): Promise<string> {
  const outer = top !== root && isWithin(top, root) ? topOver(dirname(top)) : undefined;
  if (!outer) return top;
  const git = comparison.gitIn(outer);
  const name = pathBelow(top, outer);
  try {
    const [versions, knowsRef] = await Promise.all([versionsIn(git, 'HEAD', [name]), isCommit(git, ref)]);
    if (versions.get(gitName(name))?.mode !== MODE.submodule) return top;
    const owner = await ownerOf(outer, root, ref, comparison);
    return knowsRef || owner !== outer ? owner : top;
  } catch (error) {
    if (error instanceof GitRefusal) return top;
    throw error;
  }
}

/** The top of the outermost repository between `top` and `path`, or else `path`. */
function outermostBelow(top: string, path: string): string {
  const inner = path === top ? top : topOver(dirname(path));
  return inner && inner !== top ? outermostBelow(top, inner) : path;
}

/** The named paths, by the top of the repository that compares them. */
async function byRepository(scope: Scope, ref: string, comparison: Comparison): Promise<Map<string, Target[]>> {
  const owners = new Map<string, string>();
  const groups = new Map<string, Target[]>();
  for (const target of scope.targets) {
    const top = topOver(realPathOf(scope, target));
    if (!top)
      throw refError(
        ref,
        `${JSON.stringify(target.path || '.')} is not in a git repository`,
        'Name a path inside one, or leave changed_since out.',
      );
    const owner = owners.get(top) ?? (await ownerOf(top, rootOf(scope, target), ref, comparison));
    owners.set(top, owner);
    if (!groups.get(owner)?.push(target)) groups.set(owner, [target]);
  }
  return groups;
}

/**
 * The files of the named paths. Hidden ones are among them, so that an empty answer can say that one of those matches.
 * git knows nothing beyond a symlink, so a linked file goes by its real path, and is new if that is outside the work tree.
 */
async function filesOf(scope: Scope, top: string, context: Context, found: Comparison['found']): Promise<WorkFile[]> {
  const files: WorkFile[] = [];
  const wide = { ...scope, include_hidden: true };
  for await (const batch of walkFiles(wide, context)) {
    for (const { path } of batch) {
      const real = locate(scope, path);
      if (isWithin(real, top)) files.push({ path, name: pathBelow(real, top) });
      else found({ path });
    }
  }
  return files;
}

/** The result path of a real one, if the scope would hold a file there. */
function pathInScope(scope: Scope, real: string): string | undefined {
  const folder = scope.targets.find((target) => target.kind === 'folder' && isWithin(real, realPathOf(scope, target)));
  const path = folder && childPath(folder.path, pathBelow(real, realPathOf(scope, folder)));
  return path !== undefined && scopeFilter(scope).admits(path) ? path : undefined;
}

/** git's refusal, with what the user can do about it. */
function explained({ message }: GitRefusal, { top }: Git, ref: string): SearchError {
  if (/dubious ownership|unsafe repository/.test(message)) {
    return new SearchError(
      'PATH_DENIED',
      `changed_since: git refuses ${JSON.stringify(top)}, since another user owns it.`,
      `If you trust it, run: git config --global --add safe.directory '${top.replaceAll("'", "'\\''")}'`,
    );
  }
  return refError(
    ref,
    `in ${JSON.stringify(top)}, ${message}`,
    'Check that git status works there. In a partial clone, first fetch what the ref needs, as git diff does.',
  );
}

function hintAtStamps(changes: Change[], context: Context): void {
  if (changes.length === 0) return;
  const paths = changes.map(({ path }) => path).sort(comparePaths);
  context.hint({
    code: 'filtered_by_stamp',
    message: `git stores these through a filter such as LFS, which is never run, so they count as changed by their size and time alone: ${somePaths(paths)}.`,
  });
}

/** The changed files of a scope that is on this disk, in no order. After an abort, it gives those that it has found. */
async function changesIn(scope: Scope, ref: string, context: Context, withDeleted: boolean): Promise<Change[]> {
  if (/^-|\0/.test(ref)) throw refError(ref, 'not a git ref');
  const ended = new AbortController();
  const signal = AbortSignal.any([context.signal, ended.signal]);
  const searched = [...new Set(scope.targets.map((target) => rootOf(scope, target)))];
  const filter = scopeFilter(scope);
  const report: Context['report'] = (problem) => {
    if (problem.path === '.' || filter.admits(problem.path) || filter.admits(problem.path, true))
      context.report(problem);
  };
  const changes = new Map<string, Change>();
  const comparison: Comparison = {
    signal,
    respectsIgnores: scope.respect_ignore_files,
    gitIn: (top) => gitIn(top, searched, signal),
    found: (change) => changes.set(change.path, change),
    ...(withDeleted && { pathInScope: (real) => pathInScope(scope, real) }),
    failed: (path, error) => isGone(error) || report(unreadable(path, error)),
  };
  const compareGroup = async ([top, targets]: [string, Target[]]): Promise<void> => {
    const git = comparison.gitIn(top);
    // For a path inside a submodule, it is the submodule that the commit lists.
    const named = targets.map((target) => pathBelow(outermostBelow(top, realPathOf(scope, target)), top));
    try {
      const [workTree, files] = await Promise.all([
        WorkTree.open(git, mergeBase(git, ref), scope.follow_symlinks ? [] : named, comparison),
        filesOf({ ...scope, targets }, top, { signal, report, hint: context.hint }, comparison.found),
      ]);
      await workTree.compare(files);
    } catch (error) {
      throw error instanceof GitRefusal ? explained(error, git, ref) : error;
    }
  };
  try {
    await Promise.all(Array.from(await byRepository(scope, ref, comparison), compareGroup));
  } catch (error) {
    // This ends whatever else is still running.
    ended.abort();
    if (!context.signal.aborted) throw error;
  }
  const all = [...changes.values()];
  hintAtStamps(
    all.filter(({ path, byStamp }) => byStamp && scopeFilter(scope).admits(path)),
    context,
  );
  return all;
}

/** The result paths of the changed files, for `Scope.only`. */
export async function changedFiles(scope: Scope, ref: string, context: Context): Promise<string[]> {
  return (await changesIn(scope, ref, context, false)).map(({ path }) => path);
}

/** The changed files with their versions in the base commit, and the deleted ones too. */
export function changesWithDeletions(scope: Scope, ref: string, context: Context): Promise<Change[]> {
  return changesIn(scope, ref, context, true);
}
