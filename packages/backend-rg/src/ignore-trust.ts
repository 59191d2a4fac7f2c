// How to make ripgrep obey our ignore rules, and whether it can be trusted to. It can't where an ignore file isn't
// UTF-8, or where a nested repository has global excludes of its own. It says nothing of either, so we check each ignore
// file and repository that its walk meets.
import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { baseName, childPath, parentPath, type Scope } from '@grepkit/core';
import {
  giveWay,
  globalExcludesPath,
  IGNORE_FILES,
  IgnoreRules,
  mustGiveWay,
  osPath,
  REPOSITORY_MARKS,
  readConfig,
  repositoryExcludePath,
} from '@grepkit/files';
import type { Ripgrep } from './locate.js';

export interface Ignoring {
  args: string[];
  /** Whether ripgrep's rules are ours in the folder where it starts. */
  trusted: boolean;
  /** The text of the global excludes that `args` hand it. */
  globalRules?: string;
}

/** A rule with a `/` before its end, which ripgrep would anchor at its working folder, not at the repository's top. */
const ANCHORED_RULE = /^(?!#|!?\*\*\/[^/\n]*\/?\r?$).*\/[^\r\n]/m;

/** ripgrep silently stops reading an ignore file at its first line that isn't UTF-8. */
function isMisread(file: string | undefined): boolean {
  try {
    const path = osPath(file ?? '');
    return statSync(path, { throwIfNoEntry: false })?.isFile() === true && !isUtf8(readFileSync(path));
  } catch {
    return false;
  }
}

/** The rules that the repository at `top` keeps outside its work tree. */
function excludesOf(top: string): Ignoring {
  const global = globalExcludesPath(top, readConfig);
  const globalRules = (global && readConfig(global)) || '';
  const exclude = repositoryExcludePath(top, readConfig);
  // ripgrep follows a linked work tree's relative path from its own working folder.
  const isOutOfReach = exclude !== undefined && readConfig(childPath(top, '.git'))?.startsWith('gitdir: .');
  return {
    args: ['--no-ignore-global', ...(globalRules ? [`--ignore-file=${global}`] : [])],
    trusted: !isOutOfReach && !ANCHORED_RULE.test(globalRules) && ![global, exclude].some(isMisread),
    globalRules,
  };
}

/** How to run ripgrep in the real path `folder`. */
export function ignoringIn(folder: string, root: string, scope: Scope, { major }: Ripgrep): Ignoring {
  if (!scope.respect_ignore_files) return { args: ['--no-ignore'], trusted: true };
  const consulted = new Set<string>();
  const { repository } = IgnoreRules.above(folder, root, (path) => consulted.add(path)).probe(folder);
  if (!repository) return { args: ['--no-require-git', '--no-ignore-parent'], trusted: false };
  const excludes = excludesOf(repository);
  const ignoreFiles = [...consulted].filter((path) => IGNORE_FILES.includes(baseName(path)));
  // Version 14 misreads an ignore file that starts with a byte-order mark.
  return { ...excludes, trusted: excludes.trusted && major >= 15 && !ignoreFiles.some(isMisread) };
}

/** Whether ripgrep, run with `ignoring`, reads these ignore files and repository marks as we do. */
export async function readsAsWeDo(ruleFiles: string[], ignoring: Ignoring): Promise<boolean> {
  for (const file of ruleFiles) {
    if (REPOSITORY_MARKS.includes(baseName(file))) {
      const nested = excludesOf(parentPath(file) || '/');
      if (!nested.trusted || nested.globalRules !== ignoring.globalRules) return false;
    } else if (isMisread(file)) return false;
    if (mustGiveWay()) await giveWay();
  }
  return true;
}
